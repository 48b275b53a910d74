"""The sliced Wasserstein distance between image patches (Karras et al. 2018, section 5)."""

from collections.abc import Iterable, Iterator
from functools import partial

import torch
import torch.nn.functional as F
from torch import Tensor

MAX_IMAGES = 8192
PATCH = 7
PATCHES = 1 << 16
DIRECTIONS = 256
COARSEST = 16
BATCH_PIXELS = 1 << 20


def patches(batches: Iterable[Tensor], images: int, count: int) -> list[Tensor]:
    """`count` random patches as rows, for each level of a Laplacian pyramid.

    The `images` come in batches of N x R x R x 3 uint8, and only one is held at a time.
    """
    places = torch.rand(2, count, generator=torch.Generator().manual_seed(0))
    owners, start, parts = torch.arange(count) * images // count, 0, []
    for whole in batches:
        for batch in whole.split(max(1, BATCH_PIXELS // whole.shape[1] ** 2)):
            here = (owners >= start) & (owners < start + len(batch))
            cut = partial(_cut, owners=owners[here] - start, places=places[:, here])
            parts.append(list(map(cut, _pyramid(batch))))
            start += len(batch)
    return [_standardised(torch.cat(level)) for level in zip(*parts, strict=True)]


def sliced_wasserstein(a: list[Tensor], b: list[Tensor]) -> float:
    """1000 x the mean over the levels of two sets' `patches`."""
    distances = [sliced_distance(x, y, DIRECTIONS) for x, y in zip(a, b, strict=True)]
    return 1000 * sum(distances) / len(distances)


def sliced_distance(a: Tensor, b: Tensor, directions: int) -> float:
    """The mean one-dimensional Wasserstein distance of two N x D sets along random directions."""
    axes = torch.randn(directions, a.shape[1], generator=torch.Generator().manual_seed(0))
    axes = F.normalize(axes).to(a.device)
    return float(((axes @ a.T).sort().values - (axes @ b.T).sort().values).abs().mean())


def _pyramid(images: Tensor) -> Iterator[Tensor]:
    level = images.permute(0, 3, 1, 2).float()
    while level.shape[-1] > COARSEST:
        coarse = _blur(level)[..., ::2, ::2]
        spread = torch.zeros_like(level)
        spread[..., ::2, ::2] = coarse
        yield level - 4 * _blur(spread)
        level = coarse
    yield level


def _blur(images: Tensor) -> Tensor:
    taps = images.new_tensor([1, 4, 6, 4, 1]) / 16
    kernel = taps.outer(taps).expand(3, 1, 5, 5)
    return F.conv2d(F.pad(images, (2, 2, 2, 2), mode="reflect"), kernel, groups=3)


def _cut(level: Tensor, owners: Tensor, places: Tensor) -> Tensor:
    side = min(PATCH, level.shape[-1])
    windows = level.unfold(2, side, 1).unfold(3, side, 1)
    y, x = (places * windows.shape[2]).long()
    return windows[owners, :, y, x]


def _standardised(patches: Tensor) -> Tensor:
    deviation, mean = torch.std_mean(patches, (0, 2, 3), keepdim=True)
    return ((patches - mean) / deviation.clamp(min=1e-6)).flatten(1)
