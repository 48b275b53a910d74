"""What a kind of model must do."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from cluster_curriculum.arrays import Indices, Pixels
from cluster_curriculum.settings.schema import Config

if TYPE_CHECKING:
    import torch

Losses = list[dict[str, float]]
"""Rows of `images` (shown so far) and any `NAME_loss`. DVC plots the last column."""


@dataclass(frozen=True)
class Training:
    images: Pixels
    rows: Indices
    parent: Path | None
    """The `Fitted.state` to go on from."""
    kimg: float
    seed: tuple[int, int]
    """For the first weights, and for what tells the stages of one chain apart."""
    label: str
    checkpoints: Path
    """A folder that outlives a kill."""
    on_checkpoint: Callable[[Path, Losses], None]
    """To be called with each file that training can resume from."""


@dataclass(frozen=True)
class Fitted:
    model: str | None
    """The name of the file that `load` opens. None if training diverged."""
    state: str | None
    """The name of the file that a later stage goes on from, if one can."""
    losses: Losses
    seconds: float
    diverged: str | None


class Model(Protocol):
    """Its images are batches of N x R x R x 3 uint8."""

    latent: int

    @property
    def resolution(self) -> int: ...

    def draw(self, count: int, seed: int) -> "Iterator[torch.Tensor]": ...

    def render(self, z: "torch.Tensor") -> "Iterator[torch.Tensor]":
        """The images of N x `latent` standard normal values."""


class Trainer(Protocol):
    """A module will do."""

    def fit(self, training: Training, settings: Config, out: Path) -> Fitted: ...

    def load(self, path: Path, device: str = "cpu") -> Model:
        """`path` is a model's file, or the folder that holds it."""

    def seconds(self, settings: Config, first: int, later: int) -> float:
        """An estimate for so many stages from scratch, and so many that go on from another."""
