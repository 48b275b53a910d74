"""A stage's images and budget: short if it goes on from a model of this run, or else whole."""

from cluster_curriculum.curriculum.stages import active_set
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import Order, Plan, Stage, Trained, Workspace


def stage(
    order: Order,
    plan: Plan,
    index: int,
    previous: Trained | None,
    settings: Config,
    work: Workspace,
) -> Stage:
    config, seed, size = settings.curriculum, settings.seed, plan.sizes[index]
    subset = shown = order.rows[:size]
    kimg = config.stage_kimg if previous and previous.kimg else settings.gan.kimg
    if previous and previous.kimg and config.algorithm == "active_set":
        shown = active_set(order.rows, previous.size, size, config.active_size, seed)
    subjects = order.subjects if settings.gan.conditional else None
    return Stage.write(work.out, subset, shown, kimg, seed, subjects)
