"""Where every image stands, and the order and the reasons that follow from that."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from cluster_curriculum.arrays import Floats, Indices, Mask
from cluster_curriculum.ranking.reasons import Reason

FIRM = 2.0
"""The belief that is as firm as a mark."""


@dataclass(frozen=True)
class Standing:
    names: list[str]
    subjects: Indices
    centrality: Floats
    """Not negative."""
    belief: Floats
    """That the image is wanted: above 0 it is, and from 1 beyond doubt."""
    against: Indices
    """The `Reason`, where the belief is not above 0."""
    defects: Indices
    """The `Reason` for which the image is out whatever it shows, or 0."""

    @property
    def reasons(self) -> Indices:
        """0 for the images that are kept."""
        flooded = (self.against == Reason.PLACEHOLDER) & (self.belief <= 0)
        out = np.where(self.belief > 0, Reason.NONE, self.against)
        return np.where((self.defects > 0) & ~flooded, self.defects, out).astype(np.uint8)

    @property
    def scores(self) -> Floats:
        """Above 1 the sure images, by centrality; above 0 the doubtful; then all that are out."""
        scores = np.where(self.belief >= 1, 1 + self.centrality, self.belief)
        return np.where((self.defects > 0) & (scores > 0), -1e-3 / (1 + scores.clip(0)), scores)

    def lowered(self, ceiling: Floats, reason: Reason) -> Self:
        """With no belief above `ceiling`."""
        against = np.where(ceiling <= 0, reason, self.against)
        return replace(self, belief=np.minimum(self.belief, ceiling), against=against)

    def set(self, rows: Indices | Mask, belief: Floats | float, reason: Reason) -> Self:
        changed = replace(self, belief=self.belief.copy(), against=self.against.copy())
        changed.belief[rows], changed.against[rows] = belief, reason
        return changed
