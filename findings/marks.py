"""What true marks do to a mix's ranking."""

from collections.abc import Iterator, Sequence

import numpy as np
from sklearn.semi_supervised import LabelSpreading

from cluster_curriculum.guidance.guide import Guide
from cluster_curriculum.guidance.marks import Marked
from cluster_curriculum.ranking.graph import paper_k, unit_length
from findings.mix import Mix

DRAWS = 5
Rows = list[int]


def worst_harm(mix: Mix, guide: Guide) -> float:
    """The most that any of the tried sets of up to ten marks lowers the others' AUROC."""
    return max(
        0.0, *(mix.auroc(mix.scores, rows) - _auroc(mix, guide, rows) for rows in _sets(mix))
    )


def suggested(mix: Mix, guide: Guide, count: int = 20) -> float:
    rows: Rows = []
    for _ in range(count):
        rows += guide.suggest(_marked(mix, rows), 1).tolist()
    return _auroc(mix, guide, rows)


def at_random(mix: Mix, guide: Guide, count: int = 40) -> float:
    return float(
        np.mean([_auroc(mix, guide, rows) for rows in _draws(range(len(mix.kept)), count)])
    )


def label_spreading(mix: Mix, count: int = 40) -> float:
    """scikit-learn's, on the same features and marks as `at_random`."""
    points, areas = unit_length(mix.job.get("embed").rows), []
    model = LabelSpreading("knn", n_neighbors=paper_k(len(points)), alpha=0.9, max_iter=1000)
    for rows in _draws(range(len(points)), count):
        labels = np.full(len(points), -1)
        labels[rows] = mix.wanted[rows]
        areas.append(mix.auroc(model.fit(points, labels).label_distributions_[:, -1], rows))
    return float(np.mean(areas))


def _sets(mix: Mix) -> Iterator[Rows]:
    """The worst mistakes of either kind and of both, draws from the 30 worst, and random marks."""
    order = np.argsort(-mix.scores, kind="stable")
    keeps, drops = order[mix.wanted[order]][::-1].tolist(), order[~mix.wanted[order]].tolist()
    for count in (1, 3, 5, 10):
        yield from (keeps[:count], drops[:count])
    yield keeps[:5] + drops[:5]
    for rows in (keeps[:30], drops[:30], keeps[:30] + drops[:30], keeps, drops, keeps + drops):
        yield from _draws(rows, 10)


def _draws(rows: Sequence[int], count: int) -> list[Rows]:
    generators = map(np.random.default_rng, range(DRAWS))
    return [rng.permutation(rows)[:count].tolist() for rng in generators]


def _marked(mix: Mix, rows: Rows) -> Marked:
    keep = {row for row in rows if mix.wanted[row]}
    return Marked(sorted(keep), sorted(set(rows) - keep))


def _auroc(mix: Mix, guide: Guide, rows: Rows) -> float:
    return mix.auroc(guide.standing(_marked(mix, rows)).scores, rows)
