"""A generator's samples as a set of images to score."""

import torch

from cluster_curriculum.backbones import Backbone
from cluster_curriculum.gan import sampling
from cluster_curriculum.gan.networks import Generator
from cluster_curriculum.metrics import swd
from cluster_curriculum.metrics.sets import ImageSet
from cluster_curriculum.progress import progress


def samples_of(generator: Generator, backbone: Backbone, count: int, seed: int) -> ImageSet:
    """Every generator with the same latent size is asked for the same latents."""
    z = sampling.latents(generator, count, seed)
    with progress("Scoring", count) as advance:
        features = backbone.features(sampling.draw(generator, z), advance)
    return ImageSet(
        torch.from_numpy(features),
        lambda: torch.cat(list(sampling.draw(generator, z[: swd.MAX_IMAGES]))),
        backbone.device,
    )
