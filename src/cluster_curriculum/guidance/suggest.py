"""The images most worth marking next."""

import numpy as np

from cluster_curriculum.arrays import Indices
from cluster_curriculum.guidance.space import Space
from cluster_curriculum.guidance.standing import Standing
from cluster_curriculum.ranking.graph import squared_distances

CANDIDATES = 1000
SURE = 0.2
"""The doubt that remains about an image however far it is from the cut, against 1 at the cut."""


def suggest(space: Space, rows: Indices, marks: Indices, standing: Standing, count: int) -> Indices:
    """Choose greedily, among `rows`, those that speak for the most doubt that no mark covers yet.

    This is facility location: it prefers typical images to outliers, and never asks a thing twice.
    """
    if not len(rows := rows[: max(CANDIDATES, count)]):
        return rows
    doubt = np.maximum(np.exp(-np.square(standing.belief[rows])), SURE).astype(np.float32)
    points = space.at(rows)
    apart = squared_distances(points, points)
    covered = squared_distances(points, space.at(marks)).min(axis=1, initial=apart.max())
    chosen: list[int] = []
    for _ in range(min(count, len(rows))):
        gain = doubt * (np.maximum(covered - apart, 0) @ doubt)
        gain[chosen] = -1
        chosen.append(int(gain.argmax()))
        covered = np.minimum(covered, apart[chosen[-1]])
    return rows[chosen]
