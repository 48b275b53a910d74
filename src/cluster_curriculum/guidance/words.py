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


def regressed(features: Floats, seen: Indices, margins: Floats) -> Floats:
    """The margins of all the images, by kernel ridge regression from those of the `seen` ones."""
    ridge = KernelRidge(alpha=0.1, kernel="rbf", gamma=1.0)
    ridge.fit(unit_length(features[seen]), margins - margins.mean())
    parts = (unit_length(features[rows]) for rows in blocks(*features.shape))
    return np.concatenate([ridge.predict(part) for part in parts]) + margins.mean()


def verdict(
    space: Space, spread: Spread, seen: Indices, margins: Floats, wanted: bool
) -> Floats | None:
    """The belief that each image matches, or None if none does.

    Regression takes out CLIP's noise. The seen images that are then clearly in or out
    become labels, and the boundary falls where the graph puts it.
    """
    fitted = regressed(space.features, seen, margins)
    best = float(np.sort(fitted[seen])[-3:].mean())
    if best < FITS:
        return None
    good = (values := fitted[seen]) >= max(best - GAP, MATCH)
    typical = float(np.median(values[good]))
    middle = typical - GAP if good.all() else (typical + float(np.median(values[~good]))) / 2
    # A broad word fits even its matches weakly, since narrower nouns are among its rivals. It
    # gets the benefit of that doubt only where that keeps images.
    low = min(middle - UNCLEAR, typical - GAP - wanted * max(GAP - typical, 0))
    matches = good | (values >= middle + UNCLEAR)
    clear = matches | (values <= low)
    labels = Labels(seen[clear], matches[clear])
    if not labels.two_sided:
        return fitted - low
    return (2 * labels.scaled(spread(labels)) + labels.scaled(fitted)) / 3 / SURE
