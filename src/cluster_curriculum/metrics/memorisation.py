"""Whether a generator copies its training images. A copier would win any distance to them."""

from collections.abc import Callable, Iterable

import torch
from torch import Tensor

RESOLUTION = 32
SAMPLES = 512
CLOSENESS = 0.5
"""An honest sample is about as far from a training image as its neighbours are, and a blurry
one 0.7 times as far. Only a copy comes within half."""


def copied_share(samples: Tensor, training: Callable[[], Iterable[Tensor]]) -> float:
    """The share of samples that lie far closer to a training image, or to its mirror image, than
    that image's own nearest neighbour does. `training` gives chunks of N x R x R x 3 pixels.
    """
    distances, matches = _nearest(torch.cat([samples, samples.flip(2)]), training(), rank=0)
    spacing, _ = _nearest(matches, training(), rank=1)
    return float((distances < CLOSENESS * spacing).view(2, -1).any(0).float().mean())


def _nearest(queries: Tensor, chunks: Iterable[Tensor], rank: int) -> tuple[Tensor, Tensor]:
    """Each query's distance to its neighbour of that rank, and its nearest image."""
    points = queries.flatten(1).float() - 128
    best = points.new_full((len(points), rank + 1), torch.inf)
    matches = torch.empty_like(queries)
    for chunk in chunks:
        distances = torch.cdist(points, chunk.flatten(1).float() - 128)
        closest, index = distances.min(1)
        closer = closest < best[:, 0]
        matches[closer] = chunk[index[closer]]
        best = torch.cat([best, distances], 1).topk(rank + 1, largest=False).values
    return best[:, rank], matches
