"""report.html, and the plots and pictures in it."""
