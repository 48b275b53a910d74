"""What every method starts from (a `Space`), and the interface that it offers (`Method`)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np

from cluster_curriculum.arrays import Floats, Indices, Mask
from cluster_curriculum.guidance.laplacian import Laplacian
from cluster_curriculum.guidance.marks import Marked
from cluster_curriculum.ranking.blocks import blocks
from cluster_curriculum.ranking.graph import unit_length

AXES = 64
SAMPLE = 20_000


@dataclass(frozen=True)
class Labels:
    """Rows, and whether each is kept. A method is always given some of each kind."""

    rows: Indices
    keep: Mask

    @classmethod
    def of(cls, marked: Marked) -> "Labels":
        rows = np.array([*marked.keep, *marked.drop], dtype=np.intp)
        return cls(rows, np.arange(len(rows)) < len(marked.keep))

    def plus(self, rows: Indices, keep: bool) -> "Labels":
        return Labels(np.append(self.rows, rows), np.append(self.keep, np.full(len(rows), keep)))

    @property
    def two_sided(self) -> bool:
        return bool(self.keep.any() and not self.keep.all())

    @property
    def signs(self) -> Floats:
        return np.where(self.keep, 1.0, -1.0)

    @property
    def centred(self) -> Floats:
        """The signs less their mean, so that the commoner mark does not flood the graph."""
        return self.signs - self.signs.mean()

    def scaled(self, values: Floats) -> Floats:
        """So that their mean is 1 on the kept rows, and -1 on the others."""
        high, low = (float(values[self.rows[side]].mean()) for side in (self.keep, ~self.keep))
        return (2 * values.astype(np.float64) - high - low) / max(high - low, 1e-9)


class Space:
    """Unit-length features on their leading principal axes. Each view is made when first used."""

    def __init__(self, features: Floats, seed: int) -> None:
        self.size = len(features)
        self.seed = seed
        self.features = features
        sample = unit_length(features[self.sample(SAMPLE)])
        self._mean = sample.mean(axis=0)
        sample -= self._mean
        variances, axes = np.linalg.eigh((sample.T @ sample).astype(np.float64) / len(sample))
        spread = np.sqrt(variances[-AXES:].sum())
        # A total variance of 1 lets the methods' constants hold for any network's features.
        self._axes = (axes[:, ::-1][:, :AXES] / max(spread, 1e-6)).astype(np.float32)
        self.dimensions = self._axes.shape[1]

    def sample(self, count: int) -> Indices:
        """At most `count` random rows, ascending, and the same on every call."""
        rng = np.random.default_rng(self.seed)
        return np.sort(rng.choice(self.size, min(count, self.size), replace=False))

    def project(self, features: Floats) -> Floats:
        """The coordinates of any n x d raw features, in this set or not."""
        return (unit_length(features) - self._mean) @ self._axes

    def at(self, rows: Indices | slice) -> Floats:
        """The coordinates of some images, without holding those of all."""
        return self.project(self.features[rows])

    def chunks(self) -> Iterator[slice]:
        return blocks(self.size, max(self.features.shape[1], 256))

    def mapped(self, function: Callable[[Floats], Floats]) -> Floats:
        """`function` of all the coordinates, worked out a chunk at a time. m x n, float32."""
        result = np.empty((self.size, function(self.at(slice(1))).shape[1]), np.float32)
        for chunk in self.chunks():
            result[chunk] = function(self.at(chunk))
        return result

    @cached_property
    def points(self) -> Floats:
        return self.mapped(lambda points: points)

    @cached_property
    def laplacian(self) -> Laplacian:
        return Laplacian.of(self.points, self.seed)


Spread: TypeAlias = Callable[[Labels], Floats]
"""From labels to a value for each of the m images: positive leans to keep, negative to drop."""

Method: TypeAlias = Callable[[Space], Spread]
"""Does all the work that needs no marks."""
