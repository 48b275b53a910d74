"""The size of each stage, and the images that it trains on."""

import numpy as np

from cluster_curriculum.arrays import Indices
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.schema import CurriculumConfig

MIN_IMAGES = 16
"""No stage is smaller. Fewer images have no spread to score a model against."""


def require_enough(count: int) -> None:
    if count < MIN_IMAGES:
        raise UserError(
            f"Training needs at least {MIN_IMAGES} different images, and there are {count} "
            "(not counting copies, defects, unreadable files and images that are not wanted)."
        )


def stage_sizes(
    config: CurriculumConfig, count: int, critical: int, cut: int, beyond_cut: bool
) -> list[int]:
    """Rising sizes for `count` ranked images, of which `cut` are kept.

    `critical` is the percolation critical size. Evenly spaced stages end at the cut. If they may
    go beyond it they end at `count`, and the nearest one moves onto the cut.
    """
    require_enough(count)
    first = critical if config.start_at_critical else None
    if config.base and config.increment:
        if (first or config.base) > count:
            raise UserError(
                f"curriculum.base is {config.base:,}, but there are only {count:,} images. Lower "
                "curriculum.base and curriculum.increment, or set curriculum.stages in their place."
            )
        sizes = [*range(first or config.base, count, config.increment), count]
    elif config.shares:
        sizes = [round(share * count) for share in config.shares]
        sizes = [max(size, first) for size in [first, *sizes]] if first else sizes
    else:
        last = count if beyond_cut else cut
        spaced = np.linspace(last, min(first or config.first_share * cut, last), config.stages)
        sizes = [round(size) for size in spaced[::-1]]
        if (inner := range(1, len(sizes) - 1)) and sizes[0] < cut < last:
            sizes[min(inner, key=lambda index: abs(sizes[index] - cut))] = cut
    return sorted({min(max(size, MIN_IMAGES), count) for size in sizes})


def active_set(order: Indices, before: int, size: int, limit: int | None, seed: int) -> Indices:
    """Algorithm 2, lines 14-15: the new slice `order[before:size]`, and a random sample of the
    earlier images to fill the set up to `limit`. By default all of them stay: budgets count images
    shown, so a smaller set saves nothing, and it overweights the slice, which is least typical.
    """
    new = order[before:size]
    earlier = min(before, max(limit - len(new), 0)) if limit else before
    history = np.random.default_rng((seed, size)).choice(order[:before], earlier, replace=False)
    return np.concatenate([history, new])
