"""Scoring a challenger and the champion afresh, against one reference."""

import logging
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
import torch.nn.functional as F
from mlflow.entities.model_registry import ModelVersion

from cluster_curriculum import files, pixels
from cluster_curriculum.arrays import Ids, Indices
from cluster_curriculum.backbones import load_backbone
from cluster_curriculum.config import DataConfig
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.devices import pick_device
from cluster_curriculum.errors import UserError
from cluster_curriculum.gan import storage
from cluster_curriculum.metrics.models import samples_of
from cluster_curriculum.metrics.sets import ImageSet, distance
from cluster_curriculum.steps.evaluate import common_reference
from cluster_curriculum.steps.folder import Record
from cluster_curriculum.steps.ingest import pack_into
from cluster_curriculum.steps.job import Job
from cluster_curriculum.tracking.model import download_generator
from cluster_curriculum.tracking.registry import ALIAS, Registry

log = logging.getLogger(__name__)

WAY_OUT = f"Set metric.reference to a clean set, or delete the alias '{ALIAS}' to start afresh."


@dataclass(frozen=True)
class Part:
    """Some rows of a pack."""

    pack: Pack
    rows: Indices

    @classmethod
    def of(cls, pack: Pack, ids: Ids) -> "Part":
        return cls(pack, np.flatnonzero(np.isin(pack.ids, ids)))

    @property
    def ids(self) -> Ids:
        return self.pack.ids[self.rows]


def contest(
    job: Job, registry: Registry, challenger: ModelVersion, champion: ModelVersion
) -> dict[str, float]:
    """Both models against one reference, under the challenger's metric and resolution."""
    if job.config.metric.has_clean_set:
        real, lost = common_reference(job).load(job), 0
    else:
        parts, lost = _union(job, _choice(job, challenger)[0], *_choice(job, champion))
        real = _image_set(job, parts)
    return {
        "challenger_score": _score(job, registry.location(challenger), real),
        "champion_score": _score(job, registry.location(champion), real),
        "reference_images": len(real.features),
        "reference_images_lost": lost,
    }


def _choice(job: Job, version: ModelVersion) -> tuple[Ids, Record]:
    """The subset that a version's run chose, and that run's result."""
    client, run, names = job.tracker.client, version.run_id, {"result.json", "subset.npy"}
    if not run or not names <= {item.path for item in client.list_artifacts(run)}:
        raise UserError(f"Version {version.version} has no run that names its subset. {WAY_OUT}")
    with TemporaryDirectory() as folder:
        result, subset = (client.download_artifacts(run, name, folder) for name in sorted(names))
        return np.load(subset), files.read_json(Path(result))


def _union(job: Job, ours: Ids, theirs: Ids, result: Record) -> tuple[list[Part], int]:
    """Both subsets with no image twice, and how many of the champion's are nowhere any more."""
    pack = job.folder.pack()
    former = Part.of(pack, theirs)
    if len(former.rows) < len(theirs):
        former = _recover(job, theirs, result)
    lost = len(theirs) - len(former.rows)
    if lost:
        log.warning("%d of the champion's images are gone from %s.", lost, result["data"]["origin"])
    return [Part.of(pack, ours), Part.of(former.pack, np.setdiff1d(former.ids, ours))], lost


def _recover(job: Job, ids: Ids, result: Record) -> Part:
    """The champion's subset from its own version of the data, at this job's resolution."""
    settings, origin = result["settings"], result["data"]["origin"]
    gan = job.config.gan.model_copy(update={"resolution": settings["gan"]["resolution"]})
    then = job.config.model_copy(update={"data": DataConfig(**settings["data"]), "gan": gan})
    try:
        before = Pack(pack_into(replace(job, config=then), "champion", origin).folder)
        now = Pack(pack_into(job, "champion", origin).folder)
    except UserError as error:
        raise UserError(f"The champion's images cannot be read. {error} {WAY_OUT}") from error
    # An id is a digest of pixels at one resolution. Only a file's key holds across resolutions.
    chosen = before.file_keys[Part.of(before, ids).rows]
    return Part(now, np.flatnonzero(np.isin(now.file_keys, chosen)))


def _image_set(job: Job, parts: list[Part]) -> ImageSet:
    side, device = job.config.gan.resolution, pick_device(job.config.device)
    path, rows = job.folder.root / "union.npy", np.arange(sum(len(part.rows) for part in parts))
    chunks = (
        chunk.numpy().tobytes()
        for part in parts
        for chunk in pixels.chunks(part.pack.images, part.rows, side, torch.device("cpu"))
    )
    files.write_array(path, np.uint8, (len(rows), side, side, 3), chunks)
    images, backbone = np.load(path, mmap_mode="r"), load_backbone(job.config.metric, device)
    features = backbone.features(pixels.chunks(images, rows, side, device))
    return ImageSet.of_rows(images, features, rows, side, device)


def _score(job: Job, location: str, real: ImageSet) -> float:
    metric, side = job.config.metric, job.config.gan.resolution
    folder = job.folder.root / files.fingerprint(location)
    path = download_generator(location, folder, job.tracker.uri)
    generator = storage.load_generator(path).to(real.device)
    if generator.resolution != side:
        # Scaling down is the box filter that the real images went through.
        mode = "area" if generator.resolution > side else "bilinear"
        generator.register_forward_hook(
            lambda _module, _inputs, images: F.interpolate(images.clamp(-1, 1), side, mode=mode)
        )
    backbone = load_backbone(metric, real.device)
    fake = samples_of(generator, backbone, metric.samples, job.config.seed)
    return distance(metric.distance, real, fake)
