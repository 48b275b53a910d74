"""Learning from a stream on a quantised graph (Valko, Kveton, Huang and Ting 2010)."""

import numpy as np
from scipy.sparse import csr_array, diags_array
from scipy.special import softmax

from cluster_curriculum.arrays import Floats, Indices, Mask
from cluster_curriculum.guidance.laplacian import Laplacian
from cluster_curriculum.guidance.methods.harmonic import SINK
from cluster_curriculum.guidance.space import Labels, Space, Spread
from cluster_curriculum.ranking.graph import squared_distances

CENTRES = 1000
GROWTH = 1.05
"""The paper doubles the radius, which merges nearly everything where distances vary little."""
NEAREST = 4
"""How many centres an image takes its value from."""


class Quantiser:
    """Incremental k-centres: at most `capacity` centres, however many points go by.

    Centres are more than `radius` apart, and every point seen is within
    `radius * GROWTH / (GROWTH - 1)` of the centre whose count it is in.
    """

    def __init__(self, dimensions: int, capacity: int) -> None:
        self.capacity = capacity
        self.centres: Floats = np.empty((0, dimensions), np.float32)
        self.counts: Floats = np.empty(0)
        self.radius = 0.01

    def add(self, points: Floats) -> None:
        for start in range(0, len(points), self.capacity):
            batch = points[start : start + self.capacity]
            if len(self.centres):
                squared = squared_distances(batch, self.centres)
                covered = squared.min(axis=1) <= self.radius**2
                np.add.at(self.counts, squared.argmin(axis=1)[covered], 1)
                batch = batch[~covered]
            if len(batch):
                self._admit(batch)

    def _admit(self, points: Floats) -> None:
        """Make the points centres, then merge centres, with a growing radius, until they fit."""
        centres = np.concatenate([self.centres, points])
        counts = np.concatenate([self.counts, np.ones(len(points))])
        squared = squared_distances(centres, centres)
        while (apart := _far_apart(squared <= self.radius**2)).sum() > self.capacity:
            self.radius *= GROWTH
        self.centres = centres[apart]
        self.counts = np.bincount(squared[:, apart].argmin(axis=1), counts).astype(float)


def _far_apart(close: Mask) -> Mask:
    """A greedy choice of points, no two of them close, with every other point close to one."""
    chosen = np.ones(len(close), bool)
    for point in np.flatnonzero(close.sum(axis=1) > 1):
        if chosen[point]:
            chosen[point + 1 :] &= ~close[point, point + 1 :]
    return chosen


def quantised_harmonic(graph: Laplacian, counts: Floats, rows: Indices, y: Floats) -> Floats:
    """(L^q_uu + gamma V) f_u = W^q_ul y_l, where W^q = V W~ V and node i stands for V_i points."""
    v = diags_array(counts)
    quantised = Laplacian(csr_array(v @ graph.similarity @ v))
    gamma = SINK * quantised.degree.sum() / counts.sum()
    return quantised.extend(rows, y, gamma * counts)


def online(space: Space) -> Spread:
    """Holds the centres, and each image's nearest few. The features go by in chunks."""
    quantiser = Quantiser(space.dimensions, CENTRES)
    for chunk in space.chunks():
        quantiser.add(space.at(chunk))
    centres = quantiser.centres
    count = min(NEAREST, len(centres))
    nearest, shares = np.empty((space.size, count), np.int16), np.empty((space.size, count), "f4")
    for chunk in space.chunks():
        squared = squared_distances(space.at(chunk), centres)
        nearest[chunk] = np.argpartition(squared, count - 1)[:, :count]
        squared = np.take_along_axis(squared, nearest[chunk], axis=1)
        shares[chunk] = softmax(-squared / quantiser.radius**2, axis=1)

    def spread(labels: Labels) -> Floats:
        # A marked image is a node of its own, so that two marks under one centre cannot clash.
        graph = Laplacian.of(np.concatenate([centres, space.at(labels.rows)]), space.seed)
        counts = np.concatenate([quantiser.counts, np.ones(len(labels.rows))])
        f = quantised_harmonic(graph, counts, np.arange(len(centres), len(counts)), labels.centred)
        return np.einsum("ij,ij->i", shares, f[nearest])

    return spread
