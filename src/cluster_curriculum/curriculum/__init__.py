"""Which subsets to train on, in what way, and which of them wins."""
