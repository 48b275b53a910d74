"""The chosen images with all that belongs to them, in the form that their next consumer reads."""
