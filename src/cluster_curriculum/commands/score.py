"""Every metric between two sets of images."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from cluster_curriculum.backbones import load_backbone
from cluster_curriculum.data.sources import open_source
from cluster_curriculum.devices import pick_device
from cluster_curriculum.metrics.sets import coverage, distance
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps import table
from cluster_curriculum.steps.evaluate import real_images
from cluster_curriculum.steps.ingest import ingest
from cluster_curriculum.steps.outputs import (
    Ingested,
    Workspace,
)
from cluster_curriculum.steps.reference import reference


def score(real: str, fake: str, config: Config) -> dict[str, float]:
    """Both sets are compared at `gan.resolution`, so a model's samples are taken as they are."""
    data = config.data.model_copy(update={"resolution": config.gan.resolution})
    config = config.model_copy(update={"data": data})
    load_backbone(config.metric, pick_device(config.device))
    with TemporaryDirectory() as scratch:
        sets = []
        for images in (pack(spec, config, Path(scratch)).images for spec in (real, fake)):
            features = reference(images, config, workspace("reference", config, Path(scratch)))
            sets.append(real_images(images, features, config))
        distances = {
            config.metric.model_copy(update={"distance": kind}).name: distance(kind, *sets)
            for kind in ("frechet", "kid", "swd")
        }
        return distances | coverage(*sets)


def pack(images: str, config: Config, scratch: Path) -> Ingested:
    work = workspace("ingest", config, scratch)
    with open_source(images, config.ingest, [work.cache]) as source:
        return ingest(replace(source, samples=True), config, work)


def workspace(step: str, config: Config, scratch: Path) -> Workspace:
    out = Path(mkdtemp(dir=scratch))
    return Workspace(out, config.runtime.cache_at(scratch), table.code_version(step))
