"""Whether a generator copies its training images. A copier would win any distance to them."""

from collections.abc import Callable, Iterable

import torch
from torch import Tensor

RESOLUTION = 32
SAMPLES = 512
CLOSENESS = 0.5
"""An honest sample is about as far from a training image as its neighbours are, and a blurry
one 0.7 times as far. Only a copy comes within half."""
SAME_PICTURE = 0.15
"""Training images within this share of the usual distance between them are near-duplicates."""


def copied_share(samples: Tensor, training: Callable[[], Iterable[Tensor]]) -> float:
    """The share of samples that lie far closer to a training image, or to its mirror image, than
    the nearest other picture does. `training` gives chunks of N x R x R x 3 pixels.
    """
    queries = torch.cat([samples, samples.flip(2)])
    matches = torch.empty_like(queries)
    nearest, spacing = torch.full((2, len(queries)), torch.inf, device=queries.device)
    for chunk in training():
        closest, index = _distances(queries, chunk).min(1)
        matches[closest < nearest] = chunk[index[closest < nearest]]
        nearest = nearest.minimum(closest)
    same = SAME_PICTURE * _distances(matches, next(iter(training()))).mean(1, keepdim=True)
    for chunk in training():
        apart = _distances(matches, chunk)
        spacing = spacing.minimum(apart.where(apart > same, torch.inf).amin(1))
    return float((nearest < CLOSENESS * spacing).view(2, -1).any(0).float().mean())


def _distances(a: Tensor, b: Tensor) -> Tensor:
    return torch.cdist(a.flatten(1).float() - 128, b.flatten(1).float() - 128)
