"""What reads a run without being a step."""
