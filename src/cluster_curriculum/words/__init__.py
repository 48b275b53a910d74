"""An image-text model, and what it makes of a sample of the images."""
