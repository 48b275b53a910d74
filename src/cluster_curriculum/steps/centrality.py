"""The ranking before marks, kept apart so that new marks do not recompute it."""

import logging

from cluster_curriculum.ranking.order import rank_images
from cluster_curriculum.ranking.search import on_device
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Central,
    Features,
    Pictures,
    Workspace,
)
from cluster_curriculum.store import files

log = logging.getLogger(__name__)


def centrality(
    pictures: Pictures, features: Features, settings: Config, work: Workspace
) -> Central:
    log.info("Ranking by centrality.")
    with on_device(settings.device):
        found = rank_images(features.rows, pictures.stretched(32), settings.ranking, settings.seed)
    for name in ("scores", "clumps", "demoted"):
        files.save_array(work.out / f"{name}.npy", getattr(found, name))
    return Central(
        folder=work.out,
        clumps=int(found.clumps.max()) + 1,
        demoted=int(found.demoted.sum()),
        closed_classes=found.closed_classes,
    )
