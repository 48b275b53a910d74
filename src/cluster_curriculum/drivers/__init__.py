"""The order of steps, and where their outputs lie: in one process, under DVC, or in pods."""
