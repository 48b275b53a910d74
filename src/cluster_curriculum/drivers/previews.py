"""A grid of samples and a quick score, every so often while a model trains."""

import shutil
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np
import torch

from cluster_curriculum import pixels
from cluster_curriculum.arrays import Indices, Pixels
from cluster_curriculum.metrics import swd
from cluster_curriculum.models.protocol import Draw
from cluster_curriculum.report.pictures import GRID_IMAGES, grid_png
from cluster_curriculum.store import files

SAMPLES = 256
PATCHES = 4096
COLUMNS = "images", "swd"


@dataclass
class Previews:
    """The score is SWD, which needs no network, at the resolution that the model has reached."""

    folder: Path
    images: Pixels
    rows: Indices
    seconds: float
    send: Callable[[int, float, Path], None]
    last: float = field(default_factory=time.monotonic)

    def clear(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def __call__(self, shown: int, draw: Draw) -> None:
        if time.monotonic() - self.last < self.seconds:
            return
        samples = torch.cat(list(draw(SAMPLES)))
        grid, table = self.folder / f"{shown:09}.png", self.folder / "scores.csv"
        files.write_bytes(grid, grid_png(samples[:GRID_IMAGES]))
        rows = np.random.default_rng(0).permutation(self.rows)[:SAMPLES]
        real = partial(pixels.chunks, self.images, rows, samples.shape[1], samples.device)
        sets = swd.patches(real(), len(rows), PATCHES), swd.patches([samples], SAMPLES, PATCHES)
        score = swd.sliced_wasserstein(*sets)
        earlier = files.read_numbers(table) if table.exists() else []
        lines = [(int(row["images"]), row["swd"]) for row in earlier if row["images"] < shown]
        files.write_csv(table, COLUMNS, [*lines, (shown, score)])
        self.send(shown, score, grid)
        self.last = time.monotonic()
