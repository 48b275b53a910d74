"""Graph semi-supervised learning from a user's keep and drop marks."""
