"""Orders images from the most central to the least, and finds the percolation critical point."""
