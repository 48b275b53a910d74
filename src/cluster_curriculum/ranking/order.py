"""From features to the order in which images enter the curriculum."""

from dataclasses import dataclass

import numpy as np

from cluster_curriculum.arrays import Floats, Indices, Mask, Pixels
from cluster_curriculum.ranking.blocks import blocks
from cluster_curriculum.ranking.centrality import paper_centrality, wide_centrality
from cluster_curriculum.ranking.clumps import screen
from cluster_curriculum.ranking.gaussian import fit_gaussian
from cluster_curriculum.ranking.graph import unit_length
from cluster_curriculum.settings.schema import RankingConfig


@dataclass(frozen=True)
class ImageScores:
    scores: Floats
    """float64, higher is more central: `np.argsort(-scores, kind="stable")` is the order."""
    clumps: Indices
    """-1, or the label of the image's clump of near-duplicates. Clump 0 is the largest."""
    demoted: Mask
    """Placeholders and blank frames. They score below every other image."""
    closed_classes: list[int]
    """The sizes of the walk's closed classes, in nodes of its graph. The controls have none."""


def rank_images(
    features: Floats, images: Pixels | None, config: RankingConfig, seed: int
) -> ImageScores:
    """Rank m images, m >= 1, by their m x d raw `features`. Near-duplicates share one score."""
    points = unit_length(features)
    originals, demoted = screen(points, images, seed)
    nodes, node_of = np.unique(originals[~demoted], return_inverse=True)
    node_scores, closed_classes = _score(_keep_rows(points, nodes), config, seed)

    scores = np.full(len(features), node_scores.min() - 0.05 * (np.ptp(node_scores) or 1))
    scores[~demoted] = node_scores[node_of]
    return ImageScores(scores, _clump_labels(originals), demoted, closed_classes)


def _score(points: Floats, config: RankingConfig, seed: int) -> tuple[Floats, list[int]]:
    if config.method == "random":
        return np.random.default_rng(seed).random(len(points)), []
    if config.method == "gaussian":
        return -(fit_gaussian(points).radii(points) ** 2) / 2, []
    if len(points) == 1:
        return np.ones(1), [1]
    if config.neighbours == "paper":
        centrality = paper_centrality(points, seed)
    else:
        centrality = wide_centrality(points, config.landmarks, seed)
    return centrality.scores, centrality.closed_classes


def _keep_rows(points: Floats, ascending: Indices) -> Floats:
    """`points[ascending]`, written over `points`, since a copy may be gigabytes."""
    for rows in blocks(len(ascending), points.shape[1]):
        points[rows] = points[ascending[rows]]
    return points[: len(ascending)]


def _clump_labels(originals: Indices) -> Indices:
    sizes = np.bincount(originals)
    places = np.argsort(np.argsort(-sizes, kind="stable"))
    return np.where(sizes > 1, places, -1)[originals]
