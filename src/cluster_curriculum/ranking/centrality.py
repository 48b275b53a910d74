"""Stationary centrality, with the paper's neighbourhoods or with wide ones."""

from dataclasses import dataclass

import numpy as np

from cluster_curriculum.arrays import Floats
from cluster_curriculum.ranking.blocks import blocks
from cluster_curriculum.ranking.chain import stationary
from cluster_curriculum.ranking.graph import (
    Graph,
    nearest_neighbours,
    paper_k,
    sigma_squared,
    squared_distances,
)

WIDE_SHARE = 1 / 4
"""The wide walk cannot stay in a cluster that holds less than this share of the points."""


@dataclass(frozen=True)
class Centrality:
    mass: Floats
    """The mass that flows to each point in one step of the stationary walk. 1 is average."""
    reach: Floats
    """Where that is 0, the squared distance from the point to its K-th neighbour."""
    closed_classes: list[int]

    @property
    def scores(self) -> Floats:
        """`mass`, with the points that nothing flows to just below 0, the most remote last."""
        return np.where(self.mass > 0, self.mass, -0.01 * self.reach)


def paper_centrality(points: Floats, seed: int) -> Centrality:
    """The walk on all the m x d `points`, m >= 2, with K = 4 ln m."""
    return _walk(nearest_neighbours(points, paper_k(len(points)), seed))


def wide_centrality(points: Floats, landmarks: int, seed: int) -> Centrality:
    """The walk with K = m/4, solved on random landmarks and taken one step on to every point."""
    m = len(points)
    chosen = np.sort(np.random.default_rng(seed).permutation(m)[:landmarks])
    sources = points[chosen]
    k = max(1, round(WIDE_SHARE * len(chosen)))
    graph = nearest_neighbours(sources, k, seed)
    walk = _walk(graph)
    outflow = (walk.mass / graph.weights().sum(axis=1)).astype(np.float32)
    bandwidth = sigma_squared(graph.squared)

    mass, reach = np.empty(m), np.zeros(m)
    for rows in blocks(m, len(chosen)):
        squared = squared_distances(points[rows], sources)
        mass[rows] = (np.exp(squared / -bandwidth) * (squared <= walk.reach)) @ outflow
        unreached = mass[rows] == 0
        reach[rows][unreached] = np.partition(squared[unreached], k - 1, axis=1)[:, k - 1]
    # A landmark is no neighbour of itself.
    mass[chosen], reach[chosen] = walk.mass, walk.reach
    return Centrality(mass, reach, walk.closed_classes)


def _walk(graph: Graph) -> Centrality:
    transitions = graph.transitions()
    solved = stationary(transitions)
    mass = len(solved.mass) * (solved.mass @ transitions)
    return Centrality(mass, graph.squared[:, -1], solved.closed_classes)
