"""The soft harmonic solution in a small, smooth basis (Fergus, Weiss and Torralba 2009)."""

import warnings
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.linalg import eigh
from scipy.sparse import diags_array
from scipy.sparse.linalg import lobpcg

from cluster_curriculum.arrays import Floats
from cluster_curriculum.guidance.laplacian import Laplacian
from cluster_curriculum.guidance.methods.harmonic import SINK, TRUST
from cluster_curriculum.guidance.space import SAMPLE, Labels, Space, Spread

BASIS = 64
BINS = 50
CLIP = 0.025
"""The share of the images beyond each end of a histogram."""
FLOOR = 0.01
"""The density added to every bin, over the mean density, so that no empty bin cuts an axis."""
BANDWIDTH = 0.2
"""Over the first axis's standard deviation. One for all axes, or their eigenvalues would tie."""
STIFFNESS = 100.0
"""The weight of smoothness against the marks, for eigenfunctions with a mean square of 1."""


def coefficients(marked: Floats, penalty: Floats, y: Floats) -> Floats:
    """alpha of (Lambda + U'CU) alpha = U'Cy, for U's n x k marked rows and Lambda / c."""
    marked = marked.astype(np.float64)
    return np.linalg.solve(np.diag(penalty) + marked.T @ marked, marked.T @ y)


def smoothest(laplacian: Laplacian, count: int, seed: int) -> tuple[Floats, Floats]:
    """The smallest eigenvalues of L and their m x count eigenvectors, the constant included.

    Every component of the graph repeats the eigenvalue 0. A block method finds each repeat.
    """
    m = len(laplacian.degree)
    start = np.random.default_rng(seed).standard_normal((m, min(count, m)))
    start[:, 0] = 1
    scale = laplacian.mean_degree
    jacobi = diags_array(1 / (laplacian.degree + SINK * scale))
    with warnings.catch_warnings():
        # It warns when it solves a small graph densely, and when the last vectors of the block
        # are inexact. Those still span smooth functions, which is all that is asked of them.
        warnings.simplefilter("ignore", UserWarning)
        return lobpcg(
            laplacian.matrix(), start, M=jacobi, largest=False, tol=1e-3 * scale, maxiter=60
        )


def eigenvectors(space: Space) -> Spread:
    """`soft_harmonic` confined to the graph's smoothest eigenvectors."""
    values, basis = smoothest(space.laplacian, BASIS, space.seed)
    penalty = (values / space.laplacian.mean_degree + SINK) / TRUST
    return lambda labels: basis @ coefficients(basis[labels.rows], penalty, labels.centred)


def axis_eigenfunctions(grid: Floats, density: Floats, bandwidth: float) -> tuple[Floats, Floats]:
    """Solve (D~ - P W~ P) g = lambda D~ g on B bins, without the constant: B - 1, and B x B - 1.

    Each g has a mean square of 1 under `density`, which sums to 1.
    """
    affinity = np.exp(-0.5 * ((grid[:, None] - grid) / bandwidth) ** 2) * np.outer(density, density)
    degree = np.diag(affinity.sum(axis=0))
    values, functions = eigh(degree - affinity, degree)
    return values[1:], (functions / np.sqrt(density @ functions**2))[:, 1:]


@dataclass(frozen=True)
class Eigenfunction:
    """A smooth function of one principal axis, given by its values on a grid."""

    eigenvalue: float
    axis: int
    grid: Floats
    values: Floats


@dataclass(frozen=True)
class Eigenfunctions:
    """The smoothest functions under a density that is a product over the axes. Needs no graph."""

    functions: list[Eigenfunction]

    @classmethod
    def fit(cls, points: Floats, count: int) -> Self:
        bandwidth = BANDWIDTH * float(points[:, 0].std())
        found = []
        for axis, column in enumerate(points.T.astype(np.float64)):
            low, high = np.quantile(column, [CLIP, 1 - CLIP])
            if high - low < 1e-6:
                continue
            counts, edges = np.histogram(column.clip(low, high), BINS, (low, high))
            density = counts + FLOOR * counts.mean()
            grid = (edges[1:] + edges[:-1]) / 2
            values, functions = axis_eigenfunctions(grid, density / density.sum(), bandwidth)
            found += [
                Eigenfunction(v, axis, grid, g) for v, g in zip(values, functions.T, strict=True)
            ]
        return cls(sorted(found, key=lambda function: function.eigenvalue)[:count])

    @property
    def eigenvalues(self) -> Floats:
        """0 for the constant, then the functions' own."""
        return np.array([0, *(function.eigenvalue for function in self.functions)])

    def __call__(self, points: Floats) -> Floats:
        """The constant and each function at any n points, in the fitted set or not. n x (1 + k)."""
        columns = [np.interp(points[:, f.axis], f.grid, f.values) for f in self.functions]
        return np.array([np.ones(len(points)), *columns], np.float32).T


def eigenfunctions(space: Space) -> Spread:
    """`eigenvectors` in the limit of infinitely many images, estimated from histograms."""
    functions = Eigenfunctions.fit(space.at(space.sample(SAMPLE)), BASIS)
    basis = space.mapped(functions)
    penalty = STIFFNESS * (functions.eigenvalues + SINK)

    def spread(labels: Labels) -> Floats:
        alpha = coefficients(basis[labels.rows], penalty, labels.centred)
        return basis @ alpha.astype(np.float32)

    return spread
