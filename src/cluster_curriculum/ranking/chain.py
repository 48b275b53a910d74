"""The stationary distribution of the random walk on a weighted digraph (equation 5)."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import LinearOperator, gcrotmk

from cluster_curriculum.arrays import Floats, Indices

log = logging.getLogger(__name__)

TELEPORT = 1e-8
"""The chance of a jump to any node. It makes the answer unique, and is too small to blur it."""


@dataclass(frozen=True)
class Stationary:
    mass: Floats
    """The probability of each node."""
    closed_classes: list[int]
    """The sizes of the groups of nodes that no edge leaves, largest first."""


def stationary(transitions: csr_array) -> Stationary:
    """Solve u = a P'u + (1 - a) / m, where a = 1 - `TELEPORT` and P's rows sum to 1.

    As it stands, that system has an eigenvalue of `TELEPORT` for each closed class. So the
    transient nodes are solved first. That gives each class's total mass, which deflates the rest.
    """
    m = transitions.shape[0]
    classes = _closed_classes(transitions)
    closed = classes >= 0
    labels = classes[closed]
    sizes = np.bincount(labels)
    step = (1 - TELEPORT) * transitions.T

    def class_mean(x: Floats) -> Floats:
        return (np.bincount(labels, x) / sizes)[labels]

    within, outside = step[closed][:, closed], step[~closed][:, ~closed]
    visits = np.zeros(m)
    visits[~closed] = _solve(lambda x: x - outside @ x, np.full(m - len(labels), 1 / m), 1e-7)
    arrivals = (1 / m + step @ visits)[closed]
    mass = TELEPORT * visits
    mass[closed] = _solve(
        lambda x: x - within @ x + (1 - TELEPORT) * class_mean(x),
        TELEPORT * arrivals + (1 - TELEPORT) * class_mean(arrivals),
        1e-11,
    )
    return Stationary(np.maximum(mass, TELEPORT / m), sorted(sizes.tolist(), reverse=True))


def _closed_classes(transitions: csr_array) -> Indices:
    """Each node's closed class, numbered from 0, or -1 for a transient node."""
    count, components = connected_components(transitions, connection="strong")
    sources = np.repeat(components, np.diff(transitions.indptr))
    closed = np.ones(count, bool)
    closed[sources[sources != components[transitions.indices]]] = False
    return np.where(closed, closed.cumsum() - 1, -1)[components]


def _solve(product: Callable[[Floats], Floats], target: Floats, tolerance: float) -> Floats:
    if not target.size:
        return target
    operator = LinearOperator((len(target), len(target)), product, dtype=np.float64)
    # This is GMRES that keeps the slow modes across restarts. Plain restarts stall on clusters.
    solution, unfinished = gcrotmk(operator, target, rtol=tolerance, m=40, k=20, maxiter=200)
    if unfinished:
        log.warning("The walk mixes too slowly to solve exactly, so the ranking is approximate.")
    return solution
