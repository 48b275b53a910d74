"""Algorithm 2 after the stage before, or Algorithm 1 when there is no model to go on from."""

from cluster_curriculum.curriculum.stages import active_set
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Order,
    Plan,
    Stage,
    Trained,
    Workspace,
)


def stage(
    order: Order,
    plan: Plan,
    index: int,
    previous: Trained | None,
    settings: Config,
    work: Workspace,
) -> Stage:
    config, seed, size = settings.curriculum, settings.seed, plan.sizes[index]
    subset = order.rows[:size]
    if previous is None or previous.state is None:
        return Stage.write(work.out, subset, subset, settings.gan.kimg, seed)
    shown = active_set(order.rows, previous.size, size, config.active_size, seed)
    return Stage.write(work.out, subset, shown, config.stage_kimg, seed)
