"""The graph Laplacian L = D - S, and the one solver that the graph methods share."""

import logging
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csr_array, diags_array
from scipy.sparse.linalg import LinearOperator, cg

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.ranking.graph import nearest_neighbours, paper_k

log = logging.getLogger(__name__)

NEIGHBOURS = 16
"""Marks spread as well as with the ranking's 4 ln m, and each solve is quicker."""
PROBES = 12
TOLERANCE = 1e-4
MAX_STEPS = 2000


@dataclass(frozen=True)
class Laplacian:
    similarity: csr_array
    """S: symmetric, m x m, with nothing on its diagonal."""

    @classmethod
    def of(cls, points: Floats, seed: int) -> Self:
        """S = (W + W') / 2 on the neighbour graph of m x d `points`."""
        k = min(NEIGHBOURS, paper_k(len(points)))
        weights = nearest_neighbours(points, k, seed, PROBES).weights()
        s = csr_array((weights + weights.T) / 2)
        # Narrow indices make every product a fifth quicker.
        s.indices, s.indptr = s.indices.astype(np.int32), s.indptr.astype(np.int32)
        return cls(s)

    @cached_property
    def degree(self) -> Floats:
        return self.similarity.sum(axis=1)

    @property
    def mean_degree(self) -> float:
        """The scale of L, against which every other weight is set. 1 for a lone node."""
        return float(self.degree.mean()) or 1.0

    def matrix(self) -> csr_array:
        return csr_array(diags_array(self.degree) - self.similarity)

    def solve(self, diagonal: Floats | float, b: Floats, held: Indices | None = None) -> Floats:
        """f with (L + diag(diagonal)) f = b, on the nodes that are not `held` at zero.

        Conjugate gradients start at zero and never enter a component on which b is zero. That
        settles the one singular case, a component with neither a mark nor a sink: it gets 0.
        """
        free = np.ones_like(b)
        if held is not None:
            free[held] = 0
        total = self.degree + diagonal
        inverse = 1 / np.maximum(total, np.finfo(np.float32).tiny)
        shape = self.similarity.shape
        f, unfinished = cg(
            LinearOperator(shape, lambda v: free * (total * v - self.similarity @ v), dtype=float),
            free * b,
            M=LinearOperator(shape, lambda v: inverse * v, dtype=float),
            rtol=TOLERANCE,
            maxiter=MAX_STEPS,
        )
        if unfinished:
            log.warning("The marks had not fully spread after %d steps.", MAX_STEPS)
        return f

    def extend(self, rows: Indices, values: Floats, sink: Floats | float = 0) -> Floats:
        """f equal to `values` on `rows`, with (L_uu + diag(sink)) f_u = S_ul f_l elsewhere."""
        f = self.solve(sink, values @ self.similarity[rows], held=rows)
        f[rows] = values
        return f
