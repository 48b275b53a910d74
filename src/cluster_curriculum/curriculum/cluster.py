"""Where along the ranking the main cluster ends: a sweep cut through the neighbour graph.

The rim of a cluster has its neighbours further in, so above it in the ranking. Junk has its
neighbours among other junk. The cluster therefore ends where few edges lead up across the cut.
"""

import numpy as np
from scipy.signal import find_peaks

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.ranking.blocks import blocks
from cluster_curriculum.ranking.graph import nearest_neighbours, unit_length

SAMPLE = 8192
NEIGHBOURS = 10
PROMINENCE = 0.02
"""Shallower dips in the attachment are noise."""
STRAY_SHARE = 0.2
"""One mark, or this share of them, may be about single images and not about the cut."""
BUDGET = 0.55
"""A cut's attachment plus the share that it throws away stays under this: the more a cut costs,
the cleaner it must be, and one that drops over half of the images never counts."""


def main_cluster_size(features: Floats, order: Indices, keep: Indices, drop: Indices) -> int:
    """How many of the rows in `order` come before the first gap; all of them if there is none.

    Marked rows, `keep` and `drop`, overrule that where another gap separates them clearly better.
    """
    if len(order) <= 4 * NEIGHBOURS:
        return len(order)
    ranks = np.linspace(0, len(order) - 1, min(len(order), SAMPLE)).round().astype(np.int64)
    points = unit_length(features[order[ranks]])
    attached = attachment(nearest_neighbours(points, NEIGHBOURS).indices)
    dips, _ = find_peaks(-attached, height=-BUDGET, prominence=PROMINENCE)
    gaps = [dip + 1 for dip in dips if attached[dip] + 1 - (dip + 1) / len(ranks) < BUDGET]
    cut = gaps[0] if gaps else len(ranks)
    kept, dropped = (_places(features, rows, points) for rows in (keep, drop))

    def misplaced(at: int) -> int:
        return int(np.sum(kept >= at) + np.sum(dropped < at))

    rival = min([*(dips[np.argsort(attached[dips])] + 1), len(ranks)], key=misplaced)
    if misplaced(cut) - misplaced(rival) > max(1, STRAY_SHARE * (len(keep) + len(drop))):
        cut = rival
    return int(np.append(ranks, len(order))[cut])


def attachment(neighbours: Indices) -> Floats:
    """For the cut after each of n ranked points but the last: the share of the edges from below
    that lead above it, over the share that chance would give. `neighbours` is n x k.
    """
    count, k = neighbours.shape
    sources = np.broadcast_to(np.arange(count)[:, None], neighbours.shape)
    upward = neighbours < sources
    opened = np.bincount(neighbours[upward], minlength=count)
    closed = np.bincount(sources[upward], minlength=count)
    above = np.arange(1, count)
    return np.cumsum(opened - closed)[:-1] / (k * (count - above) * above / (count - 1))


def _places(features: Floats, marked: Indices, points: Floats) -> Floats:
    """Where each marked image's neighbours rank. Its own rank was forced by its mark."""
    places = np.empty(len(marked))
    for rows in blocks(len(marked), len(points)):
        nearest = np.argpartition(-features[marked[rows]] @ points.T, NEIGHBOURS, axis=1)
        places[rows] = np.median(nearest[:, :NEIGHBOURS], axis=1)
    return places
