"""A map of the set: some of its images on a grid, with like beside like."""

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from cluster_curriculum.arrays import Floats, Indices

COLUMNS, ROWS = 24, 14
PLACED = 260
"""Fewer than there are cells, which leaves gaps between the groups."""


def cells(points: Floats) -> Indices:
    """A column and a row for each point: the free cell nearest to where t-SNE puts it."""
    from sklearn.manifold import TSNE

    places = np.zeros((len(points), 2))
    if len(points) > 3:
        tsne = TSNE(perplexity=min(20, len(points) / 4), init="random", random_state=0)
        places = tsne.fit_transform(points)
        places = (places - places.min(axis=0)) / np.ptp(places, axis=0).clip(1e-9)
    grid = np.indices((COLUMNS, ROWS)).reshape(2, -1).T
    costs = cdist(places * (COLUMNS - 1, ROWS - 1), grid, "sqeuclidean")
    return grid[linear_sum_assignment(costs)[1]]
