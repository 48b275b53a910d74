"""A trainer's whole state, and the last two copies of it on disk."""

import logging
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch
from torch import Tensor

from cluster_curriculum.models.progan import storage
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.progan.step import TrainingStep

log = logging.getLogger(__name__)

NEWEST = "checkpoint.safetensors"
PREVIOUS = "checkpoint-previous.safetensors"


@dataclass
class Position:
    """How far training has come."""

    phase: int = 0
    step: int = 0
    """Steps done in this phase."""
    images: int = 0
    seconds: float = 0.0
    losses: list[dict[str, float]] = field(default_factory=list)
    """`images`, `resolution`, `augmentation` and each network's mean loss, for each tick."""


def state(gan: Gan, step: TrainingStep) -> dict[str, Tensor]:
    tensors = {f"gan.{name}": tensor for name, tensor in gan.state_dict().items()}
    tensors["losses"] = step.losses
    for number, optimiser in enumerate(step.optimisers):
        for index, values in optimiser.state_dict()["state"].items():
            tensors |= {f"adam.{number}.{index}.{name}": value for name, value in values.items()}
    return {name: tensor.cpu() for name, tensor in tensors.items()}


def save(folder: Path, gan: Gan, step: TrainingStep, position: Position) -> Path:
    staged = folder / f"next-{NEWEST}"
    storage.save(staged, state(gan, step), asdict(position))
    if (folder / NEWEST).exists():
        (folder / NEWEST).replace(folder / PREVIOUS)
    return staged.replace(folder / NEWEST)


def load(folder: Path) -> tuple[dict[str, Tensor], Position] | None:
    """The newest checkpoint that is intact. A damaged one is removed."""
    for path in (folder / NEWEST, folder / PREVIOUS):
        if path.exists():
            try:
                tensors, record = storage.load(path)
            except storage.DamagedFile:
                log.warning("%s is damaged: going back to the state before it.", path)
                path.unlink()
            else:
                return tensors, Position(**record)
    return None


def restore(tensors: dict[str, Tensor], gan: Gan, step: TrainingStep) -> None:
    gan.load_state_dict(_under("gan.", tensors))
    step.losses.copy_(tensors["losses"])
    for number, optimiser in enumerate(step.optimisers):
        weights = (weight for group in optimiser.param_groups for weight in group["params"])
        for index, weight in enumerate(weights):
            for name, value in _under(f"adam.{number}.{index}.", tensors).items():
                # Moments take their weight's memory layout, which fused Adam relies on.
                like = value if name == "step" else weight
                optimiser.state[weight][name] = torch.empty_like(like, device=weight.device)
                optimiser.state[weight][name].copy_(value)


def _under(prefix: str, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    return {k.removeprefix(prefix): v for k, v in tensors.items() if k.startswith(prefix)}
