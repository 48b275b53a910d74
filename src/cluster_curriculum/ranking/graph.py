"""The K-nearest-neighbour digraph and its weights (the paper's appendix A.1)."""

import math
from dataclasses import dataclass
from tempfile import TemporaryFile

import numpy as np
from scipy.sparse import csr_array
from scipy.special import softmax

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.errors import UserError
from cluster_curriculum.ranking.blocks import blocks

MEAN_WEIGHT = 0.8
"""The geometric mean of the edge weights, which fixes sigma (section 5.1)."""


@dataclass(frozen=True)
class Graph:
    """Each point's k nearest other points, nearest first."""

    indices: Indices
    """m x k."""
    squared: Floats
    """m x k squared distances."""

    def weights(self) -> csr_array:
        """W_ij = exp(-d_ij^2 / sigma^2) on the edges, m x m, in float64."""
        return self._matrix(np.exp(self._log_weights()))

    def transitions(self) -> csr_array:
        """P: the rows of W scaled to sum to 1, also where a far outlier's weights underflow."""
        return self._matrix(softmax(self._log_weights(), axis=1))

    def _log_weights(self) -> Floats:
        return self.squared.astype(np.float64) / -sigma_squared(self.squared)

    def _matrix(self, values: Floats) -> csr_array:
        m, k = values.shape
        # Products with the matrix are bound by memory, so narrow indices make them faster.
        index = np.int32 if m * k < 2**31 else np.int64
        columns, starts = self.indices.astype(index).ravel(), np.arange(m + 1, dtype=index) * k
        return csr_array((values.ravel(), columns, starts), (m, m))


def sigma_squared(squared: Floats) -> float:
    """The bandwidth at which edges of these squared lengths have `MEAN_WEIGHT`."""
    total = float(squared.sum(dtype=np.float64))
    return total / squared.size / -math.log(MEAN_WEIGHT) if total else 1.0


def unit_length(features: Floats) -> Floats:
    """The rows scaled to length 1, as a new float32 array. Rows of zeros stay as they are."""
    points = np.array(features, dtype=np.float32, order="C")
    lengths = np.sqrt(np.einsum("ij,ij->i", points, points))
    if not np.isfinite(lengths).all():
        raise UserError(
            "Some images' features are not finite numbers. Check the file in features.weights, "
            "or set features.precision=fp32."
        )
    points /= np.where(lengths > 0, lengths, 1)[:, None]
    return points


def unit_length_on_disk(features: Floats, rows: Indices) -> Floats:
    """Of these rows, in a mapped temporary file, so that they need not fit in memory."""
    with TemporaryFile() as file:
        for some in blocks(len(rows), features.shape[1]):
            file.write(unit_length(features[rows[some]]).data)
        file.flush()
        return np.asarray(np.memmap(file, np.float32, "r", shape=(len(rows), features.shape[1])))


def squared_distances(points: Floats, others: Floats) -> Floats:
    """n x k, for n x d and k x d."""
    squared = points @ (-2 * others.T)
    squared += np.einsum("ij,ij->i", points, points)[:, None]
    squared += np.einsum("ij,ij->i", others, others)
    return np.maximum(squared, 0, out=squared)


def paper_k(m: int) -> int:
    """K = 4 ln m, or all the other points when there are fewer."""
    return min(m - 1, round(4 * math.log(m)))


def nearest_neighbours(points: Floats, k: int, seed: int = 0, probes: int = 18) -> Graph:
    """The graph of m x d `points`, with k capped at m - 1.

    For large m it is approximate: each point is compared with about `probes` sqrt(m) others.
    """
    from cluster_curriculum.ranking.search import search  # faiss is slow to import

    m = len(points)
    k = min(k, m - 1)
    squared, indices = search(np.ascontiguousarray(points, dtype=np.float32), k + 1, probes, seed)
    # Among equal points, a point need not be its own first result, or be among them at all.
    own = indices == np.arange(m)[:, None]
    own[:, -1] |= ~own.any(axis=1)
    return Graph(indices[~own].reshape(m, k), np.maximum(squared[~own], 0).reshape(m, k))
