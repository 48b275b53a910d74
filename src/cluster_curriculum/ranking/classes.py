"""Class folders and labels: whether they say what an image shows, and how well each one fits."""

import numpy as np

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.ranking.blocks import blocks
from cluster_curriculum.ranking.groups import belonging, is_coherent
from cluster_curriculum.ranking.likeness import Likeness

INFORMATIVE = 0.05
"""Classes are subjects if they make images this much more alike. Batches and dates do not."""
USUAL_FIT = 0.95
"""An image that fits its class less than this share of the usual is in doubt."""


def members(labels: Indices) -> list[Indices]:
    """The rows of each label from 0 on. -1 is no label."""
    order: Indices = np.argsort(labels, kind="stable")
    return np.split(order, np.cumsum(np.bincount(labels + 1))[:-1])[1:]


def are_subjects(likeness: Likeness, labels: Indices) -> bool:
    rows = likeness.eligible
    classes = [rows[one] for one in members(labels[rows]) if len(one) > likeness.k]
    if len(classes) < 2 or 2 * sum(map(len, classes)) < np.sum(labels[rows] >= 0):
        return False
    within = [likeness.cohesion(one[:1024]) for one in classes]
    overall = likeness.cohesion(likeness.sample)
    gain = np.average(within, weights=list(map(len, classes))) - overall
    return bool(gain > INFORMATIVE * (1 - overall))


def class_belonging(likeness: Likeness, labels: Indices) -> Floats:
    """The belief that each image belongs to its own class, where that class is coherent."""
    found, eligible = np.full(len(labels), -np.inf), np.zeros(len(labels), bool)
    eligible[likeness.eligible] = True
    for rows in members(labels):
        if is_coherent(likeness, group := rows[eligible[rows]][:1024]):
            found[rows] = belonging(likeness, rows, [group])[0]
    return found


def class_fit(likeness: Likeness, labels: Indices) -> Floats:
    """From 0, and 1 or more for an image that is like its class or has it for neighbours."""
    closeness: Floats = np.ones(len(labels))
    for rows in members(labels):
        parts = list(blocks(len(rows), likeness.features.shape[1]))
        total = sum(likeness.at(rows[part]).sum(axis=0) for part in parts)
        for part in parts if len(rows) > 1 else ():
            cosines = (likeness.at(rows[part]) @ total - 1) / (len(rows) - 1)
            closeness[rows[part]] = likeness.scaled(cosines)
    closeness = likeness.smoothed(closeness / max(float(np.median(closeness[labels >= 0])), 1e-6))
    company = (labels[likeness.neighbours] == labels[:, None]).mean(axis=1)
    return np.maximum(closeness, company) / USUAL_FIT
