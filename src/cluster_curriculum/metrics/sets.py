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
from cluster_curriculum.backbones import Backbone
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
    sample: Callable[[], Tensor]
    """Gives up to `swd.MAX_IMAGES` of the images. Only SWD asks."""
    device: torch.device

    @classmethod
    def of_rows(
        cls, images: Pixels, features: Floats, rows: Indices, resolution: int, device: torch.device
    ) -> Self:
        """The order of `rows` makes no difference. Beyond `MAX_ROWS`, a random part stands in."""
        shuffled = np.random.default_rng(0).permutation(np.sort(rows))

        def sample() -> Tensor:
            some = shuffled[: swd.MAX_IMAGES]
            return torch.cat(list(pixels.chunks(images, some, resolution, device)))

        return cls(torch.from_numpy(features[np.sort(shuffled[:MAX_ROWS])]), sample, device)

    @classmethod
    def of_batches(
        cls, batches: Callable[[int], Iterable[Tensor]], count: int, backbone: Backbone
    ) -> Self:
        """`batches(n)` gives n images, in batches of N x R x R x 3 uint8."""
        with progress("Scoring", count) as advance:
            features = torch.from_numpy(backbone.features(batches(count), advance))
        few = min(count, swd.MAX_IMAGES)
        return cls(features, lambda: torch.cat(list(batches(few))), backbone.device)

    @cached_property
    def moments(self) -> Moments:
        return Moments.fit(self.features, self.device)


def distance(kind: str, real: ImageSet, fake: ImageSet) -> float:
    """`kind` is `frechet`, `kid` or `swd`. Lower is better."""
    if kind == "frechet":
        return frechet_distance(fake.moments, real.moments)
    if kind == "kid":
        return kernel_distance(real.features, fake.features, real.device)
    return swd.sliced_wasserstein(real.sample(), fake.sample(), real.device)


def coverage(real: ImageSet, fake: ImageSet) -> dict[str, float]:
    precision, recall = precision_recall(real.features, fake.features, real.device)
    return {"precision": precision, "recall": recall}
