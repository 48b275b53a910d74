"""A network that turns images into features, and how it is fed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn

from cluster_curriculum.arrays import Floats


@dataclass(frozen=True)
class Backbone:
    forward: Callable[[Tensor], Floats]
    """From `batch` x R x R x 3 uint8 to `batch` x `dimension`."""
    batch: int
    dimension: int
    size: int
    device: torch.device
    recipe: str = ""
    """Equal for backbones that give the same features."""

    @classmethod
    def of(
        cls, network: nn.Module, dimension: int, size: int, device: torch.device, recipe: str = ""
    ) -> Self:
        """`network` takes N x 3 x H x W in [0, 1]. On a CPU a batch's activations stay in cache."""
        network.eval().to(device).to(memory_format=torch.channels_last)

        @torch.inference_mode()
        def forward(batch: Tensor) -> Floats:
            images = batch.to(device).contiguous().permute(0, 3, 1, 2).float() / 255
            return network(images).float().flatten(1).cpu().numpy()

        at_224, most = (256, 512) if device.type == "cuda" else (4, 96)
        batch = min(max(at_224 * 224**2 // size**2, 4), most)
        return cls(forward, batch, dimension, size, device, recipe)

    def features(
        self, batches: Iterable[Tensor], advance: Callable[[float], None] = lambda _: None
    ) -> Floats:
        """Of batches of N x R x R x 3 uint8 images, in order."""
        parts = []
        for batch, count in self._filled(batches):
            parts.append(self.forward(batch)[:count])
            advance(count)
        return np.concatenate(parts)

    def _filled(self, batches: Iterable[Tensor]) -> Iterator[tuple[Tensor, int]]:
        """Batches of one size, padded if need be, and how many of each are images.

        Kernels are chosen by shape, so only then is an image's feature the same to the bit
        whatever came with it.
        """
        waiting: list[Tensor] = []
        count = 0
        for rest in batches:
            while count + len(rest) >= self.batch:
                last, rest = rest[: self.batch - count], rest[self.batch - count :]
                yield torch.cat([*waiting, last]) if count else last, self.batch
                waiting, count = [], 0
            waiting, count = [*waiting, rest], count + len(rest)
        if count:
            yield torch.cat([*waiting, rest.new_zeros(self.batch - count, *rest.shape[1:])]), count
