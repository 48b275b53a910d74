"""Nearest-neighbour search with faiss: exact for small sets, cell by cell for large ones."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import faiss
import numpy as np
from numpy.typing import NDArray

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.ranking.blocks import blocks

EXACT_ON_CPU = 20_000
EXACT_ON_GPU = 1_000_000
GPU_MAX_K = 2048
CROWDED = 8
"""A cell with this many times its share of the points is split."""

_device = ContextVar("device", default="auto")


@contextmanager
def on_device(device: str) -> Iterator[None]:
    """The `device` setting for the searches within: with "cpu", faiss-gpu leaves the GPU alone."""
    token = _device.set(device)
    try:
        yield
    finally:
        _device.reset(token)


def search(points: Floats, k: int, probes: int, seed: int) -> tuple[Floats, Indices]:
    """Squared distances and indices, both m x k, of the float32 `points` nearest to each."""
    m = len(points)
    if m <= (EXACT_ON_GPU if _on_gpu(k) else EXACT_ON_CPU) or k * k > m:
        return exact_search(points, points, k)
    return cell_search(points, k, probes, seed)


def exact_search(queries: Floats, points: Floats, k: int) -> tuple[Floats, Indices]:
    if _on_gpu(k):
        return faiss.knn_gpu(faiss.StandardGpuResources(), queries, points, k)
    return faiss.knn(queries, points, k)


def cell_search(points: Floats, k: int, probes: int, seed: int) -> tuple[Floats, Indices]:
    """Compare each point with the members of its `probes` nearest k-means cells, of sqrt(m).

    That is what an IVF index does, but it scans one query at a time. Taking all the queries of
    a cell together makes the work a matrix product.
    """
    cells = _nearest_cells(points, probes, seed)
    count = int(cells.max()) + 1
    nearest = faiss.ResultHeap(len(points), k)
    # Own cells go first, so that few of the later candidates get into the heaps.
    for probed in (cells[:, :1], cells[:, 1:]):
        for members, visitors in zip(
            _rows_by_cell(cells[:, :1], count), _rows_by_cell(probed, count), strict=True
        ):
            if not members.size:
                continue
            residents = points[members]
            for rows in blocks(len(visitors), len(members) + points.shape[1]):
                squared = faiss.pairwise_distances(points[visitors[rows]], residents)
                nearest.add_result_subset(visitors[rows], squared, members)
    nearest.finalize()
    short = np.flatnonzero(nearest.I[:, -1] < 0)
    if short.size:
        nearest.D[short], nearest.I[short] = exact_search(points[short], points, k)
    return nearest.D, nearest.I


def _nearest_cells(points: Floats, probes: int, seed: int) -> Indices:
    """m x `probes` cell numbers. The first is the cell that the point belongs to."""
    m, d = points.shape
    count = math.isqrt(m)
    kmeans = faiss.Kmeans(
        d, count, niter=8, seed=seed, min_points_per_centroid=1, max_points_per_centroid=64
    )
    kmeans.train(points)
    _, cells = exact_search(points, np.asarray(kmeans.centroids), min(probes, count))
    # k-means cannot divide a mass of equal points, and one huge cell would take quadratic time.
    parts = 1 + np.bincount(cells[:, 0], minlength=count) // (CROWDED * count)
    draws = np.random.default_rng(seed).integers(m, size=(m, 1))
    return (parts.cumsum() - parts)[cells] + draws % parts[cells]


def _rows_by_cell(cells: Indices, count: int) -> list[NDArray[np.int64]]:
    """For each cell in turn, the rows of `cells` that name it."""
    rows = np.argsort(cells, axis=None, kind="stable") // cells.shape[1]
    return np.split(rows, np.bincount(cells.ravel(), minlength=count).cumsum()[:-1])


def _on_gpu(k: int) -> bool:
    return _device.get() != "cpu" and k <= GPU_MAX_K and faiss.get_num_gpus() > 0
