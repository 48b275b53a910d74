"""Score: every metric between two sets of images."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from cluster_curriculum.backbones import load_backbone
from cluster_curriculum.config import Config
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.devices import pick_device
from cluster_curriculum.errors import UserError
from cluster_curriculum.metrics.sets import ImageSet, coverage, distance
from cluster_curriculum.steps.features import features_into, load_features
from cluster_curriculum.steps.folder import RunFolder
from cluster_curriculum.steps.ingest import pack_into
from cluster_curriculum.steps.job import Job


def score(real: str, fake: str, config: Config) -> dict[str, float]:
    """Both sets are compared at `gan.resolution`, so a model's samples are taken as they are."""
    data = config.data.model_copy(update={"resolution": config.gan.resolution})
    config = config.model_copy(update={"data": data})
    load_backbone(config.metric, pick_device(config.device))
    with TemporaryDirectory() as scratch:
        job = Job(RunFolder(Path(scratch)), config)
        sets = _image_set(job, "real", real), _image_set(job, "fake", fake)
        distances = {
            config.metric.model_copy(update={"distance": kind}).name: distance(kind, *sets)
            for kind in ("frechet", "kid", "swd")
        }
        return distances | coverage(*sets)


def _image_set(job: Job, slot: str, images: str) -> ImageSet:
    packed, resolution = pack_into(job, slot, images), job.config.gan.resolution
    pack, device = Pack(packed.folder), pick_device(job.config.device)
    if len(pack) < 2:
        raise UserError(f"A distance needs at least 2 different images, and {images} has 1.")
    features = features_into(job, f"{slot}/features", packed, job.config.metric, resolution)
    rows = np.arange(len(pack))
    return ImageSet.of_rows(pack.images, load_features(features), rows, resolution, device)
