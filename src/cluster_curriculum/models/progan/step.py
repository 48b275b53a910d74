"""One training step: a discriminator update, a generator update and the moving average."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from cluster_curriculum.models.progan.accelerate import CudaGraph, SideBySide, compile_traced
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.progan.objective import Inputs, Objective, as_leaves, weights_of
from cluster_curriculum.models.progan.schedule import Phase
from cluster_curriculum.settings.schema import GanConfig

_compiled: dict[tuple[Any, ...], list[Callable[..., Any]]] = {}
"""Compiled objectives, which every stage in this process shares."""


class TrainingStep:
    """Trains `gan` through one phase. Fill `inputs`, call it, and read `losses`.

    Each phase has fresh optimisers, which is ProGAN's reset at both ends of a fade. Both updates
    see the same samples, so the generator runs forward only once.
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
            latents=torch.zeros(batch, config.latent, device=device),
            alpha=torch.ones((), device=device),
        )
        self.losses = torch.zeros(2, device=device)
        """The discriminator's and the generator's, summed since they were last zeroed."""
        self.optimisers = [
            torch.optim.Adam(w.values(), config.lr, (0.0, 0.99), fused=True, capturable=on_gpu)
            for w in (self.d, self.g)
        ]
        objective = Objective(gan, config, phase, dtype)
        parts: list[Callable[..., Any]]
        parts = [
            objective.generate,
            objective.discriminator,
            objective.penalty,
            objective.generator,
        ]
        key = config, phase.level, phase.fading, batch, dtype, device
        if compiled and key not in _compiled:
            _compiled[key] = self._compile(*parts)
        self.generate, self.d_loss, self.penalty, self.g_loss = (
            _compiled[key] if compiled else parts
        )
        self.side_by_side = SideBySide(device)
        self.graph = CudaGraph(self._update) if on_gpu else None

    def __call__(self) -> None:
        (self.graph or self._update)()

    def _compile(
        self, generate: Callable[..., Any], *losses: Callable[..., Any]
    ) -> list[Callable[..., Any]]:
        example = self.d, self.inputs, generate(self.g, self.inputs)
        compiled = [compile_traced(loss, *example) for loss in losses]
        return [compile_traced(generate, self.g, self.inputs), *compiled]

    @torch.no_grad()
    def _update(self) -> None:
        with torch.enable_grad():
            g = as_leaves(self.g)
            fake = self.generate(g, self.inputs)
        given = self.d, self.inputs, fake.detach()

        (loss, first), (penalty, second) = self.side_by_side(
            lambda: self.d_loss(*given), lambda: self.penalty(*given)
        )
        total = [a if b is None else a + b for a, b in zip(first, second, strict=True)]
        self._descend(0, loss + penalty, total)

        loss, upstream = self.g_loss(*given)
        self._descend(
            1, loss, torch.autograd.grad(fake, list(g.values()), upstream, allow_unused=True)
        )
        torch._foreach_lerp_(list(self.average.values()), list(self.g.values()), 1 - self.ema)

    def _descend(self, network: int, loss: Tensor, gradients: Sequence[Tensor | None]) -> None:
        self.losses[network] += loss
        optimiser = self.optimisers[network]
        for weight, gradient in zip(optimiser.param_groups[0]["params"], gradients, strict=True):
            # Fused Adam walks memory, so a gradient must be laid out like its weight.
            if gradient is not None and gradient.stride() != weight.stride():
                gradient = torch.empty_like(weight).copy_(gradient)
            weight.grad = gradient
        optimiser.step()
