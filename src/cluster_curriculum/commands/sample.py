"""Pictures from a model: single ones, a grid or a walk; and the model as ONNX."""

import difflib
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from cluster_curriculum import pixels
from cluster_curriculum.commands.locate import model_file
from cluster_curriculum.errors import UserError
from cluster_curriculum.models import Kind
from cluster_curriculum.models.protocol import LatentModel, Model
from cluster_curriculum.progress import progress
from cluster_curriculum.report.pictures import GRID_IMAGES, gif, grid_png, png
from cluster_curriculum.store import files

GRID_SIDE = 4096
"""The pictures of a grid shrink to keep it within so many pixels."""
STOPS = 8
FRAMES = 16
"""From one stop of a walk to the next."""


@dataclass(frozen=True)
class Sampling:
    """No file that is already in `out` is overwritten."""

    model: Model
    out: Path
    seed: int

    def pictures(self, count: int | None) -> int:
        count = count or GRID_IMAGES
        batches = (batch.cpu().numpy() for batch in self.model.draw(count, self.seed))
        with progress("Sampling", count) as advance:
            for index, image in enumerate(image for batch in batches for image in batch):
                path = self.out / f"seed{self.seed}-{index:06}.png"
                if not (path.exists() and np.array_equal(np.asarray(Image.open(path)), image)):
                    self._write(path.name, png(image))
                advance(1)
        return count

    def grid(self, count: int | None) -> Path:
        import torch

        count = count or GRID_IMAGES
        cell = max(GRID_SIDE // math.ceil(math.sqrt(count)), 1)
        batches = self.model.draw(count, self.seed)
        small = [pixels.resize(batch, min(batch.shape[1], cell)).cpu() for batch in batches]
        return self._write(f"seed{self.seed}-grid.png", grid_png(torch.cat(small), cell))

    def walk(self, count: int | None) -> Path:
        batches = _with_latents(self.model, "--walk").walk(count or STOPS, FRAMES, self.seed)
        frames = (frame for batch in batches for frame in batch.cpu().numpy())
        return self._write(f"seed{self.seed}-walk.gif", gif(frames))

    def onnx(self) -> Path:
        from cluster_curriculum.models.onnx_file import export

        return self._write("generator.onnx", export(_with_latents(self.model, "--onnx")))

    def _write(self, name: str, content: bytes) -> Path:
        if (path := self.out / name).exists() and path.read_bytes() != content:
            raise UserError(f"{path} is another picture or model. Choose another --out or --seed.")
        # Waiting for the disk takes longer than drawing a picture, which can be drawn again.
        with files.atomic(path, durable=False) as partial:
            partial.write_bytes(content)
        return path


@contextmanager
def opened(where: str, size: int | None, kind: Kind, device: str = "cpu") -> Iterator[Model]:
    with model_file(where, size) as path:
        yield kind.load(path, device)


def steered(model: Model, subject: str | None, truncation: float) -> Model:
    """One that draws only `subject`, and closer to the typical if `truncation` is under 1."""
    if not 0 <= truncation <= 1:
        raise UserError(f"truncation must be from 0 to 1, not {truncation}.")
    if subject is None and truncation == 1:
        return model
    model = _with_latents(model, "--subject" if subject else "--truncation")
    if subject is None or subject in model.subjects:
        return model.steered(subject, truncation)
    if not model.subjects:
        raise UserError("This model did not learn separate subjects. Leave out --subject.")
    typed, names = " ".join(subject.split()).casefold(), list(model.subjects)
    if len(same := [name for name in names if name.casefold() == typed]) == 1:
        return model.steered(same[0], truncation)
    known = ", ".join(difflib.get_close_matches(subject, names, 30, cutoff=0))
    raise UserError(f"This model has no subject {subject!r}. It knows: {known}.")


def _with_latents(model: Model, option: str) -> LatentModel:
    if not isinstance(model, LatentModel):
        raise UserError(f"{option} is for ProGAN's models, and this one is your own trainer's.")
    return model
