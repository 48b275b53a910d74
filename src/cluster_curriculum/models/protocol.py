"""What a kind of model must do."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from cluster_curriculum.arrays import Indices, Pixels
from cluster_curriculum.settings.schema import Config

if TYPE_CHECKING:
    import torch

Losses = list[dict[str, float]]
"""Rows of `images` (shown so far) and any `NAME_loss`. DVC plots the last column."""

Draw = Callable[[int], "Iterator[torch.Tensor]"]
"""Gives so many images, in batches of N x R x R x 3 uint8."""


@dataclass(frozen=True)
class Training:
    images: Pixels
    rows: Indices
    parent: Path | None
    """The `Fitted.state` to go on from, or a model's file."""
    kimg: float
    seed: tuple[int, int]
    """For the first weights, and for what tells the stages of one chain apart."""
    label: str
    checkpoints: Path
    """A folder that outlives a kill."""
    on_checkpoint: Callable[[Path, Losses], None]
    """To be called with each file that training can resume from."""
    watch: Callable[[int, Draw], None] = lambda *_: None
    """To be called often, with the number of images shown and the model as it stands."""
    subjects: Mapping[str, float] = field(default_factory=dict)
    """The share of each that the model is to draw. Empty if it is not to tell them apart."""
    subject_of: Indices | None = None
    """For each of `rows`, its place in `subjects`."""
    done: float = 0
    """The kimg that `parent` had in this run."""


@dataclass(frozen=True)
class Fitted:
    model: str | None
    """The name of the file that `load` opens. None if training diverged."""
    state: str | None
    """The name of the file that a later stage goes on from, if one can."""
    losses: Losses
    seconds: float
    diverged: str | None


@dataclass(frozen=True)
class Cost:
    """Of all the training of a job."""

    seconds: float
    drawing: float
    """Seconds for each image that is drawn."""
    memory: float
    """Bytes, on the device."""
    disk: float
    """Bytes for each model."""


class Model(Protocol):
    def draw(self, count: int, seed: int) -> "Iterator[torch.Tensor]":
        """Batches of N x R x R x 3 uint8."""


@runtime_checkable
class LatentModel(Model, Protocol):
    """A torch module that makes an image of `latent` standard normal values."""

    latent: int
    subjects: dict[str, float]

    @property
    def resolution(self) -> int: ...

    def images(self, z: "torch.Tensor") -> "torch.Tensor": ...

    def steered(self, subject: str | None, truncation: float) -> "LatentModel": ...

    def walk(self, stops: int, frames: int, seed: int) -> "Iterator[torch.Tensor]": ...


class Trainer(Protocol):
    """A module will do."""

    def fit(self, training: Training, settings: Config, out: Path) -> Fitted: ...

    def load(self, path: Path, device: str = "cpu") -> Model: ...

    def check(self, settings: Config, parent: Path | None) -> None:
        """Raise a UserError if it cannot train with these settings, or go on from `parent`."""

    def cost(self, settings: Config, first: int, later_kimg: float, shown: float) -> Cost | None:
        """An estimate for so many models from scratch, and so much more training of grown ones.

        The first has had `shown` kimg already.
        """
