"""Near-duplicates."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from cluster_curriculum.arrays import Floats, Indices, Mask, Pixels
from cluster_curriculum.ranking.graph import nearest_neighbours


def screen(points: Floats, images: Pixels | None, seed: int) -> tuple[Indices, Mask]:
    m = len(points)
    graph = nearest_neighbours(points, 16, seed)
    rows, columns = np.nonzero(graph.squared < 0.05**2)
    edges = coo_array((np.ones(len(rows)), (rows, graph.indices[rows, columns])), shape=(m, m))
    _, labels = connected_components(edges, directed=False)
    _, first, sizes = np.unique(labels, return_index=True, return_counts=True)
    return first[labels], sizes[labels] > 16 * np.median(sizes)
