"""One model's scores, and a grid of its samples."""

import logging
from collections.abc import Iterator
from functools import partial

import numpy as np
import torch
from torch import Tensor

from cluster_curriculum import pixels
from cluster_curriculum.arrays import Ids, Indices
from cluster_curriculum.backbones import load_backbone
from cluster_curriculum.curriculum.selection import Scores, SubjectScores
from cluster_curriculum.devices import if_out_of_memory, pick_device
from cluster_curriculum.metrics import memorisation
from cluster_curriculum.metrics.sets import ImageSet, coverage, distance, sampled
from cluster_curriculum.metrics.subjects import by_subject
from cluster_curriculum.models import Kind
from cluster_curriculum.models.protocol import Draw, Model
from cluster_curriculum.report.pictures import GRID_IMAGES, grid_png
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


def evaluate(
    trained: Trained,
    stage: Stage,
    order: Order,
    images: Images,
    features: Features,
    clean: Images | None,
    clean_features: Features | None,
    kind: Kind,
    settings: Config,
    work: Workspace,
) -> Evaluated:
    """All models are also held against one common reference: the clean set, or the kept images."""
    if trained.model is None:
        return Evaluated(folder=work.out, scores=Scores(stage.size))
    metric, subset = settings.metric, np.load(stage / "subset.npy")
    device, apart = pick_device(settings.device), partial(distance, metric.distance)
    with if_out_of_memory("Lower metric.samples, or set device=cpu."):
        model = kind.load(trained / trained.model, settings.device)
        draw = partial(drawn, model, settings)
        files.write_bytes(work.out / "samples.png", grid_png(torch.cat(list(draw(GRID_IMAGES)))))
        fake = ImageSet.of_batches(draw, metric.samples, load_backbone(metric, device))
        real = partial(real_images, images, features, settings)
        kept = common = real(order.kept)
        at_cut = np.array_equal(subset, np.sort(order.kept))
        judge = own = kept if at_cut else real(subset)
        if clean and clean_features:
            judge = common = real_images(clean, clean_features, settings)
        elif metric.reference == "all":
            judge = real(order.everything)
        common_score, covered, subjects = apart(common, fake), coverage(common, fake), []
        if labels := order.subjects:
            found = by_subject(
                metric.distance, kept, labels.of[sampled(order.kept)], labels.names, fake
            )
            subjects = [SubjectScores(*row) for row in found]
        scores = Scores(
            stage.size,
            score=common_score if judge is common else apart(judge, fake),
            common_score=common_score,
            copied=_copied(draw, images, subset, settings),
            contrast=0.0 if at_cut else apart(kept, own),
            subjects=subjects,
            precision=covered["precision"],
            recall=covered["recall"],
        )
    note = f" (left out: {scores.left_out})" if scores.left_out else ""
    log.info("The model of %s images scores %.4g%s.", f"{stage.size:,}", common_score, note)
    ids = clean.ids if clean else images.ids[order.kept]
    return Evaluated(folder=work.out, scores=scores, yardstick=_yardstick(ids, settings))


def _yardstick(reference: Ids, settings: Config) -> str:
    metric = settings.metric
    network = metric.backbone, metric.resolution, metric.weights_digest(), settings.gan.resolution
    digest = files.fingerprint(files.array_digest(np.sort(reference)), network)
    return f"{metric.samples}_vs_{digest[:6]}"


def drawn(model: Model, settings: Config, count: int) -> Iterator[Tensor]:
    """The samples that every model is scored on, at the run's resolution."""
    for batch in model.draw(count, settings.seed):
        yield pixels.resize(batch, settings.gan.resolution)


def _copied(draw: Draw, images: Images, subset: Indices, settings: Config) -> float:
    side = min(settings.gan.resolution, memorisation.RESOLUTION)
    samples = torch.cat([pixels.resize(batch, side) for batch in draw(memorisation.SAMPLES)])
    images.fetch(subset)
    training = partial(pixels.chunks, images.pixels, subset, side, samples.device)
    return memorisation.copied_share(samples, training)


def real_images(
    images: Images, features: Features, settings: Config, rows: Indices | None = None
) -> ImageSet:
    """Some rows of the images, or all of them."""
    rows = np.arange(len(images.ids)) if rows is None else rows
    device = pick_device(settings.device)
    return ImageSet.of_rows(images.pixels, features.at, rows, settings.gan.resolution, device)
