"""The percolation of points out of a shrinking annulus (the paper's sections 4 and 5.3).

The annulus A lies between the ellipsoid of Mahalanobis radius chi and the one, of radius chi_1,
that holds every point. n(A) counts its points, and N(A) the spheres of radius epsilon that fill it.
"""

import math
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.ranking.gaussian import fit_gaussian

CURVE_LENGTH = 256
MODE_BINS = 2048


@dataclass(frozen=True)
class Percolation:
    critical_size: int
    """How many points lie within the critical radius."""
    critical_radius: float
    """The radius at which n(A) falls fastest."""
    max_radius: float
    """chi_1 (equation 4)."""
    dimension: int
    """How many principal axes were used. It is 0 when all the features are equal."""
    radii: Floats
    """The values of chi, from 0 to chi_1, at which the two curves are given."""
    points: Indices
    """n(A)."""
    spheres: Floats
    """N(A)."""


def log_spheres_in_ellipsoid(chi: float, variances: Floats, log_epsilon: float) -> float:
    """Theorem 1 (equation 2): ln N(E). N itself overflows at a few hundred dimensions."""
    return len(variances) * (math.log(chi) - log_epsilon) + float(np.log(variances).sum()) / 2


def spheres_in_annulus(chi: Floats, chi_1: float, variances: Floats, log_epsilon: float) -> Floats:
    """Corollary 1 (equation 3): N(A), factored so that neither of its terms overflows."""
    whole = math.exp(log_spheres_in_ellipsoid(chi_1, variances, log_epsilon))
    return whole * annulus_share(chi, chi_1, len(variances))


def annulus_share(chi: Floats, chi_1: float, dimension: int) -> Floats:
    """Corollary 2: N(A) / N(E_1)."""
    return 1 - (chi / chi_1) ** dimension


def oracle_log_epsilon(chi_1: float, variances: Floats, m: int) -> float:
    """Corollary 3: ln epsilon such that the outer ellipsoid holds as many spheres as points."""
    return math.log(chi_1) + (float(np.log(variances).sum()) / 2 - math.log(m)) / len(variances)


def percolate(features: Floats) -> Percolation:
    """The curves and the critical point of m x D `features`, which are read a block at a time."""
    m = len(features)
    gaussian = fit_gaussian(features)
    if not gaussian.variances.size:
        return Percolation(m, 0.0, 0.0, 0, np.zeros(1), np.zeros(1, int), np.zeros(1))
    radii = np.sort(gaussian.radii(features))
    chi_1 = float(radii[-1])
    chi = np.linspace(0, chi_1, CURVE_LENGTH)
    critical = _mode(radii)
    log_epsilon = oracle_log_epsilon(chi_1, gaussian.variances, m)
    return Percolation(
        critical_size=int(np.searchsorted(radii, critical, side="right")),
        critical_radius=critical,
        max_radius=chi_1,
        dimension=len(gaussian.variances),
        radii=chi,
        points=m - np.searchsorted(radii, chi, side="right"),
        spheres=spheres_in_annulus(chi, chi_1, gaussian.variances, log_epsilon),
    )


def _mode(radii: Floats) -> float:
    """The peak of the smoothed density of sorted `radii`: raw differences of n(A) are noise."""
    low, lower, upper, high = np.quantile(radii, [0.005, 0.25, 0.75, 0.995])
    bandwidth = min(radii.std(), (upper - lower) / 1.349) * len(radii) ** (-1 / 7)
    tolerance = 1e-6 * upper
    if bandwidth <= tolerance:
        # Half of the points or more share one radius. They all belong inside it.
        return float(radii[radii <= upper + tolerance][-1])
    span = (low - 3 * bandwidth, high + 3 * bandwidth)
    counts, edges = np.histogram(radii, MODE_BINS, span)
    step = edges[1] - edges[0]
    density = gaussian_filter1d(counts.astype(float), bandwidth / step, mode="constant")
    return float(np.clip(edges[density.argmax() + 1], radii[0], radii[-1]))
