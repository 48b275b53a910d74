"""How central each point is among the others: by the stationary walk, or one of its controls."""

import numpy as np

from cluster_curriculum.arrays import Floats
from cluster_curriculum.ranking.centrality import paper_centrality, wide_centrality
from cluster_curriculum.ranking.gaussian import fit_gaussian
from cluster_curriculum.settings.schema import RankingConfig


def central_scores(points: Floats, config: RankingConfig, seed: int) -> tuple[Floats, list[int]]:
    """For m >= 1 points of unit length. Also the sizes of the walk's closed classes, if any."""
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
