"""The user's two functions as a `Trainer`. docs/own-generator.md says what they are given."""

import pkgutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from cluster_curriculum.errors import UserError
from cluster_curriculum.models.protocol import Fitted, Training
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.store import files

if TYPE_CHECKING:
    import torch

MODEL = "generator.model"


def source(name: str) -> Path:
    """The file of its module."""
    with _looking_for(name):
        spec = find_spec(module := name.partition(":")[0])
        if not (spec and spec.origin):
            raise ModuleNotFoundError(f"No module named {module!r}")
    return Path(spec.origin)


@contextmanager
def _looking_for(name: str) -> Iterator[None]:
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        yield
    except (ImportError, AttributeError) as error:
        raise UserError(
            f"trainer: {name} cannot be used ({error}). It must be installed or under the current "
            "folder, and have the functions `train` and `draw`."
        ) from error


@dataclass(frozen=True)
class Subset:
    """A stage's images, read as they are asked for: by a number, a slice or an array of numbers."""

    training: Training
    side: int

    @property
    def shape(self) -> tuple[int, int, int, int]:
        return len(self), self.side, self.side, 3

    def __len__(self) -> int:
        return len(self.training.rows)

    def __getitem__(self, index: Any) -> NDArray[np.uint8]:
        import torch

        from cluster_curriculum import pixels

        rows = self.training.rows[np.asarray(index) if torch.is_tensor(index) else index]
        batch = pixels.load(self.training.images, rows.ravel(), self.side, torch.device("cpu"))
        return batch.numpy().reshape(*rows.shape, *self.shape[1:])


@dataclass(frozen=True)
class OwnModel:
    function: Callable[..., Any]
    path: Path
    device: "torch.device"

    def draw(self, count: int, seed: int) -> "Iterator[torch.Tensor]":
        import torch

        drawn, left = self.function(self.path, count, seed, str(self.device)), count
        for batch in map(torch.as_tensor, [drawn] if hasattr(drawn, "shape") else drawn):
            shape = tuple(batch.shape)
            if batch.dtype != torch.uint8 or shape[1:] != (*shape[1:2] * 2, 3):
                raise UserError(
                    f"Your `draw` must give N x R x R x 3 uint8, not {shape} {batch.dtype}."
                )
            yield batch[:left].to(self.device)
            if (left := left - len(batch)) <= 0:
                return
        raise UserError(f"The trainer's `draw` gave {count - left:,} of {count:,} images.")


@dataclass(frozen=True)
class OwnTrainer:
    train: Callable[..., Any]
    draw: Callable[..., Any]

    @classmethod
    def named(cls, name: str) -> Self:
        with _looking_for(name):
            found = pkgutil.resolve_name(name)
            return cls(found.train, found.draw)

    def fit(self, training: Training, settings: Config, out: Path) -> Fitted:
        from cluster_curriculum.devices import pick_device

        path, parent, start = out / MODEL, training.parent, time.monotonic()
        images, device = Subset(training, settings.gan.resolution), pick_device(settings.device)
        seed = int(np.random.default_rng(training.seed).integers(2**31))
        try:
            losses = self.train(images, path, parent, training.kimg, seed, str(device)) or {}
        except FloatingPointError as error:
            if parent:
                files.copy(parent, path)
            reason = str(error) or "the trainer gave up"
            return Fitted(None, MODEL if parent else None, [], time.monotonic() - start, reason)
        if not path.is_file():
            raise UserError("The trainer's `train` must write its model to the file `out`.")
        rows = [{"images": int(at), "training_loss": float(loss)} for at, loss in losses.items()]
        return Fitted(MODEL, MODEL, rows, time.monotonic() - start, None)

    def load(self, path: Path, device: str = "cpu") -> OwnModel:
        from cluster_curriculum.devices import pick_device

        return OwnModel(self.draw, path, pick_device(device))

    def check(self, settings: Config, parent: Path | None) -> None:
        if parent and parent.suffix != Path(MODEL).suffix:
            raise UserError("gan.start_from is a ProGAN, which your trainer cannot go on from.")

    def cost(self, settings: Config, first: int, later_kimg: float, shown: float) -> None:
        return None
