"""The growth schedule: which level trains when, at what batch size, and at what cost."""

from dataclasses import dataclass, replace
from itertools import pairwise

from cluster_curriculum.models.progan.portable.layers import STD_GROUP
from cluster_curriculum.settings.schema import GanConfig, RuntimeConfig

PASSES_PER_IMAGE = {"wgan-gp": 17.0, "r1": 12.5}
"""A training step's arithmetic, in forward passes through one network."""


@dataclass(frozen=True)
class Phase:
    """A stretch of training at one level: either its fade-in or its hold."""

    level: int
    fading: bool
    batch: int
    steps: int
    lr: float = 1
    """As a multiple of `gan.lr`."""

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
    return going_on(config, kimg, 0, 0)


def going_on(config: GanConfig, kimg: float, start: int, done: float) -> list[Phase]:
    """The same, for a model that has grown to level `start`, and had `done` kimg in this run."""
    top = len(widths(config)) - 1
    each, phases = config.growth * config.kimg / (2 * max(top, 1)), []
    for level in range(start, top if each else 0):
        phases += [phase(config, level, each), phase(config, level + 1, each, fading=True)]
    later = min(max(round(done + kimg - config.kimg, 6), 0), kimg) * (config.later_lr != 1)
    if later < kimg:
        phases.append(phase(config, top, kimg - later - each * len(phases)))
    return phases + [replace(phase(config, top, later), lr=config.later_lr)] * bool(later)


def flops(config: GanConfig, phase: Phase) -> float:
    """Roughly how many floating-point operations a phase takes."""
    first, *_ = used = widths(config)[: phase.level + 1]
    products = 16 * first * (config.latent + 9 * first)
    for level, (low, high) in enumerate(pairwise(used), start=1):
        products += (4 << level) ** 2 * high * (4 * low + 9 * high)
    return 2 * products * PASSES_PER_IMAGE[config.loss] * phase.images


def passes(config: GanConfig, phase: Phase, runtime: RuntimeConfig) -> int:
    """In how many equal pieces a process takes its share. Lower levels fit more images at once."""
    groups = phase.batch // (STD_GROUP * runtime.processes)
    most = (runtime.micro_batch or config.batch) * config.resolution // phase.resolution
    needed = groups * STD_GROUP / most
    return next((n for n in range(1, groups) if n >= needed and not groups % n), groups)
