"""Harmonic solutions on the whole neighbour graph (Zhu, Ghahramani and Lafferty 2003)."""

import numpy as np

from cluster_curriculum.arrays import Floats
from cluster_curriculum.guidance.space import Labels, Space, Spread

SINK = 0.01
"""gamma over the mean degree: about the chance that a random walk ends at each step."""

TRUST = 1.0
"""c over the mean degree: a mark pulls on its image as hard as all its neighbours together."""


def harmonic(space: Space) -> Spread:
    """L_uu f_u = S_ul y_l."""
    laplacian = space.laplacian
    return lambda labels: laplacian.extend(labels.rows, labels.centred)


def regularised_harmonic(space: Space) -> Spread:
    """(L_uu + gamma I) f_u = S_ul y_l."""
    laplacian = space.laplacian
    gamma = SINK * laplacian.mean_degree
    return lambda labels: laplacian.extend(labels.rows, labels.centred, gamma)


def soft_harmonic(space: Space) -> Spread:
    """(C + L + gamma I) f = C y: the symmetric form, which allows c = 0 on unmarked images."""
    laplacian = space.laplacian
    degree = laplacian.mean_degree

    def spread(labels: Labels) -> Floats:
        c, y = np.zeros((2, space.size))
        c[labels.rows] = TRUST * degree
        y[labels.rows] = labels.centred
        return laplacian.solve(c + SINK * degree, c * y)

    return spread
