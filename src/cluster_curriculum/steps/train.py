"""Train: one stage's ProGAN."""

import hashlib
import logging
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from cluster_curriculum import files
from cluster_curriculum.arrays import Indices
from cluster_curriculum.curriculum.stages import active_set
from cluster_curriculum.data import s3
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.gan import schedule
from cluster_curriculum.steps.folder import GENERATOR, NETWORKS, Output, Record
from cluster_curriculum.steps.job import Job
from cluster_curriculum.steps.plan import load_order

if TYPE_CHECKING:
    from cluster_curriculum.gan.checkpoints import Position

log = logging.getLogger(__name__)

LOSS_COLUMNS = ("images", "resolution", "discriminator", "generator")


@dataclass(frozen=True)
class Lesson:
    """One stretch of training."""

    size: int
    """How many images the model stands for: its curriculum."""
    rows: Indices
    """The images that it is shown now."""
    kimg: float
    seed: int
    parent: Output | None = None
    """The stage that it starts from, if not from scratch."""


def train(job: Job, index: int) -> Output:
    """A driver with more tasks than the plan has stages may call this for the spare ones too."""
    slot, sizes = f"train-{index}", job.folder.get("plan")["sizes"]
    if index >= len(sizes):
        return job.folder.make(slot, "spare", lambda _: {})
    chained = index > 0 and job.config.curriculum.algorithm == "active_set"
    previous = job.folder.get(f"train-{index - 1}") if chained else None
    return fit(job, slot, stage_lesson(job, index, previous, job.config.seed))


def stage_lesson(job: Job, index: int, previous: Output | None, seed: int) -> Lesson:
    """Algorithm 2 after `previous`, or Algorithm 1 when there is no good model to start from."""
    sizes, order = job.folder.get("plan")["sizes"], load_order(job.folder)
    size, config = sizes[index], job.config.curriculum
    if previous is None or not (previous / NETWORKS).exists():
        return Lesson(size, order[:size], job.config.gan.kimg, seed)
    rows = active_set(order, sizes[index - 1], size, config.active_size, seed)
    return Lesson(size, rows, config.stage_kimg, seed, previous)


def content_of(pack: Pack, rows: Indices) -> str:
    """A digest of which images these rows hold, whatever their order or names."""
    return hashlib.sha256(pack.ids[np.sort(rows)].tobytes()).hexdigest()


def fit(job: Job, slot: str, lesson: Lesson) -> Output:
    pack, parent = job.folder.pack(), lesson.parent
    settings = job.config.gan.model_dump(), lesson.size, lesson.kimg, lesson.seed
    reads = content_of(pack, lesson.rows), settings, parent and (parent["weights"], parent["kimg"])
    output = job.folder.make(slot, reads, lambda folder: _fit(job, slot, pack, lesson, folder))
    shutil.rmtree(job.folder.checkpoints(output.key), ignore_errors=True)
    return output


def remote_checkpoint(job: Job, key: str) -> str | None:
    """Where a pod's retry finds the checkpoint, when the cache is in S3."""
    return f"{job.cache}/checkpoints/{key}.safetensors" if s3.is_uri(job.cache) else None


def _fit(job: Job, slot: str, pack: Pack, lesson: Lesson, folder: Path) -> Record:
    from cluster_curriculum.devices import if_out_of_memory, pick_device
    from cluster_curriculum.gan import checkpoints, storage
    from cluster_curriculum.gan.networks import Gan
    from cluster_curriculum.gan.trainer import Diverged, Trainer

    config, parent = job.config.gan, lesson.parent
    gan = Gan(config.latent, schedule.widths(config), lesson.seed)
    if parent:
        gan.load_state_dict(storage.load(parent / NETWORKS)[0])
    phases = (schedule.fine_tune if parent else schedule.from_scratch)(config, lesson.kimg)
    checkpoint = job.folder.checkpoints(folder.name) / checkpoints.NEWEST
    unfinished = Output(slot, folder, {"size": lesson.size})
    trainer = Trainer(
        gan,
        pack.images,
        np.sort(lesson.rows),
        config,
        job.config.runtime,
        seed=(lesson.seed, lesson.size if parent else 0),
        folder=checkpoint.parent,
        on_checkpoint=_sharing(job, unfinished, checkpoint),
    )
    job.tracker.training(unfinished, [])
    diverged = None
    try:
        with if_out_of_memory():
            gan.to(pick_device(job.config.device))
            position = trainer.train(phases, f"Training on {lesson.size:,} images")
    except Diverged as error:
        position, diverged = error.position, str(error)
        log.warning("The stage of %s images is left out: %s.", f"{lesson.size:,}", error)
        if checkpoint.exists():
            files.copy(checkpoint, folder / "last-good.safetensors")
        if parent:
            files.copy(parent / NETWORKS, folder / NETWORKS)
    else:
        storage.save_generator(folder / GENERATOR, gan.average)
        storage.save(folder / NETWORKS, gan.state_dict(), {})
    job.tracker.training(unfinished, position.losses)
    losses = ([tick[name] for name in LOSS_COLUMNS] for tick in position.losses)
    files.write_csv(folder / "plot.csv", LOSS_COLUMNS, losses)
    return {
        "size": lesson.size,
        "kimg": (parent["kimg"] if parent else 0) + (0 if diverged else lesson.kimg),
        "seconds": round(position.seconds, 1),
        "diverged": diverged,
        "weights": files.digest(folder / NETWORKS)[:16] if (folder / NETWORKS).exists() else None,
    }


def _sharing(job: Job, unfinished: Output, checkpoint: Path) -> "Callable[[Position], None]":
    """Fetch a checkpoint that another pod left, and give the hook that shares each new one."""
    remote = remote_checkpoint(job, unfinished.key)
    if remote and not checkpoint.exists():
        with _without_s3():
            s3.download(remote, checkpoint)

    def share(position: "Position") -> None:
        if remote:
            with _without_s3():
                s3.upload(checkpoint, remote)
        job.tracker.training(unfinished, position.losses)

    return share


@contextmanager
def _without_s3() -> Iterator[None]:
    try:
        yield
    except s3.S3Error as error:
        log.warning("Training goes on with a local checkpoint only. %s", error)
