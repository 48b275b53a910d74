"""A step's arithmetic as pure functions of the weights, so that each can be traced and compiled."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.func import functional_call

from cluster_curriculum.models.progan.augment import augment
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

    alpha: Tensor  # a scalar
    strength: Tensor  # a scalar: the chance of each augmentation
    pixels: Tensor  # N x R x R x 3, uint8
    codes: Tensor  # N x K: each real image's subject, one-hot, and so that of the one drawn with it
    latents: Tensor  # N x latent
    mirror: Tensor  # N x 1 x 1 x 1, uniform
    mix: Tensor  # the same: where to take the gradient penalty
    draws: Tensor  # N x DRAWS, uniform: how to augment

    def split(self, parts: int) -> list["Inputs"]:
        """Views of equal parts of the batch."""
        each = (tensor.chunk(parts) if tensor.ndim else [tensor] * parts for tensor in self)
        return [Inputs(*part) for part in zip(*each, strict=True)]


@dataclass(frozen=True)
class Objective:
    """`g` and `d` are the two networks' weights, and `fake` is what `generate` gave."""

    gan: Gan
    config: GanConfig
    phase: Phase
    dtype: torch.dtype

    def generate(self, g: Weights, inputs: Inputs) -> Tensor:
        return self._call(self.gan.generator, g, inputs.latents, inputs)

    def real(self, inputs: Inputs) -> Tensor:
        real = inputs.pixels.permute(0, 3, 1, 2).to(inputs.alpha.dtype) / 127.5 - 1
        if self.config.mirror:
            real = torch.where(inputs.mirror < 0.5, real, real.flip(3))
        if self.phase.fading:
            coarse = F.interpolate(F.avg_pool2d(real, 2), scale_factor=2)
            real = torch.lerp(coarse, real, inputs.alpha)
        return real.contiguous(memory_format=torch.channels_last)

    def pair(self, inputs: Inputs, fake: Tensor) -> tuple[Tensor, Tensor]:
        """The real and the drawn images, as the discriminator is shown them."""
        return self._shown(self.real(inputs), inputs), self._shown(fake, inputs)

    @torch.enable_grad()
    def discriminator(
        self, d: Weights, inputs: Inputs, real: Tensor, fake: Tensor
    ) -> tuple[Tensor, Gradients]:
        """Of a `pair`."""
        critic = self.critic(d := as_leaves(d), inputs._replace(codes=inputs.codes.repeat(2, 1)))
        scores = critic(torch.cat([real, fake])).chunk(2)
        return _differentiate(discriminator_loss(self.config.loss, *scores), d)

    @torch.enable_grad()
    def penalty(
        self, d: Weights, inputs: Inputs, real: Tensor, fake: Tensor
    ) -> tuple[Tensor, Gradients]:
        """Of a `pair`."""
        critic, mix = self.critic(d := as_leaves(d), inputs), inputs.mix.to(fake.dtype)
        return _differentiate(gradient_penalty(self.config, critic, real, fake, mix), d)

    @torch.enable_grad()
    def generator(self, d: Weights, inputs: Inputs, fake: Tensor) -> tuple[Tensor, Gradients]:
        """The generator's loss, and its gradient for `fake` alone."""
        leaves, critic = as_leaves({"fake": fake}), self.critic(d, inputs)
        shown = self._shown(leaves["fake"], inputs)
        return _differentiate(generator_loss(self.config.loss, critic, shown), leaves)

    def _shown(self, images: Tensor, inputs: Inputs) -> Tensor:
        return augment(images, inputs.draws, inputs.strength) if self.config.augment else images

    def critic(self, d: Weights, inputs: Inputs) -> Critic:
        return lambda images: self._call(self.gan.discriminator, d, images, inputs)

    def _call(self, network: nn.Module, weights: Weights, x: Tensor, inputs: Inputs) -> Tensor:
        alpha = inputs.alpha if self.phase.fading else None
        arguments = x.to(self.dtype), self.phase.level, alpha, inputs.codes[: len(x)]
        return functional_call(network, weights, arguments, tie_weights=False)


def weights_of(network: nn.Module) -> Weights:
    return {name: weight.detach() for name, weight in network.named_parameters()}


def as_leaves(weights: Weights) -> Weights:
    return {name: weight.detach().requires_grad_() for name, weight in weights.items()}


def _differentiate(loss: Tensor, leaves: Weights) -> tuple[Tensor, Gradients]:
    return loss.detach(), list(torch.autograd.grad(loss, list(leaves.values()), allow_unused=True))
