"""The two losses: ProGAN's WGAN-GP, and the non-saturating loss with R1."""

from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch import Tensor

from cluster_curriculum.models.progan.portable.layers import STD_GROUP
from cluster_curriculum.settings.schema import GanConfig

PENALTY_WEIGHT = 10.0
DRIFT_WEIGHT = 0.001

Critic = Callable[[Tensor], Tensor]
"""Images, N x 3 x R x R, to N scores."""


def discriminator_loss(kind: str, real_score: Tensor, fake_score: Tensor) -> Tensor:
    """Without `gradient_penalty`, which is added to it."""
    if kind == "r1":
        return (F.softplus(fake_score) + F.softplus(-real_score)).mean()
    return (fake_score - real_score + DRIFT_WEIGHT * real_score.square()).mean()


def gradient_penalty(
    config: GanConfig, critic: Critic, real: Tensor, fake: Tensor, mix: Tensor
) -> Tensor:
    """`mix` (N x 1 x 1 x 1, uniform) says where between real and fake WGAN-GP is taken."""
    if config.loss == "r1":
        quarter = real[: STD_GROUP * max(1, len(real) // (4 * STD_GROUP))]
        return config.r1_gamma / 2 * squared_gradient_norm(critic, quarter).mean()
    norm = (squared_gradient_norm(critic, torch.lerp(real, fake, mix)) + 1e-12).sqrt()
    return PENALTY_WEIGHT * (norm - 1).square().mean()


def generator_loss(kind: str, critic: Critic, fake: Tensor) -> Tensor:
    score = critic(fake)
    return (F.softplus(-score) if kind == "r1" else -score).mean()


def squared_gradient_norm(critic: Critic, images: Tensor) -> Tensor:
    """The squared norm of the critic's gradient at each image, itself differentiable."""
    images = images.detach().requires_grad_()
    (gradient,) = torch.autograd.grad(critic(images).sum(), images, create_graph=True)
    return gradient.square().sum((1, 2, 3))
