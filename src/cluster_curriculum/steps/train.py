"""One stage's model."""

import logging

import numpy as np

from cluster_curriculum.models import Kind
from cluster_curriculum.models.protocol import Training
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Images,
    Stage,
    Trained,
    Workspace,
)
from cluster_curriculum.store import files

log = logging.getLogger(__name__)


def train(
    stage: Stage,
    images: Images,
    previous: Trained | None,
    kind: Kind,
    settings: Config,
    work: Workspace,
) -> Trained:
    parent = previous / previous.state if previous and previous.state else None
    done = previous.kimg if previous else 0
    images.fetch(shown := np.load(stage / "shown.npy"))
    training = Training(
        images.pixels,
        shown,
        parent,
        stage.kimg,
        (stage.seed, round(1000 * done)),
        f"Training on {stage.size:,} images",
        work.checkpoints,
        work.on_checkpoint,
        work.watch,
        stage.subjects,
        np.load(stage / "subject_of.npy") if stage.subjects else None,
        done,
    )
    fitted = kind.trainer.fit(training, settings, work.out)
    if fitted.diverged:
        log.warning("The model of %s images is left out: %s.", f"{stage.size:,}", fitted.diverged)
    columns = list(fitted.losses[0]) if fitted.losses else ["images"]
    files.write_csv(work.out / "plot.csv", columns, (list(row.values()) for row in fitted.losses))
    return Trained(
        folder=work.out,
        size=stage.size,
        kimg=done + (0 if fitted.diverged else stage.kimg),
        seconds=round(fitted.seconds, 1),
        diverged=fitted.diverged,
        model=fitted.model,
        state=fitted.state,
        weights=files.digest(work.out / fitted.state)[:16] if fitted.state else None,
    )
