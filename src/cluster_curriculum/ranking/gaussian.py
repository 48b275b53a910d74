"""The normal distribution fitted to a set of features."""

from dataclasses import dataclass

import numpy as np

from cluster_curriculum.arrays import Floats
from cluster_curriculum.ranking.blocks import blocks

POINTS_PER_AXIS = 10
"""With as many axes as points, every point has the same Mahalanobis radius."""


@dataclass(frozen=True)
class Gaussian:
    """A normal distribution on d principal axes, in float64."""

    mean: Floats
    axes: Floats
    """D x d, orthonormal."""
    variances: Floats
    """d, all positive. There are none when all the points are equal."""

    def radii(self, features: Floats) -> Floats:
        """The Mahalanobis radius of each row (equation 1)."""
        whiten = self.axes / np.sqrt(self.variances)
        radii = np.empty(len(features))
        for rows in blocks(*features.shape):
            radii[rows] = np.linalg.norm((features[rows] - self.mean) @ whiten, axis=1)
        return radii


def fit_gaussian(features: Floats) -> Gaussian:
    """Fit m x D `features` on their widest axes: at most m/10, and none without variance."""
    m, width = features.shape
    mean = features.mean(axis=0, dtype=np.float64)
    scatter = np.zeros((width, width))
    for rows in blocks(m, width):
        centred = features[rows] - mean
        scatter += centred.T @ centred
    variances, axes = np.linalg.eigh(scatter / max(1, m - 1))
    # Below this, a variance is only the rounding of float32 features.
    rounding = np.finfo(np.float32).eps ** 2 * (mean @ mean + variances.sum())
    kept = np.flatnonzero(variances > rounding)[-max(1, m // POINTS_PER_AXIS) :]
    return Gaussian(mean, axes[:, kept], variances[kept])
