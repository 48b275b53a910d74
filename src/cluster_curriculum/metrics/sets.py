"""A set of images as the metrics see it, and every metric between two of them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import torch
from torch import Tensor

from cluster_curriculum import pixels
from cluster_curriculum.arrays import Floats, Indices, Pixels
from cluster_curriculum.backbones.backbone import Backbone
from cluster_curriculum.metrics import swd
from cluster_curriculum.metrics.coverage import precision_recall
from cluster_curriculum.metrics.frechet import Moments, frechet_distance
from cluster_curriculum.metrics.kid import kernel_distance
from cluster_curriculum.progress import progress

MAX_ROWS = 200_000


@dataclass(frozen=True)
class ImageSet:
    features: Tensor
    """N x D, on the CPU."""
    batches: Callable[[int], Iterable[Tensor]]
    """Gives so many of the images. Only SWD asks."""
    device: torch.device

    @classmethod
    def of_rows(
        cls,
        images: Pixels,
        features: Callable[[Indices], Floats],
        rows: Indices,
        resolution: int,
        device: torch.device,
    ) -> Self:
        """The order of `rows` makes no difference. Beyond `MAX_ROWS`, a random part stands in."""
        shuffled = _shuffled(rows)

        def batches(count: int) -> Iterable[Tensor]:
            return pixels.chunks(images, shuffled[:count], resolution, device)

        return cls(torch.from_numpy(features(sampled(rows))), batches, device)

    @classmethod
    def of_batches(
        cls, batches: Callable[[int], Iterable[Tensor]], count: int, backbone: Backbone
    ) -> Self:
        """`batches(n)` gives n images, in batches of N x R x R x 3 uint8."""
        with progress("Scoring", count) as advance:
            features = torch.from_numpy(backbone.features(batches(count), advance))
        return cls(features, batches, backbone.device)

    @cached_property
    def patches(self) -> list[Tensor]:
        count = min(len(self.features), swd.MAX_IMAGES)
        return swd.patches(self.batches(count), count, swd.PATCHES)

    @cached_property
    def moments(self) -> Moments:
        return Moments.fit(self.features, self.device)


def sampled(rows: Indices) -> Indices:
    """The rows whose features `ImageSet.of_rows` takes, in their order."""
    return np.sort(_shuffled(rows)[:MAX_ROWS])


def _shuffled(rows: Indices) -> Indices:
    return np.random.default_rng(0).permutation(np.sort(rows))


def distance(kind: str, real: ImageSet, fake: ImageSet) -> float:
    """`kind` is `frechet`, `kid` or `swd`. Lower is better."""
    if kind == "frechet":
        return frechet_distance(fake.moments, real.moments)
    if kind == "kid":
        return kernel_distance(real.features, fake.features, real.device)
    return swd.sliced_wasserstein(real.patches, fake.patches)


def coverage(real: ImageSet, fake: ImageSet) -> dict[str, float]:
    precision, recall = precision_recall(real.features, fake.features, real.device)
    return {"precision": precision, "recall": recall}
