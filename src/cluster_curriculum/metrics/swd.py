"""The sliced Wasserstein distance between image patches (Karras et al. 2018, section 5)."""

from collections.abc import Iterator

import torch
import torch.nn.functional as F
from torch import Tensor

MAX_IMAGES = 8192
PATCH = 7
PATCHES = 1 << 16
DIRECTIONS = 256
COARSEST = 16


def sliced_wasserstein(a: Tensor, b: Tensor, device: torch.device) -> float:
    """1000 x the mean over a Laplacian pyramid's levels, for N x R x R x 3 uint8 images.

    Both sets give the same number of patches, however many images they have.
    """
    levels = zip(_pyramid(a.to(device)), _pyramid(b.to(device)), strict=True)
    distances = [sliced_distance(_patches(x), _patches(y), DIRECTIONS) for x, y in levels]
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


def _patches(level: Tensor) -> Tensor:
    """Random patches as rows, each colour channel standardised."""
    side = min(PATCH, level.shape[-1])
    windows = level.unfold(2, side, 1).unfold(3, side, 1)
    random = torch.Generator().manual_seed(0)
    y, x = torch.randint(windows.shape[2], (2, PATCHES), generator=random)
    patches = windows[torch.arange(PATCHES) % len(level), :, y, x]
    deviation, mean = torch.std_mean(patches, (0, 2, 3), keepdim=True)
    return ((patches - mean) / deviation.clamp(min=1e-6)).flatten(1)
