"""What is wrong with an image, whatever it shows."""

import numpy as np

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.ranking.reasons import Reason
from cluster_curriculum.ranking.records import Screened
from cluster_curriculum.settings.schema import DefectsConfig


def find_defects(
    screened: Screened,
    sizes: Indices,
    sharpness: Floats,
    watermarks: Floats,
    resolution: int,
    config: DefectsConfig,
) -> Indices:
    """Each image's `Reason`. `sizes` is m x 2, and `resolution` the side that is trained on."""
    found, usual = np.zeros(len(sizes), np.uint8), screened.eligible
    sides = np.sqrt(sizes.prod(axis=1, dtype=float))
    if config.watermark is not None:
        found[watermarks > config.watermark] = Reason.WATERMARK
    if config.blurry is not None:
        found[sharpness < config.blurry * np.median(sharpness[usual])] = Reason.BLURRY
    if config.small is not None:
        found[sides < min(config.small * np.median(sides[usual]), resolution)] = Reason.TOO_SMALL
    best = np.lexsort((-sharpness, -sides, found > 0, screened.originals))
    copies = np.delete(best, np.unique(screened.originals[best], return_index=True)[1])
    if config.copies:
        found[copies] = Reason.COPY
    if config.placeholders:
        found[copies[screened.flood[copies]]] = Reason.COPY
    if config.blank:
        found[screened.blank] = Reason.BLANK
    return found
