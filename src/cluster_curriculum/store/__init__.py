"""Where things are kept: the run folder, the row cache, atomic files and S3."""
