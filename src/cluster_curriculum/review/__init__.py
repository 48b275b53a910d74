"""A local page on which to mark images keep or drop."""
