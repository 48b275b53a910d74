"""From a few marks to a score for every image, and to the images most worth marking next."""

from dataclasses import dataclass

import numpy as np
from scipy.stats import rankdata
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold

from cluster_curriculum.arrays import Floats, Indices, Mask
from cluster_curriculum.guidance.marks import Marked
from cluster_curriculum.guidance.methods import harmonic, margins, online, spectral
from cluster_curriculum.guidance.panel import Panel
from cluster_curriculum.guidance.space import SAMPLE, Labels, Method, Space
from cluster_curriculum.settings.schema import GuidanceConfig

METHODS: dict[str, Method] = {
    "harmonic": harmonic.harmonic,
    "regularised_harmonic": harmonic.regularised_harmonic,
    "soft_harmonic": harmonic.soft_harmonic,
    "eigenvectors": spectral.eigenvectors,
    "eigenfunctions": spectral.eigenfunctions,
    "online": online.online,
    "laplacian_svm": margins.laplacian_svm,
    "max_margin_cut": margins.max_margin_cut,
    "transductive_svm": margins.transductive_svm,
}
LARGEST_GRAPH = 250_000
"""Beyond this many images, a solve on the graph is too slow to follow each click."""
FOLDS = 5
PRIOR_MARKS = 8
"""How many marks centrality is worth, when they bear it out in full."""
ORDINARY = 1000
"""The most unmarked images that are drawn to offset marks on centrality's mistakes."""
TIE_BREAK = 1e-6
"""The least weight of centrality."""


@dataclass(frozen=True)
class Belief:
    values: Floats
    """For each image, from 0 (junk) to 1 (wanted)."""
    junk_share: float | None = None
    """The share of the images that lean to drop. None when the marks show no boundary."""
    agreement: float = 0.5
    """Centrality's AUROC against the way that all the images lean, marked or not."""


class Guide:
    """Fitted once on m x d raw features; then ranks the images for any set of marks.

    A method's values are blended with the percentiles of `centrality`, as far as the marks bear
    centrality out. `auto` also averages its method with kernel ridge regression.
    """

    def __init__(
        self, features: Floats, centrality: Floats, demoted: Mask, config: GuidanceConfig, seed: int
    ) -> None:
        space = Space(features, seed)
        self.method: str = config.method
        second_opinion = 0.0
        if config.method == "auto":
            # Eigenfunctions see one axis at a time, so they lean harder on the kernel.
            small = space.size <= LARGEST_GRAPH
            self.method = "soft_harmonic" if small else "eigenfunctions"
            second_opinion = 1 / 3 if small else 2 / 3
        self._votes = [(1 - second_opinion, METHODS[self.method](space))]
        if second_opinion:
            self._votes.append((second_opinion, margins.kernel_ridge(space)))
        self._seed = seed
        self._demoted = demoted
        self._prior = (rankdata(centrality) - 0.5) / space.size
        self._sample = space.sample(SAMPLE)
        rows = np.random.default_rng(seed).permutation(np.flatnonzero(~demoted))
        self._panel = Panel(space, rows, self._prior)
        self._latest = Marked(), Belief(self._prior)

    def scores(self, marked: Marked) -> Floats:
        """Higher is better: kept images, then unmarked ones, then placeholders, then dropped."""
        scores = self._remembered(marked).values - 2.0 * self._demoted
        scores[marked.keep] += 4
        scores[marked.drop] -= 4
        return scores

    def suggest(self, marked: Marked, count: int) -> Indices:
        """At most `count` unmarked images, the most worth marking first."""
        belief = self._remembered(marked)
        return self._panel.suggest(Labels.of(marked), belief.values, belief.junk_share, count)

    def separation(self, marked: Marked) -> float | None:
        """The AUROC on held-out marks. None with fewer than two of either kind."""
        folds = min(FOLDS, len(marked.keep), len(marked.drop))
        if folds < 2:
            return None
        marks = Labels.of(marked)
        labels = self._panel.presume(marks)
        splitter = StratifiedKFold(folds, shuffle=True, random_state=self._seed)
        areas = []
        for _, held in splitter.split(marks.rows, marks.keep):
            known = Labels(np.delete(labels.rows, held), np.delete(labels.keep, held))
            belief = self._believe(known)
            areas.append(roc_auc_score(marks.keep[held], belief.values[marks.rows[held]]))
        return float(np.mean(areas))

    def _remembered(self, marked: Marked) -> Belief:
        """`scores` and `suggest` are asked in turn about the same marks."""
        key = Marked(list(marked.keep), list(marked.drop))
        latest, belief = self._latest
        if key != latest:
            belief = self._believe(self._panel.presume(Labels.of(key)))
            self._latest = key, belief
        return belief

    def _believe(self, labels: Labels) -> Belief:
        """Marks that were picked as centrality's mistakes are exceptions, and mislead as examples.

        The sign of that is a centrality that is wrong on the marks and right on the set. Ordinary
        images then join the marks. The square keeps a mistake or two from adding any.
        """
        belief = self._blend(labels)
        if not labels.two_sided:
            return belief
        wrong = 1 - roc_auc_score(labels.keep, self._prior[labels.rows])
        count = round(ORDINARY * (wrong * belief.agreement) ** 2)
        settled = self._panel.settle(labels, belief.values, count)
        return self._blend(settled) if len(settled.rows) > len(labels.rows) else belief

    def _blend(self, marks: Labels) -> Belief:
        labels = marks if marks.two_sided or not len(marks.rows) else self._panel.oppose(marks)
        if not labels.two_sided:  # no image is marked, or all are, and all alike
            return Belief(self._prior)
        belief, junk_share, agreement = np.zeros(len(self._prior)), 0.0, 0.0
        for weight, spread in self._votes:
            f = spread(labels)
            junk = f[self._sample] < 0
            belief += weight * self._standardised(f)
            junk_share += weight * float(junk.mean())
            agreement += weight * self._agreement(junk)
        belief += self._prior_weight(marks, agreement) * self._standardised(self._prior)
        return Belief(0.5 + 0.5 * belief / (1 + abs(belief)), junk_share, agreement)

    def _agreement(self, junk: Mask) -> float:
        """Centrality's AUROC on the sample: for percentiles, a half plus the gap between means."""
        if junk.all() or not junk.any():
            return 0.5
        prior = self._prior[self._sample]
        return float(0.5 + prior[~junk].mean() - prior[junk].mean())

    def _prior_weight(self, labels: Labels, agreement: float) -> float:
        """Centrality's weight against the marks': more if they bear it out, less as they grow."""
        prior, n = self._prior[labels.rows], len(labels.rows)
        if labels.two_sided:
            support = 2 * agreement - 1
        else:
            # One less the chance that random images would be as high as these keeps, or as low as
            # these drops. The other side is only a guess, so more marks never silence centrality.
            support = 1 - (1 - prior.min() if labels.keep[0] else prior.max()) ** n
            n = min(n, 2 * PRIOR_MARKS)
        return float(max(support * PRIOR_MARKS / n, TIE_BREAK))

    def _standardised(self, f: Floats) -> Floats:
        """Not percentiles, which would close the very gap between wanted images and junk."""
        sample = f[self._sample].astype(np.float64)
        return (f - sample.mean()) / (abs(sample - sample.mean()).mean() or 1)
