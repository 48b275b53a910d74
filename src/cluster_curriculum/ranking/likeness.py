"""How like some chosen images every image is. The cost is linear in the number of images."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.ranking.blocks import blocks
from cluster_curriculum.ranking.graph import Graph, nearest_neighbours, unit_length

SAMPLE = 8192
NEIGHBOURS = 10
BELONGS, SURELY = 0.5, 0.75
"""An image belongs with others if it is this share as like them as they are like each other."""


def belief(share: Floats) -> Floats:
    """The scale of every verdict on an image: above 0 it is in, and from 1 beyond doubt."""
    return (share - BELONGS) / (SURELY - BELONGS)


@dataclass(frozen=True)
class Likeness:
    """The cosine of two images' features, scaled to be 0 for unrelated ones."""

    features: Floats
    """m x d, raw."""
    unrelated: float
    """The cosine of pictures that have nothing in common."""
    eligible: Indices
    """The rows that may stand for a subject: no copy, placeholder or blank frame."""
    seed: int

    @cached_property
    def sample(self) -> Indices:
        return np.sort(np.random.default_rng(self.seed).permutation(self.eligible)[:SAMPLE])

    @property
    def k(self) -> int:
        return min(max(len(self.sample) // 10, 2), NEIGHBOURS, len(self.sample) - 1)

    @cached_property
    def graph(self) -> Graph:
        """Among the sample."""
        return nearest_neighbours(self.at(self.sample), self.k, self.seed)

    @cached_property
    def edges(self) -> Floats:
        """The likeness along each edge of `graph`."""
        return self.scaled(1 - self.graph.squared / 2)

    @cached_property
    def neighbours(self) -> Indices:
        return self.neighbours_of(np.arange(len(self.features)))

    def neighbours_of(self, rows: Indices) -> Indices:
        """For each, the rows of the k sampled images nearest to it, other than itself."""
        found, others = np.empty((len(rows), self.k), np.int32), self.at(self.sample)
        for part in blocks(len(rows), len(others) // 4):
            cosines = self._cosines(rows[part], self.sample, others)
            found[part] = self.sample[np.argpartition(cosines, -self.k)[:, -self.k :]]
        return found

    @cached_property
    def usual(self) -> float:
        """The likeness of neighbours."""
        return max(float(np.median(self.edges)), 1e-6) if self.k else 1

    @cached_property
    def _lengths(self) -> Floats:
        parts = (self.features[rows].astype(np.float32) for rows in blocks(*self.features.shape))
        return np.concatenate([np.linalg.norm(part, axis=1) for part in parts]).clip(1e-12)

    def closest(self, members: Indices) -> Floats:
        """Each image's likeness to the nearest of these."""
        others, found = self.at(members).T, np.empty(len(self.features), np.float32)
        for rows in blocks(len(found), max(others.shape)):
            found[rows] = (self.features[rows] @ others).max(axis=1)
        return self.scaled(found / self._lengths)

    def at(self, rows: Indices) -> Floats:
        return unit_length(self.features[rows])

    def centres(self, groups: Sequence[Indices]) -> Floats:
        """The direction of each group's mean."""
        return unit_length(np.array([self.at(group).mean(axis=0) for group in groups]))

    def scaled(self, cosines: Floats) -> Floats:
        return (cosines - self.unrelated) / (1 - self.unrelated)

    def smoothed(self, values: Floats) -> Floats:
        """Half each image's own value, and half that of its neighbours."""
        return (values + values[self.neighbours].mean(axis=1)) / 2

    def cohesion(self, rows: Indices) -> float:
        """The mean likeness of two different ones among these."""
        total, n = self.at(rows).sum(axis=0, dtype=np.float64), len(rows)
        return float(self.scaled((total @ total - n) / max(n * (n - 1), 1)))

    def nearness(self, rows: Indices, members: Indices, k: int) -> Floats:
        """For each, the mean likeness to the `k` nearest of the `members`, other than itself."""
        others, found = self.at(members), np.empty(len(rows), np.float32)
        for part in blocks(len(rows), max(len(others) // 4, others.shape[1])):
            cosines = self._cosines(rows[part], members, others)
            found[part] = np.partition(cosines, -k)[:, -k:].mean(axis=1)
        return self.scaled(found)

    def _cosines(self, rows: Indices, members: Indices, others: Floats) -> Floats:
        cosines = self.at(rows) @ others.T
        there = np.flatnonzero(np.isin(members, rows))
        cosines[:, there] = np.where(rows[:, None] == members[there], -1, cosines[:, there])
        return cosines
