"""From a few marks to a score for every image, and to the images most worth marking next."""

import numpy as np
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold

from cluster_curriculum.arrays import Floats, Indices, Mask
from cluster_curriculum.config import GuidanceConfig
from cluster_curriculum.guidance import harmonic, margins, online, spectral
from cluster_curriculum.guidance.marks import Marked
from cluster_curriculum.guidance.space import Labels, Method, Space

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
LARGEST_GRAPH = 50_000


class Guide:
    def __init__(
        self, features: Floats, centrality: Floats, demoted: Mask, config: GuidanceConfig, seed: int
    ) -> None:
        self._space = Space(features, seed)
        self.method = config.method
        if self.method == "auto":
            self.method = "soft_harmonic" if len(features) <= LARGEST_GRAPH else "eigenfunctions"
        self._spread = METHODS[self.method](self._space)
        self._prior = np.argsort(np.argsort(centrality)) / len(centrality)
        self._demoted = demoted

    def _belief(self, keep, drop):
        if not len(keep) or not len(drop):
            return self._prior.copy()
        labels = Labels(np.concatenate([keep, drop]), np.arange(len(keep) + len(drop)) < len(keep))
        return np.argsort(np.argsort(self._spread(labels))) / len(self._prior)

    def scores(self, marked: Marked) -> Floats:
        scores = self._belief(marked.keep, marked.drop)
        scores[self._demoted] -= 1
        scores[marked.keep] += 2
        scores[marked.drop] -= 2
        return scores

    def suggest(self, marked: Marked, count: int) -> Indices:
        order = np.argsort(abs(self._belief(marked.keep, marked.drop) - 0.5))
        return order[~np.isin(order, marked.keep + marked.drop)][:count]

    def separation(self, marked: Marked) -> float | None:
        if min(len(marked.keep), len(marked.drop)) < 2:
            return None
        rows = np.array(marked.keep + marked.drop)
        keep = np.arange(len(rows)) < len(marked.keep)
        folds = StratifiedKFold(min(5, len(marked.keep), len(marked.drop))).split(rows, keep)
        return float(
            np.mean(
                [
                    roc_auc_score(keep[b], self._spread(Labels(rows[a], keep[a]))[rows[b]])
                    for a, b in folds
                ]
            )
        )
