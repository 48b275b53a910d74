"""What a set shows: its subjects, which images belong to them, and how central each is there."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from scipy.sparse.csgraph import connected_components
from scipy.stats import rankdata
from sklearn.cluster import AgglomerativeClustering

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.ranking import classes
from cluster_curriculum.ranking.graph import unit_length_on_disk
from cluster_curriculum.ranking.groups import belonging, communities, is_coherent, with_company
from cluster_curriculum.ranking.likeness import Likeness
from cluster_curriculum.ranking.records import CLUTTER, EVERYTHING, Name, Subjects
from cluster_curriculum.ranking.scores import central_scores
from cluster_curriculum.settings.schema import RankingConfig

FEWEST = 16
"""Fewer different images than this are one subject."""
SAME, AKIN = 0.85, 0.3
"""The likeness of two groups' means from which they are one subject, and from which related."""
MOST = 0.6
"""The share that makes up most of a set."""
GRAPHICS = "graphics"


Namer: TypeAlias = Callable[[Sequence[Indices]], list[Name]]


def find_subjects(
    likeness: Likeness,
    labels: Indices,
    label_names: Sequence[str],
    namer: Namer | None,
    config: RankingConfig,
) -> Subjects:
    """`labels` holds each image's class, or -1."""
    if not config.by_subject or len(likeness.eligible) < FEWEST:
        return _one_subject(likeness, config)
    m, found = len(labels), communities(likeness)
    coherent = [is_coherent(likeness, group) for group in found]
    groups = [group for group, sound in zip(found, coherent, strict=True) if sound]
    labelled = classes.are_subjects(likeness, labels)
    if 2 * sum(map(len, groups)) >= len(likeness.sample):
        named = namer and [
            name for name, sound in zip(namer(found), coherent, strict=True) if sound
        ]
        names, of, belongs, related = _from_groups(likeness, groups, named)
    elif labelled:
        names, of, belongs, related = [EVERYTHING], np.zeros(m, int), np.ones(m), np.ones(m)
    else:  # Variety is the subject, and nothing stands out as clutter.
        return _one_subject(likeness, config)
    of[belongs <= 0] = len(names)
    names = [*names, CLUTTER]
    if labelled:
        own = classes.class_belonging(likeness, labels)
        fit = np.where(labels >= 0, classes.class_fit(likeness, labels).clip(0.01), np.inf)
        belongs, related = (np.minimum(np.maximum(one, own), fit) for one in (belongs, related))
        names, of = [*label_names, *names], np.where(labels >= 0, labels, of + len(label_names))
    names, of = _by_size(names, of)
    centrality = _within(likeness, of, belongs, config)
    return Subjects(names, of, centrality, belongs, related, [])


def _one_subject(likeness: Likeness, config: RankingConfig) -> Subjects:
    m, rows = len(likeness.features), likeness.eligible
    scores, closed = central_scores(
        unit_length_on_disk(likeness.features, rows), config, likeness.seed
    )
    centrality, belongs = np.zeros(m), np.full(m, -1.0)
    centrality[rows], belongs[rows] = scores - min(scores.min(), 0), 1
    return Subjects([EVERYTHING, CLUTTER], (belongs < 0) * 1, centrality, belongs, belongs, closed)


def _from_groups(
    likeness: Likeness, groups: list[Indices], named: list[Name] | None
) -> tuple[list[str], Indices, Floats, Floats]:
    """Groups that are nearly the same, or that get the same name, are one subject."""
    means = likeness.centres(groups)
    alike, sizes = likeness.scaled(means @ means.T), np.array(list(map(len, groups)))
    joined = np.eye(len(groups), dtype=bool)
    if len(groups) > 1:
        linkage = AgglomerativeClustering(
            None, metric="precomputed", linkage="average", distance_threshold=1 - SAME
        )
        joined = np.equal.outer(*[linkage.fit_predict(1 - alike)] * 2)
    if named:
        joined |= np.equal.outer(*[np.array([name.word for name in named])] * 2)
    count, subject = connected_components(joined, directed=False)
    largest = [int(np.argmax(subject == one)) for one in range(count)]
    places = rankdata(-np.bincount(subject, sizes), "ordinal")
    names = [named[at].word for at in largest] if named else [f"subject {at}" for at in places]

    rows = np.arange(len(likeness.features))
    beliefs, nearest = belonging(likeness, rows, groups)
    related = belongs = with_company(likeness, beliefs)
    fields = np.array([name.field for name in named or ()])
    if named and (apart := _unrelated(fields, sizes / len(likeness.sample), alike)).any():
        beliefs, _ = belonging(likeness, rows, [groups[at] for at in np.flatnonzero(~apart)])
        related = with_company(likeness, beliefs)
    return names, subject[nearest], belongs, related


def _unrelated(fields: Indices, shares: Floats, alike: Floats) -> Indices:
    """The groups that differ from most of the set both in their field and in their features.

    Where no field makes up most of it, photographs still may: graphics are then the odd ones out.
    """
    sides = [fields == field for field in set(fields)] + [fields != GRAPHICS]
    most = next((side for side in sides if shares[side].sum() > MOST), None)
    if most is None:
        return np.zeros(len(fields), bool)
    return ~most & (alike[:, most].max(axis=1) < AKIN)


def _by_size(names: list[str], of: Indices) -> tuple[list[str], Indices]:
    """Each name once, the largest subject first and clutter last."""
    distinct, same = np.unique(names, return_inverse=True)
    sizes = np.bincount(same[of], minlength=len(distinct))
    order = np.argsort(np.where(distinct == CLUTTER, 1, -sizes), kind="stable")
    return distinct[order].tolist(), np.argsort(order)[same[of]]


def _within(likeness: Likeness, of: Indices, belongs: Floats, config: RankingConfig) -> Floats:
    """Equal percentiles come together, so the curriculum grows from every centre at once."""
    inside, centrality = likeness.eligible[belongs[likeness.eligible] > 0], np.zeros(len(of))
    for rows in (inside[one] for one in classes.members(of[inside]) if len(one)):
        scores, _ = central_scores(
            unit_length_on_disk(likeness.features, rows), config, likeness.seed
        )
        centrality[rows] = (rankdata(scores) - 0.5) / len(rows)
    return centrality
