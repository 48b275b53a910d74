"""The verdict of words on every image, from how well they fit the few that CLIP saw."""

from collections.abc import Sequence

import numpy as np
from sklearn.kernel_ridge import KernelRidge

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.guidance.space import Labels, Spread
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


def matches_any(features: Floats, margins: Floats) -> bool:
    """Both are of the seen images alone."""
    return _best(regressed(features, np.arange(len(margins)), margins)) >= FITS


def verdict(spread: Spread, seen: Indices, phrases: Sequence[Floats], wanted: bool) -> Floats:
    """The belief that each image matches one of the phrases, given as `regressed` margins.

    The seen images that clearly match one, or clearly none, become labels, and the boundary falls
    where the graph puts it.
    """
    bars = [_bars(fitted[seen], wanted) for fitted in phrases]
    scaled = [(one - low) / (high - low) for one, (low, high) in zip(phrases, bars, strict=True)]
    fitted = np.max(scaled, axis=0)
    clear = seen[(fitted[seen] <= 0) | (fitted[seen] >= 1)]
    labels = Labels(clear, fitted[clear] > 0)
    if not labels.two_sided:
        return fitted / SURE
    return (2 * labels.scaled(spread(labels)) + labels.scaled(fitted)) / 3 / SURE


def _best(values: Floats) -> float:
    return float(np.sort(values)[-3:].mean())


def _bars(values: Floats, wanted: bool) -> tuple[float, float]:
    """The margin up to which an image surely does not match, and that from which it surely does."""
    good = values >= (bar := max(_best(values) - GAP, MATCH))
    typical = float(np.median(values[good]))
    middle = typical - GAP if good.all() else (typical + float(np.median(values[~good]))) / 2
    # A broad word fits even its matches weakly, since narrower nouns are among its rivals. It
    # gets the benefit of that doubt only where that keeps images.
    low = min(middle - UNCLEAR, typical - GAP - wanted * max(GAP - typical, 0))
    return low, max(min(bar, middle + UNCLEAR), low + UNCLEAR)
