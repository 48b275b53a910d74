"""Whether decoding keeps a GPU's backbone fed. A network that only waits stands for the GPU."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from benchmarks.harness import Row, timed
from cluster_curriculum import pixels
from cluster_curriculum.arrays import Floats
from cluster_curriculum.backbones.backbone import Backbone
from cluster_curriculum.data import demo
from cluster_curriculum.drivers import local
from cluster_curriculum.settings.schema import Config

SIDE, BATCH, COUNT, REPEATS = 224, 256, 500, 16
CPU = torch.device("cpu")


def waiting(seconds_an_image: float) -> Backbone:
    """As on a GPU, the pixels cost the CPU nothing once they are handed over."""

    def forward(batch: Tensor) -> Floats:
        time.sleep(seconds_an_image * len(batch))
        return np.zeros((len(batch), 1), np.float32)

    return Backbone(forward, BATCH, 1, SIDE, CPU)


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        (folder := Path(scratch, "images")).mkdir()
        for index, picture in enumerate(demo.pixels()[:COUNT]):
            Image.fromarray(picture).resize((400, 300)).save(folder / f"{index}.jpg")
        pack = local.ingest(str(folder), Path(scratch, "run"), Config()).pack
        every = np.tile(np.arange(len(pack)), REPEATS)

        def decoded() -> Iterator[Tensor]:
            return pixels.chunks(pack.stretched(SIDE), every, SIDE, CPU, BATCH)

        decoding = timed(lambda: sum(1 for _ in decoded()), repeats=2)[1]
        for name, slower in {"feed_fast_gpu": 0.5, "feed_even": 1, "feed_slow_gpu": 2}.items():
            backbone = waiting(slower * decoding / len(every))
            both = timed(partial(backbone.features, decoded()))[1]
            note = f"against the slower part; the backbone takes {slower:g}x the decoding's time"
            yield Row(name, both, max(slower, 1) * decoding, 0.9, note=note)
