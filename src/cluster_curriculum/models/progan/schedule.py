"""The growth schedule: which level trains when, at what batch size, and at what cost."""

from dataclasses import dataclass
from itertools import pairwise

from cluster_curriculum.settings.schema import GanConfig

PASSES_PER_IMAGE = {"wgan-gp": 17.0, "r1": 12.5}
"""A training step's arithmetic, in forward passes through one network."""


@dataclass(frozen=True)
class Phase:
    """A stretch of training at one level: either its fade-in or its hold."""

    level: int
    fading: bool
    batch: int
    steps: int

    @property
    def resolution(self) -> int:
        return 4 << self.level

    @property
    def images(self) -> int:
        return self.batch * self.steps


def widths(config: GanConfig) -> tuple[int, ...]:
    """Channels at each level, from 4 px up."""
    levels = range(config.resolution.bit_length() - 2)
    return tuple(min(max(config.width_base // (4 << n), 1), config.max_width) for n in levels)


def phase(config: GanConfig, level: int, kimg: float, fading: bool = False) -> Phase:
    levels_below_top = len(widths(config)) - 1 - level
    batch = min(config.batch << levels_below_top, max(config.max_batch, config.batch))
    return Phase(level, fading, batch, max(1, round(kimg * 1000 / batch)))


def from_scratch(config: GanConfig, kimg: float) -> list[Phase]:
    """Grow for `config.growth` of `config.kimg`, then hold at full size for the rest of `kimg`."""
    top = len(widths(config)) - 1
    growing = config.growth * config.kimg if top else 0
    phases = []
    for level in range(top if growing else 0):
        each = growing / (2 * top)
        phases += [phase(config, level, each), phase(config, level + 1, each, fading=True)]
    return [*phases, *fine_tune(config, kimg - growing)]


def fine_tune(config: GanConfig, kimg: float) -> list[Phase]:
    """Train a fully grown model on."""
    return [phase(config, len(widths(config)) - 1, kimg)]


def flops(config: GanConfig, phase: Phase) -> float:
    """Roughly how many floating-point operations a phase takes."""
    first, *_ = used = widths(config)[: phase.level + 1]
    products = 16 * first * (config.latent + 9 * first)
    for level, (low, high) in enumerate(pairwise(used), start=1):
        products += (4 << level) ** 2 * high * (4 * low + 9 * high)
    return 2 * products * PASSES_PER_IMAGE[config.loss] * phase.images
