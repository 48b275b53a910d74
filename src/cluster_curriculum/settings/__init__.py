"""The schema of the settings, the presets, and reading them."""
