"""Near-duplicates, placeholders and blank frames.

They are the densest part of a scraped set, so any measure of centrality would put them first.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from cluster_curriculum.arrays import Floats, Indices, Mask, Pixels
from cluster_curriculum.ranking.blocks import blocks
from cluster_curriculum.ranking.crops import are_crops
from cluster_curriculum.ranking.graph import Graph, nearest_neighbours
from cluster_curriculum.ranking.records import Screened
from cluster_curriculum.ranking.thumbnails import Thumbnails, make_thumbnails

FLOOD = 20
"""A picture with more copies than this is a placeholder. It is also the graph's K, so that a
flood which the graph cuts into pieces has more than this in each."""
PROBES = 3
"""Copies lie in the same cell or the next, so a narrow search finds them."""

# Distances between features of unit length.
COPY_SHARE = 0.3
"""Copies are within this share of the median distance to the K-th neighbour..."""
COPY_DISTANCE = 0.15
"""...and within this distance."""
FAMILY_DISTANCE = 0.2
"""Steps this short link the variants of a placeholder: other sizes, offsets and shades."""

MAX_VARIANTS = 100
"""A family of more distinct pictures than this is a subject, not a placeholder."""
MIN_REPEATS = 4
"""So is a family with fewer images than this to each distinct picture."""
WORN = 2.5
"""A placeholder's worst copies differ from it this many times as much as ordinary copies do."""

CROP_CANDIDATES = 3
CROP_SHARE = 0.4
"""Crops are sought among so many neighbours, within this share of the K-th's squared distance."""

PairTest: TypeAlias = Callable[[Indices, Indices], Mask]


def screen(points: Floats, images: Pixels | None, seed: int) -> Screened:
    """`points` are m x d, of unit length, and `images` whole pictures at `crops.SIDE`."""
    m = len(points)
    if m == 1:
        return Screened(np.zeros(1, int), np.zeros(1, bool), np.zeros(1, bool))
    thumbnails = None if images is None else make_thumbnails(images)
    blank = thumbnails.blank() if thumbnails else np.zeros(m, bool)
    graph = nearest_neighbours(points, FLOOD, seed, PROBES)
    # In a set of fewer than K images, the last neighbour may be the one far outlier.
    reach = graph.squared[~blank, min(FLOOD, m // 2) - 1]
    limit = min(COPY_SHARE**2 * float(np.median(reach)), COPY_DISTANCE**2)

    def same(a: Indices, b: Indices) -> Mask:
        found = np.square(points[a] - points[b]).sum(axis=1) <= limit
        if thumbnails:
            found |= thumbnails.match(a, b)
        return found & (blank[a] == blank[b])

    # The search's distances carry rounding errors, so they only propose pairs.
    copies = graph.squared <= limit + 1e-5
    if thumbnails:
        copies |= _test_edges(thumbnails.match, graph, ~copies)
    originals = _originals(graph, copies, same)
    families = _components(graph, copies | (graph.squared <= FAMILY_DISTANCE**2))
    placeholders = _placeholders(originals, families, ~blank)
    if thumbnails:
        placeholders |= _worn_copies(graph, thumbnails, placeholders, originals)
    if images is not None:
        originals = _with_crops(graph, images, originals, ~blank & ~placeholders)
    # Placeholders with nothing else beside them are the subject.
    return Screened(originals, blank, placeholders & ~blank & ~(blank | placeholders).all())


def _with_crops(graph: Graph, images: Pixels, originals: Indices, ordinary: Mask) -> Indices:
    """Join each clump to one that it is a crop of, or that is a crop of it. Joins never chain."""
    near = graph.indices[:, :CROP_CANDIDATES]
    close = graph.squared[:, :CROP_CANDIDATES] < CROP_SHARE * graph.squared[:, -1:]
    rows, places = np.nonzero(close & ordinary[:, None] & ordinary[near])
    pairs = np.unique(np.sort(originals[np.c_[rows, near[rows, places]]]), axis=0)
    pairs = pairs[pairs[:, 0] != pairs[:, 1]]
    leaders, leading = np.arange(len(originals)), set[int]()
    for a, b in pairs[
        _test_pairs(partial(are_crops, images), pairs[:, 0], pairs[:, 1], 4096)
    ].tolist():
        a, b = (b, a) if b in leading else (a, b)
        if leaders[a] == a and leaders[b] == b and b not in leading:
            leaders[b] = a
            leading.add(a)
    return leaders[originals]


def _originals(graph: Graph, copies: Mask, same: PairTest) -> Indices:
    """Divide the components of the `copies` edges into clumps, each the `same` as one original.

    A component alone will not do: small steps can join pictures that are nothing alike.
    """
    m = len(copies)
    components = _components(graph, copies)
    votes = np.bincount(graph.indices[copies], minlength=m)
    waiting = np.lexsort((-votes, components))
    originals = np.arange(m)
    for _ in range(MAX_VARIANTS):
        _, first, group = np.unique(components[waiting], return_index=True, return_inverse=True)
        leaders = waiting[first][group]
        waiting, leaders = waiting[waiting != leaders], leaders[waiting != leaders]
        joined = _test_pairs(same, waiting, leaders)
        originals[waiting[joined]] = leaders[joined]
        waiting = waiting[~joined]
    return originals


def _placeholders(originals: Indices, families: Indices, shown: Mask) -> Mask:
    """Of the `shown` images, those in a flood of one picture or of a few variants of it."""
    m = len(originals)
    copies = np.bincount(originals[shown], minlength=m)
    images = np.bincount(families[shown], minlength=m)
    variants = np.bincount(families[copies > 0], minlength=m)
    repetitive = (variants <= MAX_VARIANTS) & (images >= MIN_REPEATS * variants)
    # A repetitive family counts as one picture.
    pictures = np.where(repetitive[families], m + families, originals)
    sizes = np.bincount(pictures[shown], minlength=2 * m)
    return sizes[pictures] > FLOOD * _usual_size(sizes[sizes > 0])


def _usual_size(sizes: Indices) -> float:
    """How often the median image's picture occurs, leaving out the few largest floods.

    It is 1 unless most pictures are repeated, and then repetition marks no placeholder.
    """
    rest = np.sort(sizes)[: len(sizes) - min(FLOOD, len(sizes) // 2)]
    return float(np.median(np.repeat(rest, rest)))


def _worn_copies(
    graph: Graph, thumbnails: Thumbnails, placeholders: Mask, originals: Indices
) -> Mask:
    """The clumps that lie next to a placeholder and roughly match it."""
    candidates = placeholders[graph.indices] & ~placeholders[:, None]
    worn = _test_edges(partial(thumbnails.match, slack=WORN), graph, candidates).any(axis=1)
    return np.isin(originals, originals[worn])


def _components(graph: Graph, edges: Mask) -> Indices:
    m = len(edges)
    ends = (np.nonzero(edges)[0], graph.indices[edges])
    return connected_components(coo_array((edges[edges], ends), (m, m)), directed=False)[1]


def _test_edges(test: PairTest, graph: Graph, edges: Mask) -> Mask:
    """Those of the m x k `edges` whose two ends pass `test`."""
    passed = np.zeros_like(edges)
    passed[edges] = _test_pairs(test, np.nonzero(edges)[0], graph.indices[edges])
    return passed


def _test_pairs(test: PairTest, a: Indices, b: Indices, width: int = 1024) -> Mask:
    found = np.empty(len(a), bool)
    for rows in blocks(len(a), width):
        found[rows] = test(a[rows], b[rows])
    return found
