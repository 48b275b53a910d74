"""Distances between two sets of images, and how well one covers the other."""
