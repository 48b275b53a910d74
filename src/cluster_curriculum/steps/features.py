"""A backbone's features of many images, through the cache."""

from collections.abc import Iterator

import numpy as np

from cluster_curriculum import pixels
from cluster_curriculum.backbones import Backbone
from cluster_curriculum.devices import if_out_of_memory
from cluster_curriculum.progress import progress
from cluster_curriculum.steps.outputs import (
    Images,
    Workspace,
)
from cluster_curriculum.store import files
from cluster_curriculum.store.cache import Cache

BLOCK_BATCHES = 64
"""Features reach the cache after this many batches, which is the most that a kill can cost."""


def extract(
    images: Images, backbone: Backbone, resolution: int, work: Workspace, name: str = "features"
) -> str:
    """Of the images at `resolution`, computing only what the cache lacks. Gives their recipe."""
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
        files.write_array(work.out / f"{name}.npy", np.float32, shape, blocks())
    return recipe
