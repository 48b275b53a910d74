"""The lecture's ways to spread a few labels over many images."""
