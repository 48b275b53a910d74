"""Reading images from wherever they are kept, and the packed data set made of them."""
