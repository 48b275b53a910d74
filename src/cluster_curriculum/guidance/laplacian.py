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

TOLERANCE = 1e-5
MAX_STEPS = 2000


@dataclass(frozen=True)
class Laplacian:
    similarity: csr_array
    """S: symmetric, m x m, with nothing on its diagonal."""

    @classmethod
    def of(cls, points: Floats, seed: int) -> Self:
        """S = (W + W') / 2 on the neighbour graph of m x d `points`."""
        weights = nearest_neighbours(points, paper_k(len(points)), seed).weights()
        return cls(csr_array((weights + weights.T) / 2))

    @cached_property
    def degree(self) -> Floats:
        return self.similarity.sum(axis=1)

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
