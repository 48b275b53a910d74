"""The largest subject alone: grown from its centre, for as long as the images stay as alike."""

from collections.abc import Callable

import numpy as np
from scipy.stats import median_abs_deviation

from cluster_curriculum.arrays import Floats, Indices, Mask
from cluster_curriculum.ranking.centrality import wide_centrality
from cluster_curriculum.ranking.likeness import Likeness

SAMPLE = 2048
ROUNDS = 8
CORE, EDGE = 2.5, 3.0
"""How many standard deviations below the subject's median its core ends, and the subject."""


def largest_subject(
    likeness: Likeness, subjects: Indices, opinion: Callable[[Mask], Floats] | None = None
) -> Floats:
    """The belief that each image shows it. The most central has 1.

    A second `opinion` is given the inner half of the subject, and has an equal say.
    """
    sample = np.random.default_rng(likeness.seed).permutation(likeness.sample)[:SAMPLE]
    walk = wide_centrality(likeness.at(sample), SAMPLE, likeness.seed).scores
    central = walk >= np.median(walk)
    core = central & (subjects[sample] == np.bincount(subjects[sample[central]]).argmax())
    among = Likeness(likeness.features[sample], likeness.unrelated, np.arange(len(sample)), 0)
    for _ in range(ROUNDS):
        near = _nearness(among, np.flatnonzero(core))
        middle, spread = _bulk(near[core])
        core = near >= middle - CORE * spread
    near = _nearness(likeness, sample[core])
    if opinion:
        views = near, likeness.smoothed(opinion(near >= np.median(near[sample[core]])))
        near = np.sum([view / _bulk(view[sample[core]])[1] for view in views], axis=0)
    middle, spread = _bulk(near[sample[core]])
    edge = middle - EDGE * spread
    # Where the rest lies far off, the edge moves out to the middle of the gap.
    if len(rest := near[sample][near[sample] < edge]):
        edge = min(edge, (middle + float(np.median(rest))) / 2)
    return (near - edge) / (near.max() - edge)


def _nearness(likeness: Likeness, core: Indices) -> Floats:
    """To the nearest quarter of the core, as the wide walk sees it."""
    rows, k = np.arange(len(likeness.features)), max(len(core) // 4, 1)
    return likeness.smoothed(likeness.nearness(rows, core, k).astype(float))


def _bulk(values: Floats) -> tuple[float, float]:
    return float(np.median(values)), max(float(median_abs_deviation(values, scale="normal")), 1e-3)
