"""How far the discriminator overfits, and the strength of augmentation that follows from it.

Karras et al. 2020 take their truest measure from a validation set. Here no image is set aside: a
few are only ever shown one way round, and their mirror images are what it has never seen.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import torch
from torch import Tensor

from cluster_curriculum import pixels
from cluster_curriculum.arrays import Indices
from cluster_curriculum.models.progan.objective import Inputs, Objective, weights_of
from cluster_curriculum.models.progan.portable.layers import STD_GROUP
from cluster_curriculum.models.protocol import Training

PROBES = 64
TARGET = 0.4
"""The `lead` that is held."""
STRONGEST = 0.8
"""The highest chance of an augmentation. The paper finds leaks from 0.85."""
RAMP = 0.1
"""The share of `gan.kimg` in which the strength can go from 0 to 1."""


def one_way(rows: Indices) -> tuple[Indices, Indices]:
    """The probes' places in `rows`, and 1 for those that are always mirrored.

    They go by an image's row, so stages that share an image show it the same way.
    """
    places = np.flatnonzero(rows % 4 == 0)[:PROBES]
    places = places[: len(places) // STD_GROUP * STD_GROUP]
    return places, rows[places] // 4 % 2


@dataclass(frozen=True)
class Probe:
    objective: Objective
    pieces: list[Inputs]

    @classmethod
    def of(cls, objective: Objective, training: Training, like: Inputs) -> "Probe":
        """In pieces no larger than `like`, a part of a step's inputs."""
        if not len((found := one_way(training.rows))[0]) or not objective.config.augment:
            return cls(objective, [])
        (places, mirrored), side = found, objective.phase.resolution
        subjects = places if training.subject_of is None else training.subject_of[places]
        shape, random = (len(places), like.latents.shape[1]), torch.Generator().manual_seed(0)
        whole = {
            "pixels": pixels.load(training.images, training.rows[places], side, like.alpha.device),
            "codes": torch.from_numpy(subjects[:, None] == np.arange(like.codes.shape[1])),
            "latents": torch.randn(shape, generator=random),
            "mirror": torch.from_numpy(mirrored).view(-1, 1, 1, 1),
        }
        parts = [x.to(getattr(like, name)).split(len(like.pixels)) for name, x in whole.items()]
        pieces = (dict(zip(whole, part, strict=True)) for part in zip(*parts, strict=True))
        return cls(objective, [like._replace(**piece) for piece in pieces])

    def adapt(self, images: int) -> None:
        """After so many more were shown."""
        if self.pieces:
            excess = max((self.lead() - TARGET) / (1 - TARGET), -1)
            change = excess * images / (1000 * RAMP * self.objective.config.kimg)
            self.objective.gan.strength.add_(change).clamp_(0, STRONGEST)

    @torch.no_grad()
    def lead(self) -> float:
        """From -1 to 1: how much more often the way that it has seen gets the higher score.

        Without mirroring the set itself may have a direction, which drawn images share. If those
        score better mirrored, that says only that the discriminator knows the generator's flaws.
        """
        objective, gan = self.objective, self.objective.gan

        def preference(shown: Callable[[Inputs], Tensor]) -> float:
            signs = []
            for inputs in self.pieces:
                critic = objective.critic(weights_of(gan.discriminator), inputs)
                signs.append((critic(images := shown(inputs)) - critic(images.flip(3))).sign())
            return float(torch.cat(signs).mean())

        drawn = partial(objective.generate, weights_of(gan.generator))
        direction = 0 if objective.config.mirror else max(preference(drawn), 0)
        return preference(objective.real) - direction
