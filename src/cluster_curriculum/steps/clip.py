"""CLIP for the steps that use it. It is loaded only for what the cache lacks."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from cluster_curriculum.arrays import ID, Floats, Ids, Indices
from cluster_curriculum.data.images import content_key
from cluster_curriculum.progress import progress
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import Pictures, Workspace
from cluster_curriculum.store import files
from cluster_curriculum.store.cache import Cache
from cluster_curriculum.words.reading import Reader

if TYPE_CHECKING:
    from cluster_curriculum.words.clip import Clip

DIMENSION = 512


def reader(pictures: Pictures, settings: Config, work: Workspace) -> Reader:
    space = f"clip-{files.fingerprint(work.version, settings.words.weights_digest())}"

    def cached(keys: Ids, compute: Callable[["Clip", Indices], Floats]) -> Floats:
        cache, rows = Cache(work.cache, space), np.empty((len(keys), DIMENSION), np.float32)
        if len(missing := np.flatnonzero(~cache.fill(keys, rows))):
            from cluster_curriculum.words.clip import load_clip

            rows[missing] = compute(load_clip(settings.words, settings.device), missing)
            cache.add(keys[missing], rows[missing])
        return rows

    def see(rows: Indices) -> Floats:
        def compute(clip: "Clip", missing: Indices) -> Floats:
            with progress("Words", len(missing)) as advance:
                return clip.see(pictures.stretched(clip.eye.size), rows[missing], advance)

        return cached(pictures.ids[rows], compute)

    def read(texts: Sequence[str]) -> Floats:
        keys = np.array([content_key(text.encode()) for text in texts], ID)
        return cached(keys, lambda clip, missing: clip.read([texts[at] for at in missing]))

    return Reader(see, read)
