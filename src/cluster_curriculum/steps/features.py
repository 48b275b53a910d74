"""Embed and reference: the features that rank the images, and those that score against them."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from cluster_curriculum import files
from cluster_curriculum.arrays import Floats
from cluster_curriculum.cache import RowCache
from cluster_curriculum.config import FeaturesConfig, MetricConfig
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.errors import UserError
from cluster_curriculum.progress import progress
from cluster_curriculum.steps.folder import Output, Record
from cluster_curriculum.steps.ingest import pack_into
from cluster_curriculum.steps.job import Job

RECIPE = 1
"""Raise this when the same settings would give other features, or the cache would hide it."""
BLOCK_BATCHES = 64
"""Features reach the cache after this many batches, which is the most that a kill can cost."""


def embed(job: Job) -> Output:
    packed = job.folder.get("ingest")
    return features_into(job, "embed", packed, job.config.features, job.config.ingest.resolution)


def reference(job: Job) -> Output:
    """The real images as the metric sees them, at the GAN's resolution: once for all stages."""
    metric, resolution = job.config.metric, job.config.gan.resolution
    if metric.has_clean_set:
        clean = pack_into(job, "reference/clean", metric.reference)
        if clean["images"] < 2:
            raise UserError(f"metric.reference needs at least 2 images: {metric.reference} has 1.")
        features_into(job, "reference/clean_features", clean, metric, resolution)
    return features_into(job, "reference", job.folder.get("ingest"), metric, resolution)


def load_features(output: Output) -> Floats:
    """One row for each row of the pack, memory-mapped."""
    return np.load(output / "features.npy", mmap_mode="r")


def features_into(
    job: Job, slot: str, packed: Output, config: FeaturesConfig | MetricConfig, resolution: int
) -> Output:
    settings = config.model_dump(include={"backbone", "resolution", "precision"})
    recipe = files.fingerprint(RECIPE, settings, weights_digest(config), resolution)

    def work(folder: Path) -> Record:
        from cluster_curriculum import pixels
        from cluster_curriculum.backbones import load_backbone
        from cluster_curriculum.devices import if_out_of_memory, pick_device

        pack, device = Pack(packed.folder), pick_device(job.config.device)
        backbone = load_backbone(config, device)
        cache = RowCache(job.cache, f"features-{recipe}")

        def blocks() -> Iterator[bytes]:
            size = max(BLOCK_BATCHES * backbone.batch, 1024)
            for start in range(0, len(pack), size):
                ids = pack.ids[start : start + size]
                block = np.empty((len(ids), backbone.dimension), np.float32)
                missing = np.flatnonzero(~cache.fill(ids, block))
                if len(missing):
                    chunks = pixels.chunks(pack.images, start + missing, resolution, device)
                    block[missing] = backbone.features(chunks, advance)
                    cache.add(ids[missing], block[missing])
                advance(len(ids) - len(missing))
                yield block.tobytes()

        with (
            progress(f"Features ({config.backbone})", len(pack)) as advance,
            if_out_of_memory("Free some of it, or set device=cpu."),
        ):
            shape = len(pack), backbone.dimension
            files.write_array(folder / "features.npy", np.float32, shape, blocks())
        return {"recipe": recipe, "images": len(pack), "dimension": backbone.dimension}

    return job.folder.make(slot, (packed["digest"], recipe), work)


def weights_digest(config: FeaturesConfig | MetricConfig) -> str | None:
    """FID's weights are the same wherever they lie, since their checksum is verified."""
    if config.weights is None or config.backbone == "fid":
        return None
    if not Path(config.weights).is_file():
        section = "metric" if isinstance(config, MetricConfig) else "features"
        raise UserError(f"{section}.weights: there is no file at {config.weights}.")
    return files.digest(Path(config.weights))
