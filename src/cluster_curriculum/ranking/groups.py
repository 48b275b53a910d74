"""The communities of the neighbour graph, and how far each image belongs to a coherent one."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_matrix
from sknetwork.clustering import Louvain

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.ranking.blocks import blocks
from cluster_curriculum.ranking.likeness import Likeness, belief

LOOSE = 0.15
"""Clutter is a community too, but with less cohesion than this."""
SMALLEST = 0.004
"""The least share of the images that can make a subject."""
EVENING = 0.7
"""How far each image's total weight is evened out. At 0 a loose subject beside tight ones weighs
too little to stand apart from clutter, and at 1 clutter falls into groups of its own."""
RIM = 0.15
"""The share of a group, furthest from its mean, that vouches for no image: strays lie there."""
COMPANY = 0.25
CORE = 256
"""The most images that vouch for a group."""
CONTENDERS = 6
"""An image is held against the members of so many groups: those whose means are nearest."""


def communities(likeness: Likeness) -> list[Indices]:
    """Louvain's, of the sample, largest first. Cubed weights keep clutter's weak edges weak."""
    n, k = likeness.edges.shape
    cubed = np.maximum(likeness.edges, 0.01).astype(float) ** 3
    cubed /= cubed.sum(axis=1, keepdims=True) ** EVENING
    edges = cubed.ravel(), likeness.graph.indices.ravel(), np.arange(n + 1) * k
    weights = csr_matrix(edges, (n, n))
    louvain = Louvain(shuffle_nodes=True, random_state=likeness.seed)
    labels = louvain.fit_predict(weights + weights.T)
    return [likeness.sample[labels == one] for one in range(labels.max() + 1)]


def is_coherent(likeness: Likeness, group: Indices) -> bool:
    enough = max(likeness.k, SMALLEST * len(likeness.sample), 3)
    return len(group) >= enough and likeness.cohesion(group) > LOOSE


def belonging(
    likeness: Likeness, rows: Indices, groups: Sequence[Indices]
) -> tuple[Floats, Indices]:
    """The belief that each of `rows` belongs to one of the `groups`, and to which.

    Each group sets its own bar, so a loose subject is not held to a tight one's.
    """
    cores = [_core(likeness, group) for group in groups]
    ks = [min(likeness.k, max(len(core) // 2, 1)) for core in cores]
    usual = [
        max(float(np.median(likeness.nearness(core, core, k))), LOOSE)
        for core, k in zip(cores, ks, strict=True)
    ]
    means = likeness.centres(cores)
    best, which = np.empty(len(rows)), np.empty(len(rows), np.int32)
    for part in blocks(len(rows), max(means.shape)):
        rough = likeness.scaled(likeness.at(rows[part]) @ means.T) / np.sqrt(usual)
        contends = rough >= np.sort(rough)[:, -CONTENDERS:][:, :1]
        near = np.full(rough.shape, -np.inf)
        for at, some in enumerate(contends.T):
            near[some, at] = likeness.nearness(rows[part][some], cores[at], ks[at])
        best[part], which[part] = (near / usual).max(axis=1), (near / np.sqrt(usual)).argmax(axis=1)
    return belief(best), which


def with_company(likeness: Likeness, beliefs: Floats) -> Floats:
    """The neighbours of an image that falls just short have a say too, and may carry it in."""
    rows, lifted = np.flatnonzero((beliefs > -1) & (beliefs <= 0)), beliefs.copy()
    company = beliefs[likeness.neighbours_of(rows)].mean(axis=1)
    lifted[rows] += COMPANY * np.maximum(company - beliefs[rows], 0)
    return lifted


def _core(likeness: Likeness, group: Indices) -> Indices:
    points = likeness.at(group := group[: round(CORE / (1 - RIM))])
    closeness = points @ points.mean(axis=0)
    return group[closeness >= np.quantile(closeness, RIM)]
