"""A phrase's verdict on every image, from how well it fits the few that CLIP saw."""

import numpy as np
from sklearn.kernel_ridge import KernelRidge

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.guidance.space import Labels, Space, Spread
from cluster_curriculum.ranking.blocks import blocks
from cluster_curriculum.ranking.graph import unit_length

# In CLIP's logits, as `Reader.margins` gives them.
FITS = 1.5
"""The best matches must reach this, or the words match nothing."""
GAP = 2.5
"""Matches lie within this of the best, and what does not match this far below the typical one."""
MATCH = 0.5
"""No image below this counts among the typical matches."""
UNCLEAR = 0.5
"""Images this near the middle between the matches and the rest get no label."""
SURE = 0.4
"""The part of the way from the boundary to the usual match where doubt ends."""


def verdict(space: Space, spread: Spread, seen: Indices, margins: Floats) -> Floats | None:
    """The belief that each image matches, or None if none does.

    Kernel ridge regression takes out CLIP's noise. The seen images that are then clearly in or out
    become labels, and the boundary falls where the graph puts it.
    """
    ridge = KernelRidge(alpha=0.1, kernel="rbf", gamma=1.0)
    ridge.fit(unit_length(space.features[seen]), margins - margins.mean())
    parts = (space.features[rows] for rows in blocks(*space.features.shape))
    fitted = np.concatenate([ridge.predict(unit_length(part)) for part in parts]) + margins.mean()
    best = float(np.sort(fitted[seen])[-3:].mean())
    if best < FITS:
        return None
    good = (values := fitted[seen]) >= max(best - GAP, MATCH)
    typical = float(np.median(values[good]))
    middle = typical - GAP if good.all() else (typical + float(np.median(values[~good]))) / 2
    low = min(middle - UNCLEAR, typical - GAP)
    matches = good | (values >= middle + UNCLEAR)
    clear = matches | (values <= low)
    labels = Labels(seen[clear], matches[clear])
    if not labels.two_sided:
        return fitted - low
    return (2 * labels.scaled(spread(labels)) + labels.scaled(fitted)) / 3 / SURE
