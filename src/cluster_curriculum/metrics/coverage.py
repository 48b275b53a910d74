"""Precision and recall (Kynkaanniemi et al. 2019): how real the samples are, and how varied."""

import torch
from torch import Tensor

NEIGHBOURS = 3
MAX_POINTS = 10_000


def precision_recall(real: Tensor, fake: Tensor, device: torch.device) -> tuple[float, float]:
    """The share of each set that lies within the other's 3-nearest-neighbour balls."""
    real, fake = thinned(real).to(device), thinned(fake).to(device)
    across = torch.cdist(real, fake)
    precision, recall = _covered(across.T, real), _covered(across, fake)
    return float(precision.double().mean()), float(recall.double().mean())


def matches(a: Tensor, b: Tensor, device: torch.device) -> tuple[Tensor, Tensor]:
    """For each of `b` the nearest of `a`; and for each of `a` whether it lies in a ball of `b`."""
    across = torch.cdist(a.to(device), b := b.to(device))
    return across.argmin(0).cpu(), _covered(across, b).cpu()


def _covered(distances: Tensor, points: Tensor) -> Tensor:
    """For each row of `distances` to the `points`, whether it is within the ball of one."""
    nearest = torch.cdist(points, points).topk(min(NEIGHBOURS + 1, len(points)), largest=False)
    return (distances <= nearest.values[:, -1]).any(1)


def thinned(points: Tensor) -> Tensor:
    return points[torch.linspace(0, len(points) - 1, min(len(points), MAX_POINTS)).long()]
