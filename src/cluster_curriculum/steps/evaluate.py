"""Evaluate: one model's scores, and a grid of its samples."""

import logging
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from cluster_curriculum import files
from cluster_curriculum.arrays import Indices
from cluster_curriculum.curriculum.selection import Scores
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.steps.features import load_features
from cluster_curriculum.steps.folder import GENERATOR, GRID, Output, Record
from cluster_curriculum.steps.job import Job
from cluster_curriculum.steps.plan import load_order
from cluster_curriculum.steps.train import content_of

if TYPE_CHECKING:
    from cluster_curriculum.metrics.sets import ImageSet

log = logging.getLogger(__name__)

GRID_IMAGES = 64


@dataclass(frozen=True)
class Reference:
    """Real images to score against: some rows of a pack, and that pack's metric features."""

    pack: Pack
    features: Output
    rows: Indices

    @cached_property
    def content(self) -> tuple[str, str]:
        return content_of(self.pack, self.rows), self.features["recipe"]

    def load(self, job: Job) -> "ImageSet":
        from cluster_curriculum.devices import pick_device
        from cluster_curriculum.metrics.sets import ImageSet

        resolution, device = job.config.gan.resolution, pick_device(job.config.device)
        features = load_features(self.features)
        return ImageSet.of_rows(self.pack.images, features, self.rows, resolution, device)


def evaluate(job: Job, index: int) -> Output:
    slot, trained = f"evaluate-{index}", job.folder.get(f"train-{index}")
    if not trained.record:
        return job.folder.make(slot, "spare", lambda _: {})
    return judge(job, slot, trained, load_order(job.folder)[: trained["size"]])


def scores_of(evaluated: Output) -> Scores:
    return Scores(**{name: evaluated[name] for name in Scores.__dataclass_fields__})


def among_images(job: Job, rows: Indices) -> Reference:
    return Reference(job.folder.pack(), job.folder.get("reference"), rows)


def common_reference(job: Job) -> Reference:
    """What all models are held against alike: the user's clean set, or else the main cluster."""
    if not job.config.metric.has_clean_set:
        return among_images(job, load_order(job.folder)[: job.folder.get("plan")["main_size"]])
    pack = Pack(job.folder.get("reference/clean").folder)
    return Reference(pack, job.folder.get("reference/clean_features"), np.arange(len(pack)))


def judge(job: Job, slot: str, trained: Output, curriculum: Indices) -> Output:
    """Score the model in `trained`, which stands for the images in `curriculum`."""
    metric = job.config.metric
    own, common = among_images(job, curriculum), common_reference(job)
    everything = among_images(job, load_order(job.folder))
    configured = {"own": own, "all": everything}.get(metric.reference, common)

    def work(folder: Path) -> Record:
        scores = Scores(len(curriculum))
        if not trained["diverged"]:
            scores = _measure(job, trained / GENERATOR, own, configured, common, folder)
            note = f" (left out: {scores.left_out})" if scores.left_out else ""
            if not metric.has_clean_set and scores.common_score != scores.score:
                note = f", and {scores.common_score:.4g} against the main cluster{note}"
            log.info("%s images: %s %.4g%s", f"{scores.size:,}", metric.name, scores.score, note)
        record = {**trained.record, **asdict(scores)}
        job.tracker.scored(trained, record, folder / GRID)
        return record

    contents = [reference.content for reference in (own, configured, common)]
    settings = metric.distance, metric.samples, job.config.seed
    return job.folder.make(slot, (trained.key, trained["weights"], contents, settings), work)


def _measure(
    job: Job, model: Path, own: Reference, configured: Reference, common: Reference, folder: Path
) -> Scores:
    import torch

    from cluster_curriculum import pixels
    from cluster_curriculum.backbones import load_backbone
    from cluster_curriculum.devices import if_out_of_memory, pick_device
    from cluster_curriculum.gan import sampling, storage
    from cluster_curriculum.metrics import memorisation
    from cluster_curriculum.metrics.models import samples_of
    from cluster_curriculum.metrics.sets import coverage, distance
    from cluster_curriculum.report.pictures import grid_png

    metric, device = job.config.metric, pick_device(job.config.device)
    with if_out_of_memory("Lower metric.samples, or set device=cpu."):
        generator = storage.load_generator(model).to(device)
        z = sampling.latents(generator, memorisation.SAMPLES, job.config.seed)
        samples = torch.cat(list(sampling.draw(generator, z)))
        files.write_bytes(folder / GRID, grid_png(samples[:GRID_IMAGES].cpu().numpy()))
        side = min(generator.resolution, memorisation.RESOLUTION)
        copied = memorisation.copied_share(
            pixels.shrink(samples, side),
            lambda: pixels.chunks(own.pack.images, np.sort(own.rows), side, device),
        )
        fake = samples_of(generator, load_backbone(metric, device), metric.samples, job.config.seed)
        shared = common.load(job)
        score = common_score = distance(metric.distance, shared, fake)
        if configured.content != common.content:
            score = distance(metric.distance, configured.load(job), fake)
        return Scores(len(own.rows), score, common_score, **coverage(shared, fake), copied=copied)
