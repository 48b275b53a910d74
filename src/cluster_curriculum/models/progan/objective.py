"""A step's arithmetic as pure functions of the weights, so that each can be traced and compiled."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.func import functional_call

from cluster_curriculum.models.progan.loss import (
    Critic,
    discriminator_loss,
    generator_loss,
    gradient_penalty,
)
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.progan.schedule import Phase
from cluster_curriculum.settings.schema import GanConfig

Weights = dict[str, Tensor]
Gradients = list[Tensor | None]
"""One for each weight; None for those that the loss does not use, such as other levels'."""


class Inputs(NamedTuple):
    """All that varies between steps. Refilled in place, as a CUDA graph requires."""

    pixels: Tensor  # N x R x R x 3, uint8
    uniform: Tensor  # 2 x N x 1 x 1 x 1: whether to mirror, and where to take the gradient penalty
    latents: Tensor  # N x latent
    alpha: Tensor  # a scalar


@dataclass(frozen=True)
class Objective:
    """`g` and `d` are the two networks' weights, and `fake` is what `generate` gave."""

    gan: Gan
    config: GanConfig
    phase: Phase
    dtype: torch.dtype

    def generate(self, g: Weights, inputs: Inputs) -> Tensor:
        return self._call(self.gan.generator, g, inputs.latents, inputs)

    def discriminator(self, d: Weights, inputs: Inputs, fake: Tensor) -> tuple[Tensor, Gradients]:
        kind, real = self.config.loss, self._real(inputs).to(fake.dtype)
        return _differentiate(
            lambda d: discriminator_loss(kind, self._critic(d, inputs), real, fake), d
        )

    def penalty(self, d: Weights, inputs: Inputs, fake: Tensor) -> tuple[Tensor, Gradients]:
        kind, real = self.config.loss, self._real(inputs).to(fake.dtype)
        mix = inputs.uniform[1].to(fake.dtype)
        return _differentiate(
            lambda d: gradient_penalty(kind, self._critic(d, inputs), real, fake, mix), d
        )

    def generator(self, d: Weights, inputs: Inputs, fake: Tensor) -> tuple[Tensor, Gradients]:
        """The generator's loss, and its gradient for `fake` alone."""
        kind, critic = self.config.loss, self._critic(d, inputs)
        return _differentiate(lambda x: generator_loss(kind, critic, x["fake"]), {"fake": fake})

    def _real(self, inputs: Inputs) -> Tensor:
        real = inputs.pixels.permute(0, 3, 1, 2).float() / 127.5 - 1
        if self.config.mirror:
            real = torch.where(inputs.uniform[0] < 0.5, real, real.flip(3))
        if self.phase.fading:
            coarse = F.interpolate(F.avg_pool2d(real, 2), scale_factor=2)
            real = torch.lerp(coarse, real, inputs.alpha.float())
        return real.contiguous(memory_format=torch.channels_last)

    def _critic(self, d: Weights, inputs: Inputs) -> Critic:
        return lambda images: self._call(self.gan.discriminator, d, images, inputs)

    def _call(self, network: nn.Module, weights: Weights, x: Tensor, inputs: Inputs) -> Tensor:
        arguments = x.to(self.dtype), self.phase.level, inputs.alpha if self.phase.fading else None
        return functional_call(network, weights, arguments, tie_weights=False)


def weights_of(network: nn.Module) -> Weights:
    return {name: weight.detach() for name, weight in network.named_parameters()}


def as_leaves(weights: Weights) -> Weights:
    return {name: weight.detach().requires_grad_() for name, weight in weights.items()}


@torch.enable_grad()
def _differentiate(loss: Callable[[Weights], Tensor], weights: Weights) -> tuple[Tensor, Gradients]:
    leaves = as_leaves(weights)
    value = loss(leaves)
    gradients = torch.autograd.grad(value, list(leaves.values()), allow_unused=True)
    return value.detach(), list(gradients)
