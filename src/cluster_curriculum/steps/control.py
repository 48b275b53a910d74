"""A stage outside the plan: the chosen subset again, all the images, or a random subset."""

import numpy as np

from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import Order, Stage, Trained, Workspace


def control(
    arm: str, chosen: Trained, kimg: float, order: Order, settings: Config, work: Workspace
) -> Stage:
    """`all` and `random` know nothing of the ranking: they hold its defects, and no subjects."""
    rows, subjects = order.everything, None
    if arm == "random":
        rows = np.random.default_rng(settings.seed).choice(rows, chosen.size, replace=False)
    elif arm == "chosen":
        rows = order.rows[: chosen.size]
        subjects = order.subjects if settings.gan.conditional else None
    return Stage.write(work.out, rows, rows, kimg, settings.seed, subjects)
