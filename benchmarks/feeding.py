"""Whether decoding keeps a GPU's backbone fed. A network that only waits stands for the GPU."""

import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn

from benchmarks.harness import Row, timed
from cluster_curriculum import pixels
from cluster_curriculum.backbones import Backbone
from cluster_curriculum.data import demo
from cluster_curriculum.drivers import local
from cluster_curriculum.settings.schema import Config

SIDE, COUNT, REPEATS = 224, 500, 12
CPU = torch.device("cpu")


class Waiting(Backbone):
    """As on a GPU, the pixels cost the CPU nothing once they are handed over."""

    batch = 256

    def _forward(self, batch: Tensor) -> np.ndarray:
        return self.network(batch)


class Clock(nn.Module):
    seconds_an_image = 0.0

    def forward(self, batch: Tensor) -> np.ndarray:
        time.sleep(self.seconds_an_image * len(batch))
        return np.zeros((len(batch), 1), np.float32)


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        (folder := Path(scratch, "images")).mkdir()
        for index, picture in enumerate(demo.pixels()[:COUNT]):
            Image.fromarray(picture).resize((400, 300)).save(folder / f"{index}.jpg")
        pack = local.ingest(str(folder), Path(scratch, "run"), Config()).pack
        every, clock = np.tile(np.arange(len(pack)), REPEATS), Clock()

        def decoded() -> Iterator[Tensor]:
            return pixels.chunks(pack.stretched(SIDE), every, SIDE, CPU)

        decoding = timed(lambda: sum(1 for _ in decoded()), repeats=2)[1]
        for name, slower in {"feed_fast_gpu": 0.5, "feed_even": 1, "feed_slow_gpu": 2}.items():
            clock.seconds_an_image = slower * decoding / len(every)
            both = timed(lambda: Waiting(clock, 1, SIDE, CPU).features(decoded()))[1]
            note = f"against the slower part; the backbone takes {slower:g}x the decoding's time"
            yield Row(name, both, max(slower, 1) * decoding, 0.9, note=note)
