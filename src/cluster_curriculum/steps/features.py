"""A backbone's features of many images, through the cache."""

from collections.abc import Iterator

import numpy as np

from cluster_curriculum import pixels
from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.backbones import NATIVE_SIZES, load_backbone, unrelated_cosine
from cluster_curriculum.backbones.backbone import Backbone
from cluster_curriculum.devices import if_out_of_memory, pick_device
from cluster_curriculum.errors import UserError
from cluster_curriculum.progress import progress
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import Images, Pictures, Workspace
from cluster_curriculum.store import files
from cluster_curriculum.store.cache import Cache

BLOCK_BATCHES = 64
"""Features reach the cache after this many batches, which is the most that a kill can cost."""


def extract(images: Images, backbone: Backbone, resolution: int, work: Workspace) -> str:
    """Writes the files of `Features`, of the images at `resolution`. Gives their recipe."""
    cache = _cache(backbone, resolution, work)
    if work.shared:
        missing = np.flatnonzero(cache.places(images.ids)[0]["size"] == 0)
        images.fetch(missing)
        for _ in features(images, missing, backbone, resolution, work):
            pass
        places, shards = _cache(backbone, resolution, work).places(images.ids)
        if not places["size"].all():
            raise UserError(f"The features could not be stored in {work.cache}. Try again.")
        files.save_array(work.out / "places.npy", places)
        files.write_json(work.out / "shards.json", {"shards": shards})
    else:
        found = features(images, np.arange(count := len(images.ids)), backbone, resolution, work)
        parts = (block.tobytes() for block in found)
        files.write_array(work.out / "features.npy", np.float32, (count, backbone.dimension), parts)
    return _recipe(backbone, resolution, work)


def features(
    images: Images, rows: Indices, backbone: Backbone, resolution: int, work: Workspace
) -> Iterator[Floats]:
    """Of these rows, a block at a time. Only what the cache lacks is computed."""
    cache, size = _cache(backbone, resolution, work), max(BLOCK_BATCHES * backbone.batch, 1024)
    with (
        progress("Features", len(rows)) as advance,
        if_out_of_memory("Free some of it, or set device=cpu."),
    ):
        for some in (rows[start : start + size] for start in range(0, len(rows), size)):
            ids, block = images.ids[some], np.empty((len(some), backbone.dimension), np.float32)
            missing = np.flatnonzero(~cache.fill(ids, block))
            if len(missing):
                chunks = pixels.chunks(
                    images.pixels, some[missing], resolution, backbone.device, backbone.batch
                )
                block[missing] = backbone.features(chunks, advance)
                cache.add(ids[missing], block[missing])
            advance(len(ids) - len(missing))
            yield block


def at_native_size(
    pictures: Pictures, rows: Indices, settings: Config, work: Workspace
) -> tuple[Floats, float]:
    """The ranking's features of a few, at the network's own size, and their `unrelated_cosine`."""
    name, size = settings.features.backbone, NATIVE_SIZES[settings.features.backbone]
    config = settings.features.model_copy(update={"resolution": size})
    backbone = load_backbone(config, pick_device(settings.device))
    pictures.fetch(rows)
    found = features(pictures.squares(size), rows, backbone, size, work)
    return np.concatenate(list(found)), unrelated_cosine(name, size)


def _recipe(backbone: Backbone, resolution: int, work: Workspace) -> str:
    return files.fingerprint(work.version, backbone.recipe, resolution)


def _cache(backbone: Backbone, resolution: int, work: Workspace) -> Cache:
    return Cache(work.cache, f"features-{_recipe(backbone, resolution, work)}")
