"""One training step: a discriminator update, a generator update and the moving average."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.func import functional_call

from cluster_curriculum.config import GanConfig
from cluster_curriculum.gan.accelerate import CudaGraph, compile_gradients
from cluster_curriculum.gan.loss import Critic, discriminator_loss, generator_loss
from cluster_curriculum.gan.networks import Gan
from cluster_curriculum.gan.schedule import Phase

Weights = dict[str, Tensor]
Gradients = tuple[Tensor, list[Tensor | None]]
"""A loss, and its gradient for each weight; None for the weights of other levels."""


class Inputs(NamedTuple):
    """All that varies between steps. Refilled in place, as a CUDA graph requires."""

    pixels: Tensor  # N x R x R x 3, uint8
    uniform: Tensor  # 2 x N x 1 x 1 x 1: whether to mirror, and where to take the slope
    latents: Tensor  # 2 x N x latent: one batch for each network's update
    alpha: Tensor  # a scalar


@dataclass(frozen=True)
class Objective:
    """Both losses and their gradients as pure functions of the weights, so they can be traced."""

    gan: Gan
    config: GanConfig
    phase: Phase
    dtype: torch.dtype

    def discriminator(self, g: Weights, d: Weights, inputs: Inputs) -> Gradients:
        def loss(weights: Weights) -> Tensor:
            fake = self._generate(g, inputs.latents[0], inputs)
            critic = self._critic(weights, inputs)
            real = self._real(inputs).to(fake.dtype)
            mix = inputs.uniform[1].to(fake.dtype)
            return discriminator_loss(self.config.loss, critic, real, fake, mix)

        return _differentiate(loss, d)

    def generator(self, g: Weights, d: Weights, inputs: Inputs) -> Gradients:
        def loss(weights: Weights) -> Tensor:
            fake = self._generate(weights, inputs.latents[1], inputs)
            return generator_loss(self.config.loss, self._critic(d, inputs), fake)

        return _differentiate(loss, g)

    def _real(self, inputs: Inputs) -> Tensor:
        real = inputs.pixels.permute(0, 3, 1, 2).float() / 127.5 - 1
        if self.config.mirror:
            real = torch.where(inputs.uniform[0] < 0.5, real, real.flip(3))
        if self.phase.fading:
            coarse = F.interpolate(F.avg_pool2d(real, 2), scale_factor=2)
            real = torch.lerp(coarse, real, inputs.alpha.float())
        return real.contiguous(memory_format=torch.channels_last)

    def _generate(self, g: Weights, z: Tensor, inputs: Inputs) -> Tensor:
        return self._call(self.gan.generator, g, z, inputs)

    def _critic(self, d: Weights, inputs: Inputs) -> Critic:
        return lambda images: self._call(self.gan.discriminator, d, images, inputs)

    def _call(self, network: nn.Module, weights: Weights, x: Tensor, inputs: Inputs) -> Tensor:
        arguments = x.to(self.dtype), self.phase.level, inputs.alpha if self.phase.fading else None
        return functional_call(network, weights, arguments, tie_weights=False)


def _differentiate(loss: Callable[[Weights], Tensor], weights: Weights) -> Gradients:
    with torch.enable_grad():
        leaves = {name: weight.detach().requires_grad_() for name, weight in weights.items()}
        value = loss(leaves)
        gradients = torch.autograd.grad(value, list(leaves.values()), allow_unused=True)
    return value.detach(), list(gradients)


def weights_of(network: nn.Module) -> Weights:
    return {name: weight.detach() for name, weight in network.named_parameters()}


_compiled: dict[tuple[Any, ...], list[Callable[..., Gradients]]] = {}
"""Compiled objectives, which every stage in this process shares."""


class Step:
    """Trains `gan` through one phase. Fill `inputs`, call it, and read `losses`.

    Each phase has fresh optimisers, which is ProGAN's reset at both ends of a fade.
    """

    def __init__(
        self, gan: Gan, config: GanConfig, phase: Phase, dtype: torch.dtype, compiled: bool
    ) -> None:
        self.g, self.d = weights_of(gan.generator), weights_of(gan.discriminator)
        self.average, self.ema = weights_of(gan.average), config.ema
        device = gan.generator.dense.weight.device
        on_gpu = device.type == "cuda"
        side, batch = phase.resolution, phase.batch
        self.inputs = Inputs(
            pixels=torch.zeros(batch, side, side, 3, dtype=torch.uint8, device=device),
            uniform=torch.zeros(2, batch, 1, 1, 1, device=device),
            latents=torch.zeros(2, batch, config.latent, device=device),
            alpha=torch.ones((), device=device),
        )
        self.losses = torch.zeros(2, device=device)
        """The discriminator's and the generator's, summed since they were last zeroed."""
        self.optimisers = [
            torch.optim.Adam(w.values(), config.lr, (0.0, 0.99), fused=True, capturable=on_gpu)
            for w in (self.d, self.g)
        ]
        objective = Objective(gan, config, phase, dtype)
        plain: list[Callable[..., Gradients]] = [objective.discriminator, objective.generator]
        key = config, phase.level, phase.fading, batch, dtype, device
        if compiled and key not in _compiled:
            _compiled[key] = [self._compile(function) for function in plain]
        self.objectives = _compiled[key] if compiled else plain
        self.graph = CudaGraph(self._update) if on_gpu else None

    def __call__(self) -> None:
        (self.graph or self._update)()

    def _compile(self, function: Callable[..., Gradients]) -> Callable[..., Gradients]:
        return compile_gradients(lambda g, d, x: function(g, d, x), self.g, self.d, self.inputs)

    @torch.no_grad()
    def _update(self) -> None:
        for index, optimiser in enumerate(self.optimisers):
            loss, gradients = self.objectives[index](self.g, self.d, self.inputs)
            self.losses[index] += loss
            weights = optimiser.param_groups[0]["params"]
            for weight, gradient in zip(weights, gradients, strict=True):
                # Fused Adam walks memory, so a gradient must be laid out like its weight.
                if gradient is not None and gradient.stride() != weight.stride():
                    gradient = torch.empty_like(weight).copy_(gradient)
                weight.grad = gradient
            optimiser.step()
        torch._foreach_lerp_(list(self.average.values()), list(self.g.values()), 1 - self.ema)
