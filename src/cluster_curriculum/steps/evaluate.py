"""One model's scores, and a grid of its samples."""

import logging
from functools import partial

import numpy as np
import torch

from cluster_curriculum import models, pixels
from cluster_curriculum.arrays import Indices
from cluster_curriculum.backbones import load_backbone
from cluster_curriculum.curriculum.selection import Scores
from cluster_curriculum.devices import if_out_of_memory, pick_device
from cluster_curriculum.metrics import memorisation
from cluster_curriculum.metrics.sets import ImageSet, coverage, distance
from cluster_curriculum.report.pictures import grid_png
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Evaluated,
    Features,
    Images,
    Order,
    Stage,
    Trained,
    Workspace,
)
from cluster_curriculum.store import files

log = logging.getLogger(__name__)

GRID_IMAGES = 64


def evaluate(
    trained: Trained,
    stage: Stage,
    order: Order,
    images: Images,
    features: Features,
    clean: Images | None,
    clean_features: Features | None,
    settings: Config,
    work: Workspace,
) -> Evaluated:
    """All models are also held against one common reference: the clean set, or the kept images."""
    if trained.model is None:
        return Evaluated(folder=work.out, scores=Scores(stage.size))
    metric, subset, device = (
        settings.metric,
        np.load(stage / "subset.npy"),
        pick_device(settings.device),
    )
    with if_out_of_memory("Lower metric.samples, or set device=cpu."):
        model = models.trainer().load(trained / trained.model, settings.device)
        draw = partial(model.draw, seed=settings.seed)
        samples = torch.cat(list(draw(memorisation.SAMPLES)))
        files.write_bytes(work.out / "samples.png", grid_png(samples[:GRID_IMAGES].cpu().numpy()))
        side = min(model.resolution, memorisation.RESOLUTION)
        copied = memorisation.copied_share(
            pixels.resize(samples, side), lambda: pixels.chunks(images.pixels, subset, side, device)
        )
        fake = ImageSet.of_batches(draw, metric.samples, load_backbone(metric, device))
        if clean and clean_features:
            common = real_images(clean, clean_features, settings)
        else:
            common = real_images(images, features, settings, order.rows[: order.main_size])
        score = common_score = distance(metric.distance, common, fake)
        rows = subset if metric.reference == "own" else np.sort(order.rows)
        if not clean and not np.array_equal(rows, np.sort(order.rows[: order.main_size])):
            score = distance(metric.distance, real_images(images, features, settings, rows), fake)
        scores = Scores(stage.size, score, common_score, **coverage(common, fake), copied=copied)
    note = f" (left out: {scores.left_out})" if scores.left_out else ""
    if common_score != score:
        note = f", and {common_score:.4g} against the kept images{note}"
    log.info("%s images: %s %.4g%s", f"{stage.size:,}", metric.name, score, note)
    return Evaluated(folder=work.out, scores=scores)


def real_images(
    images: Images, features: Features, settings: Config, rows: Indices | None = None
) -> ImageSet:
    """Some rows of the images, or all of them."""
    rows = np.arange(len(images.ids)) if rows is None else rows
    device = pick_device(settings.device)
    return ImageSet.of_rows(images.pixels, features.rows, rows, settings.gan.resolution, device)
