"""The training that all branches share: on the kept images."""

from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import Order, Stage, Workspace


def cut(order: Order, settings: Config, work: Workspace) -> Stage:
    """Under any other algorithm it has no length."""
    kimg = settings.gan.kimg * (settings.curriculum.algorithm == "branch")
    subjects = order.subjects if settings.gan.conditional else None
    return Stage.write(work.out, order.kept, order.kept, kimg, settings.seed, subjects)
