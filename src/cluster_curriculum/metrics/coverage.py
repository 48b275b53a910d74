"""Precision and recall (Kynkaanniemi et al. 2019): how real the samples are, and how varied."""

import torch
from torch import Tensor

NEIGHBOURS = 3
MAX_POINTS = 10_000


def precision_recall(real: Tensor, fake: Tensor, device: torch.device) -> tuple[float, float]:
    """The share of each set that lies within the other's 3-nearest-neighbour balls."""
    real, fake = thinned(real), thinned(fake)
    covered = (matches(*pair, device)[1] for pair in ((fake, real), (real, fake)))
    precision, recall = (float(mask.double().mean()) for mask in covered)
    return precision, recall


def matches(a: Tensor, b: Tensor, device: torch.device) -> tuple[Tensor, Tensor]:
    """For each of `b` the nearest of `a`; and for each of `a` whether it lies in a ball of `b`."""
    a, b = a.to(device), b.to(device)
    nearest = torch.cdist(b, b).topk(min(NEIGHBOURS + 1, len(b)), largest=False)
    across = torch.cdist(a, b)
    return across.argmin(0).cpu(), (across <= nearest.values[:, -1]).any(1).cpu()


def thinned(points: Tensor) -> Tensor:
    return points[torch.linspace(0, len(points) - 1, min(len(points), MAX_POINTS)).long()]
