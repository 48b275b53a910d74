"""Nearest-neighbour search with faiss."""

import math

from cluster_curriculum.arrays import Floats, Indices


def search(points: Floats, k: int, seed: int) -> tuple[Floats, Indices]:
    import faiss

    m, d = points.shape
    if m <= 20_000:
        return faiss.knn(points, points, k)
    index = faiss.index_factory(d, f"IVF{int(math.sqrt(m))},Flat")
    index.cp.seed = seed
    index.train(points)
    index.add(points)
    index.nprobe = 8
    return index.search(points, k)
