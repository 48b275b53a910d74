"""The features that rank the images, from the whole pictures."""

from collections.abc import Iterator

import numpy as np

from cluster_curriculum import pixels
from cluster_curriculum.backbones import Backbone, load_backbone
from cluster_curriculum.devices import if_out_of_memory, pick_device
from cluster_curriculum.progress import progress
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Features,
    Images,
    Pictures,
    Workspace,
)
from cluster_curriculum.store import files
from cluster_curriculum.store.cache import Cache

BLOCK_BATCHES = 64
"""Features reach the cache after this many batches, which is the most that a kill can cost."""


def embed(pictures: Pictures, settings: Config, work: Workspace) -> Features:
    backbone = load_backbone(settings.features, pick_device(settings.device))
    images = Images(pictures.stretched(backbone.size), pictures.ids, pictures.digest)
    return extract(images, backbone, backbone.size, work)


def extract(images: Images, backbone: Backbone, resolution: int, work: Workspace) -> Features:
    """Of the images at `resolution`. Only those that the cache lacks are computed."""
    recipe = files.fingerprint(work.version, backbone.recipe, resolution)
    cache, count = Cache(work.cache, f"features-{recipe}"), len(images.ids)

    def blocks() -> Iterator[bytes]:
        size = max(BLOCK_BATCHES * backbone.batch, 1024)
        for start in range(0, count, size):
            ids = images.ids[start : start + size]
            block = np.empty((len(ids), backbone.dimension), np.float32)
            missing = np.flatnonzero(~cache.fill(ids, block))
            if len(missing):
                chunks = pixels.chunks(images.pixels, start + missing, resolution, backbone.device)
                block[missing] = backbone.features(chunks, advance)
                cache.add(ids[missing], block[missing])
            advance(len(ids) - len(missing))
            yield block.tobytes()

    with (
        progress("Features", count) as advance,
        if_out_of_memory("Free some of it, or set device=cpu."),
    ):
        shape = count, backbone.dimension
        files.write_array(work.out / "features.npy", np.float32, shape, blocks())
    return Features(folder=work.out, recipe=recipe, dimension=backbone.dimension)
