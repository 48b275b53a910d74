"""Images from a trained generator."""

from collections.abc import Iterator

import torch
from torch import Tensor

from cluster_curriculum.gan.networks import Generator

BATCH_PIXELS = 64 * 64 * 64
"""Batches hold about this many pixels, whatever the resolution."""


def latents(generator: Generator, count: int, seed: int) -> Tensor:
    """The same for every model of this latent size, on every device."""
    return torch.randn(count, generator.latent, generator=torch.Generator().manual_seed(seed))


def draw(generator: Generator, z: Tensor) -> Iterator[Tensor]:
    """The images of latents `z` in batches, N x R x R x 3 uint8, on the generator's device."""
    for batch in z.split(max(1, BATCH_PIXELS // generator.resolution**2)):
        with torch.no_grad():
            images = generator(batch.to(generator.dense.weight.device))
        yield ((images + 1) * 127.5).round().clamp(0, 255).to(torch.uint8).permute(0, 2, 3, 1)
