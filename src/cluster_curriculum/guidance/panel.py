"""The images in random order: they fill in what marks leave unsaid, and supply the questions."""

from dataclasses import dataclass

import numpy as np
from scipy.stats import rankdata

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.guidance.space import SAMPLE, Labels, Space
from cluster_curriculum.ranking.graph import squared_distances, unit_length

CORE = 0.7
"""The centrality percentile above which images are typical of the set."""
STRAYS = 2
"""With no keeps, it takes more drops than this in the core to turn the ranking against it."""
CONTRADICTED = 0.75
"""The share of keep and drop pairs that centrality has the wrong way round."""
UNLIKE = 0.3
"""The share of the panel, least like one-sided marks, that may stand in for the other side."""
STAND_INS = 80
SURELY_WANTED, SURELY_JUNK = 0.5, 0.2
"""The percentiles above and below which two rankings must both put an image to settle it."""
CANDIDATES = 1000
BOUNDARY = 0.15
"""How far from the boundary, as a share of the ranking, an image is in particular doubt."""
EXTRA_DOUBT = 0.5
"""Small, since borderline images alone teach less than random ones: they mislead as examples."""


@dataclass(frozen=True)
class Panel:
    space: Space
    rows: Indices
    """In random order, and without placeholders."""
    prior: Floats
    """The centrality percentile of each of the m images."""

    def presume(self, marks: Labels) -> Labels:
        """Add what goes without saying when the marks are corrections.

        People drop the junk that rose and keep the good images that sank. Alone, such marks teach
        that central is bad. So images ranked above the corrections count as kept, and those
        below them as dropped. A stray drop or two in the core teaches nothing about the rest.
        """
        central = self.prior[marks.rows] >= CORE
        if not marks.keep.any() and central.sum() <= STRAYS:
            marks = Labels(marks.rows[~central], marks.keep[~central])
        if not self._are_corrections(marks):
            return marks
        prior = self.prior[marks.rows]
        rows = self._unmarked(marks, max(STAND_INS, 8 * len(prior)))
        above = rows[self.prior[rows] > prior[prior < CORE].max()]
        below = rows[self.prior[rows] < prior.min()]
        return marks.plus(above, keep=True).plus(below, keep=False)

    def _are_corrections(self, marks: Labels) -> bool:
        """Drops that spare the core, which is either unmarked or the only part ranked right."""
        prior = self.prior[marks.rows]
        keeps, drops = prior[marks.keep], prior[~marks.keep]
        if not len(drops) or drops.max() >= CORE:
            return False
        low_keeps = keeps[keeps < CORE]
        if len(low_keeps) == len(keeps):
            return True
        return bool(len(low_keeps) and np.mean(low_keeps[:, None] < drops) > CONTRADICTED)

    def oppose(self, marks: Labels) -> Labels:
        """Give marks that are all of one kind an other side: the images least like any of them."""
        rows = self._unmarked(marks, round(STAND_INS / UNLIKE))
        cosines = unit_length(self.space.at(rows)) @ unit_length(self.space.at(marks.rows)).T
        unlike = np.argsort(cosines.max(axis=1))[: int(np.ceil(UNLIKE * len(rows)))]
        return marks.plus(rows[unlike], keep=not marks.keep[0])

    def settle(self, marks: Labels, belief: Floats, count: int) -> Labels:
        """Add, of `count` unmarked images, those that both centrality and `belief` are sure of."""
        rows = self._unmarked(marks, count)
        if not len(rows):
            return marks
        low, high = np.quantile(belief[self.rows[:SAMPLE]], [SURELY_JUNK, SURELY_WANTED])
        wanted = rows[(self.prior[rows] > SURELY_WANTED) & (belief[rows] > high)]
        junk = rows[(self.prior[rows] < SURELY_JUNK) & (belief[rows] < low)]
        return marks.plus(wanted, keep=True).plus(junk, keep=False)

    def suggest(self, marks: Labels, belief: Floats, boundary: float | None, count: int) -> Indices:
        """Choose greedily the images that speak for the most doubt that no mark covers yet.

        `boundary` is the share of the images, lowest in `belief`, that seem to be junk. This is
        facility location: it prefers typical images to outliers, and never asks one thing twice.
        """
        rows = self._unmarked(marks, max(CANDIDATES, count))
        if not len(rows):
            return rows
        doubt = np.ones(len(rows), np.float32)
        if boundary is not None:
            distance = rankdata(belief[rows]) / len(rows) - boundary
            doubt += EXTRA_DOUBT * np.exp(-np.square(distance / BOUNDARY))
        points = self.space.at(rows)
        apart = squared_distances(points, points)
        to_marks = squared_distances(points, self.space.at(marks.rows))
        covered = to_marks.min(axis=1, initial=apart.max())
        chosen: list[int] = []
        for _ in range(min(count, len(rows))):
            gain = doubt * (np.maximum(covered - apart, 0) @ doubt)
            if not chosen and not (self.prior[marks.rows] >= CORE).any():
                gain[self.prior[rows] < CORE] = 0  # check what `presume` takes on trust
            gain[chosen] = -1
            chosen.append(int(gain.argmax()))
            covered = np.minimum(covered, apart[chosen[-1]])
        return rows[chosen]

    def _unmarked(self, marks: Labels, count: int) -> Indices:
        rows = self.rows[: count + len(marks.rows)]
        return rows[~np.isin(rows, marks.rows)][:count]
