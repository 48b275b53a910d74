"""From a few marks to every image's standing, and to the images most worth marking next."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance.marks import Marked
from cluster_curriculum.guidance.methods.choice import choose_method
from cluster_curriculum.guidance.space import Labels, Space
from cluster_curriculum.guidance.standing import FIRM, Standing
from cluster_curriculum.guidance.suggest import suggest
from cluster_curriculum.ranking.likeness import Likeness, belief
from cluster_curriculum.ranking.reasons import Reason
from cluster_curriculum.settings.schema import GuidanceConfig

FOLDS = 5
BYSTANDERS = 100
"""So many random images hold still while marks spread, so a mark speaks for about 1% of a set.
Each mark takes the place of one."""
NEAREST = 0.05
"""The share of the images, nearest to the marks, from which no bystander is drawn."""
MOST_MARKS = 1000
"""Likeness to the marks is measured against at most so many."""


class Guide:
    """Fitted once on the images' standing before marks; then takes any set of marks.

    A keep only ever raises images and a drop only lowers them, and a mark that the standing already
    bears out moves nothing: nor does a drop of a copy, say, whatever it shows. `folder` gives the
    rows under a folder of the source.
    """

    def __init__(
        self,
        likeness: Likeness,
        before: Standing,
        config: GuidanceConfig,
        folder: Callable[[str], Indices] = lambda _: np.empty(0, int),
    ) -> None:
        self.likeness, self._before, self._folder = likeness, before, folder
        self._space = Space(likeness.features, likeness.seed)
        self.method, self._spread = choose_method(config, self._space)
        self._shuffled = np.random.default_rng(likeness.seed).permutation(likeness.sample)
        self._latest = Marked(), before
        self._nearest: dict[bool, tuple[set[int], Floats]] = {}

    def prepare(self) -> None:
        """Build the graphs now, which the first mark would otherwise wait for."""
        if self._space.size > 1:
            self._reach(first := np.array([0]), np.array([1]))
            self._resemblance(first, keep=True)

    def start_from(self, before: Standing) -> None:
        """Take another standing before marks, of the same images."""
        self._before, self._latest = before, (Marked(), before)

    def standing(self, marked: Marked) -> Standing:
        latest, standing = self._latest
        if marked != latest:
            standing = self._spread_over(self._by_groups(marked), Labels.of(marked))
            drop = np.array(marked.drop, int)
            last = np.tanh(standing.scores[drop]) - 4 * FIRM
            standing = standing.set(drop, last, Reason.MARKED_DROP)
            standing = standing.set(keep := np.array(marked.keep, int), FIRM, Reason.NONE)
            centrality, defects = standing.centrality.copy(), standing.defects.copy()
            centrality[keep] += centrality.max() + 1
            defects[keep] = defects[drop] = Reason.NONE
            standing = replace(standing, centrality=centrality, defects=defects)
            self._latest = marked, standing
        return standing

    def suggest(self, marked: Marked, count: int) -> Indices:
        """At most `count` unmarked images, the most worth marking first."""
        standing, marks = self.standing(marked), Labels.of(marked).rows
        rows = self._shuffled[~np.isin(self._shuffled, marks)]
        return suggest(self._space, rows[standing.defects[rows] == 0], marks, standing, count)

    def separation(self, marked: Marked) -> float | None:
        """The AUROC on held-out marks. None with fewer than two of either kind."""
        folds = min(FOLDS, len(marked.keep), len(marked.drop))
        if folds < 2:
            return None
        marks, before, areas = Labels.of(marked), self._by_groups(marked), []
        splitter = StratifiedKFold(folds, shuffle=True, random_state=self._space.seed)
        for known, held in splitter.split(marks.rows, marks.keep):
            after = self._spread_over(before, Labels(marks.rows[known], marks.keep[known]))
            areas.append(roc_auc_score(marks.keep[held], after.belief[marks.rows[held]]))
        return float(np.mean(areas))

    def _by_groups(self, marked: Marked) -> Standing:
        """`only`, and then the marks on subjects and folders, the narrower over the wider."""
        standing = self._before
        groups = [(self._members(name), word) for name, word in marked.groups.items()]
        if marked.only or "only" in marked.groups.values():
            inside = np.isin(standing.subjects, standing.subjects[marked.only])
            inside &= standing.subjects < len(standing.names) - 1
            lowest = np.minimum(standing.belief[~inside], 0) - FIRM
            standing = standing.set(~inside, lowest, Reason.NOT_MARKED_ONLY)
            groups.append((np.flatnonzero(inside), "keep"))
        for rows, word in sorted(groups, key=lambda group: -len(group[0])):
            if word == "drop":
                standing = standing.set(rows, -2 * FIRM, Reason.MARKED_DROP)
            else:
                standing = standing.set(rows, FIRM, Reason.NONE)
        return standing

    def _members(self, name: str) -> Indices:
        names = [known.casefold() for known in self._before.names]
        if len(rows := self._folder(name)):
            return rows
        if name.casefold() not in names:
            raise UserError(
                f"The marks name {name!r}, which is no image, folder or subject. The subjects "
                f"are: {', '.join(self._before.names[:30])}."
            )
        return np.flatnonzero(self._before.subjects == names.index(name.casefold()))

    def _spread_over(self, standing: Standing, marks: Labels) -> Standing:
        """An image that the marks carry across the cut moves there. A doubtful one goes part of
        its way, as far as there are marks in the bystanders' place, and a sure one stays.
        """
        before, after = standing.belief, standing.belief.copy()
        centrality, free = standing.centrality, standing.against != Reason.MARKED_DROP
        for keep, sign in ((True, 1), (False, -1)):
            own, others = marks.rows[marks.keep == keep], marks.rows[marks.keep != keep]
            explained = (sign * before[own] >= 1) | ((standing.defects[own] > 0) & (not keep))
            if len(news := own[~explained]):
                like = free * self._reach(news, others) * self._resemblance(news, keep)
                after += sign * like * np.maximum(FIRM - sign * before, 0)
                centrality = centrality if keep else centrality * (1 - like)
        crossed = (after > 0) != (before > 0)
        part = (np.abs(before) < 1) * min(len(marks.rows) / BYSTANDERS, 1)
        return replace(
            standing,
            centrality=centrality,
            belief=before + np.where(crossed, 1, part) * (after - before),
            against=np.where(crossed, np.uint8(Reason.LIKE_A_DROPPED_IMAGE), standing.against),
        )

    def _reach(self, marks: Indices, others: Indices) -> Floats:
        """From 0 to 1: how far the marks spread to each image, against bystanders and `others`."""
        rows = self._shuffled[~np.isin(self._shuffled, [*marks, *others])][: 10 * BYSTANDERS]
        places = max(BYSTANDERS - len(others) - len(marks), 0 if len(others) else BYSTANDERS // 4)
        if count := min(places, -(-len(rows) // 3)):
            near = self.likeness.nearness(rows, marks[:MOST_MARKS], 1)
            others = np.append(others, rows[near <= np.quantile(near, 1 - NEAREST)][:count])
        labels = Labels(marks, np.ones(len(marks), bool)).plus(others, keep=False)
        if not labels.two_sided:
            return np.zeros(self._space.size)
        return ((labels.scaled(self._spread(labels)) + 1) / 2).clip(0, 1)

    def _resemblance(self, marks: Indices, keep: bool) -> Floats:
        """From 0 to 1: whether each image would belong with one of the marks.

        The review page adds one mark at a time, so the last answer is extended where it can be.
        """
        wanted = set(marks[:: -(-len(marks) // MOST_MARKS)].tolist())
        known, nearest = self._nearest.get(keep, (set[int](), np.zeros(1)))
        if not known <= wanted:
            known, nearest = set(), np.zeros(1)
        if wanted - known:
            nearest = np.maximum(nearest, self.likeness.closest(np.array(sorted(wanted - known))))
        self._nearest[keep] = wanted, nearest
        return belief(nearest / self.likeness.usual).clip(0, 1)
