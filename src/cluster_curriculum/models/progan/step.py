"""One training step: a discriminator update, a generator update and the moving average."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial, reduce
from typing import Any, NamedTuple

import torch
from torch import Tensor

from cluster_curriculum.models.progan.accelerate import CudaGraph, SideBySide, compile_traced
from cluster_curriculum.models.progan.augment import DRAWS
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.progan.objective import (
    Gradients,
    Inputs,
    Objective,
    Weights,
    as_leaves,
    weights_of,
)
from cluster_curriculum.models.progan.orthogonal import orthogonalised
from cluster_curriculum.models.progan.schedule import Phase
from cluster_curriculum.models.progan.team import ALONE, Team
from cluster_curriculum.settings.schema import GanConfig


class Parts(NamedTuple):
    """The methods of an `Objective`, compiled or not."""

    generate: Callable[..., Any]
    pair: Callable[..., Any]
    discriminator: Callable[..., Any]
    penalty: Callable[..., Any]
    generator: Callable[..., Any]


_compiled: dict[tuple[Any, ...], Parts] = {}
"""Every stage in this process shares them."""


class TrainingStep:
    """Trains `gan` through one phase. Fill `inputs`, call it, and read `losses`.

    Each phase has fresh optimisers, which is ProGAN's reset at both ends of a fade. Each process
    of the `team` takes its share of the batch in `passes` pieces, and their gradients are averaged.
    """

    def __init__(
        self,
        gan: Gan,
        config: GanConfig,
        phase: Phase,
        dtype: torch.dtype,
        compiled: bool,
        passes: int = 1,
        team: Team = ALONE,
    ) -> None:
        self.g, self.d = weights_of(gan.generator), weights_of(gan.discriminator)
        self.average, self.config, self.team = weights_of(gan.average), config, team
        device, subjects = gan.strength.device, len(gan.generator.subjects)
        on_gpu = device.type == "cuda"
        side, batch, zeros = phase.resolution, phase.batch, partial(torch.zeros, device=device)
        self.inputs = Inputs(
            alpha=torch.ones_like(gan.strength),
            strength=gan.strength,
            pixels=zeros(batch, side, side, 3, dtype=torch.uint8),
            codes=zeros(batch, subjects),
            latents=zeros(batch, config.latent),
            mirror=zeros(batch, 1, 1, 1),
            mix=zeros(batch, 1, 1, 1),
            draws=zeros(batch, DRAWS),
        )
        self.pieces = self.inputs.split(passes * team.size)[team.rank :: team.size]
        self.losses = zeros(2)
        """The discriminator's and the generator's, summed since they were last zeroed."""
        rate = config.lr * phase.lr
        rates = (self.d, rate * config.discriminator_lr), (self.g, rate)
        self.optimisers = [_adam(weights, lr, lr * config.bias_lr, on_gpu) for weights, lr in rates]
        self.objective = Objective(gan, config, phase, dtype)
        self.parts = Parts(*(getattr(self.objective, name) for name in Parts._fields))
        if compiled:
            shape = phase.level, phase.fading, len(self.pieces[0].pixels), subjects
            if (key := (config, shape, dtype, device)) not in _compiled:
                _compiled[key] = self._compile()
            self.parts = _compiled[key]
        self.side_by_side = SideBySide(device)
        self.graph = CudaGraph(self._update) if on_gpu and team.size == 1 else None

    def __call__(self) -> None:
        self.team.share(self.inputs)
        (self.graph or self._update)()

    def _compile(self) -> Parts:
        g, d, inputs = self.g, self.d, self.pieces[0]
        fake = self.parts.generate(g, inputs)
        shown = d, inputs, *self.parts.pair(inputs, fake)
        examples = (g, inputs), (inputs, fake), shown, shown, (d, inputs, fake)
        pairs = zip(self.parts, examples, strict=True)
        return Parts(*(compile_traced(part, *example) for part, example in pairs))

    @torch.no_grad()
    def _update(self) -> None:
        """Both updates see the same samples, so a single piece is drawn only once."""
        g = as_leaves(self.g)

        @lru_cache(maxsize=1)
        @torch.enable_grad()
        def drawn(piece: int) -> Tensor:
            return self.parts.generate(g, self.pieces[piece])

        def discriminator(piece: int) -> Gradients:
            inputs = self.pieces[piece]
            given = self.d, inputs, *self.parts.pair(inputs, drawn(piece).detach())
            (loss, first), (penalty, second) = self.side_by_side(
                lambda: self.parts.discriminator(*given), lambda: self.parts.penalty(*given)
            )
            return [loss + penalty, *_added(first, second)]

        def generator(piece: int) -> Gradients:
            fake = drawn(piece)
            loss, upstream = self.parts.generator(self.d, self.pieces[piece], fake.detach())
            return [loss, *torch.autograd.grad(fake, list(g.values()), upstream, allow_unused=True)]

        pieces = range(len(self.pieces))
        loss, *gradients = self._mean(map(discriminator, pieces))
        self._descend(0, loss, gradients)
        loss, *gradients = self._mean(map(generator, reversed(pieces)))
        self._descend(1, loss, gradients)
        weight = 1 - self.config.ema
        torch._foreach_lerp_(list(self.average.values()), list(self.g.values()), weight)

    def _mean(self, results: Iterable[Gradients]) -> list[Any]:
        """Over the pieces of all processes."""
        total = reduce(_added, results)
        if (count := len(self.pieces) * self.team.size) > 1:
            total = [None if tensor is None else tensor / count for tensor in total]
            self.team.add_up([tensor for tensor in total if tensor is not None])
        return total

    def _descend(self, network: int, loss: Tensor, gradients: Gradients) -> None:
        self.losses[network] += loss
        weights = (self.d, self.g)[network]
        for (name, weight), gradient in zip(weights.items(), gradients, strict=True):
            if gradient is not None and self.config.orthogonalise and name.endswith(".weight"):
                gradient = orthogonalised(gradient, self.objective.dtype)
            # Fused Adam walks memory, so a gradient must be laid out like its weight.
            if gradient is not None and gradient.stride() != weight.stride():
                gradient = torch.empty_like(weight).copy_(gradient)
            weight.grad = gradient
        self.optimisers[network].step()


def _adam(weights: Weights, lr: float, bias_lr: float, on_gpu: bool) -> torch.optim.Adam:
    """Biases are not scaled down when used, as weights are, so one rate moves them much further."""
    groups = [
        {"params": [w for name, w in weights.items() if _is_bias(name) == bias], "lr": rate}
        for bias, rate in ((False, lr), (True, bias_lr))
    ]
    return torch.optim.Adam(groups, betas=(0.0, 0.99), fused=True, capturable=on_gpu)


def _is_bias(name: str) -> bool:
    return name.endswith(("bias", "offsets"))


def _added(first: Gradients, second: Gradients) -> Gradients:
    return [a if a is None or b is None else a + b for a, b in zip(first, second, strict=True)]
