"""Precision and recall (Kynkaanniemi et al. 2019): how real the samples are, and how varied."""

import torch
from torch import Tensor

NEIGHBOURS = 3
MAX_POINTS = 10_000


def precision_recall(real: Tensor, fake: Tensor, device: torch.device) -> tuple[float, float]:
    """The share of each set that lies within the other's 3-nearest-neighbour balls."""
    real, fake = _thin(real).to(device), _thin(fake).to(device)
    across = torch.cdist(real, fake)
    precision = (across <= _radii(real)[:, None]).any(0).double().mean()
    recall = (across <= _radii(fake)[None, :]).any(1).double().mean()
    return float(precision), float(recall)


def _radii(points: Tensor) -> Tensor:
    nearest = torch.cdist(points, points).topk(min(NEIGHBOURS + 1, len(points)), largest=False)
    return nearest.values[:, -1]


def _thin(points: Tensor) -> Tensor:
    return points[torch.linspace(0, len(points) - 1, min(len(points), MAX_POINTS)).long()]
