"""The two losses: ProGAN's WGAN-GP, and the non-saturating loss with R1."""

from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch import Tensor

from cluster_curriculum.models.progan.layers import STD_GROUP

PENALTY_WEIGHT = 10.0
DRIFT_WEIGHT = 0.001
R1_GAMMA = 0.1

Critic = Callable[[Tensor], Tensor]
"""Images, N x 3 x R x R, to N scores."""


def discriminator_loss(kind: str, critic: Critic, real: Tensor, fake: Tensor) -> Tensor:
    """Without `gradient_penalty`, which is added to it."""
    real_score, fake_score = critic(torch.cat([real, fake])).chunk(2)
    if kind == "r1":
        return (F.softplus(fake_score) + F.softplus(-real_score)).mean()
    return (fake_score - real_score + DRIFT_WEIGHT * real_score.square()).mean()


def gradient_penalty(kind: str, critic: Critic, real: Tensor, fake: Tensor, mix: Tensor) -> Tensor:
    """`mix` (N x 1 x 1 x 1, uniform) says where between real and fake WGAN-GP is taken."""
    if kind == "r1":
        quarter = real[: STD_GROUP * max(1, len(real) // (4 * STD_GROUP))]
        return R1_GAMMA / 2 * squared_gradient_norm(critic, quarter).mean()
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
