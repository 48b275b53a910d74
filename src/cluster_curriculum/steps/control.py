"""A stage with no curriculum, at the chosen model's budget: all the data, or a random subset."""

import numpy as np

from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Order,
    Stage,
    Trained,
    Workspace,
)


def control(arm: str, chosen: Trained, order: Order, settings: Config, work: Workspace) -> Stage:
    rows = np.sort(order.rows)
    if arm == "random":
        rows = np.random.default_rng(settings.seed).choice(rows, chosen.size, replace=False)
    return Stage.write(work.out, rows, rows, chosen.kimg, settings.seed)
