"""The training loop."""

import logging
import signal
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

import torch

from cluster_curriculum.devices import pick_dtype
from cluster_curriculum.models.progan import checkpoints, schedule
from cluster_curriculum.models.progan.accelerate import threads_for
from cluster_curriculum.models.progan.checkpoints import Position
from cluster_curriculum.models.progan.feed import Feed
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.progan.overfitting import Probe, one_way
from cluster_curriculum.models.progan.schedule import Phase
from cluster_curriculum.models.progan.step import TrainingStep
from cluster_curriculum.models.progan.team import assembled
from cluster_curriculum.models.protocol import Training
from cluster_curriculum.progress import progress
from cluster_curriculum.settings.schema import GanConfig, RuntimeConfig

log = logging.getLogger(__name__)

TICK_STEPS = 50
"""Losses are read, and checked, this often. Each read waits for the GPU."""

COMPILE_FLOPS = 3e16
"""From about here, what compiling saves on an H100 exceeds the minute that it takes."""


class Diverged(Exception):
    """A loss or a weight stopped being finite. The last checkpoint is still good."""

    def __init__(self, position: Position) -> None:
        super().__init__(f"the loss stopped being finite by {position.images / 1000:g} kimg")
        self.position = position


@dataclass(frozen=True)
class TrainingLoop:
    """Trains `gan` in place, resuming from the last checkpoint."""

    gan: Gan
    training: Training
    config: GanConfig
    runtime: RuntimeConfig

    def train(self, phases: Sequence[Phase]) -> Position:
        """Raises `Diverged`, or KeyboardInterrupt once SIGINT or SIGTERM has been checkpointed."""
        training, label = self.training, self.training.label
        device = self.gan.strength.device
        dtype = pick_dtype(self.config.precision, device)
        saved, at = checkpoints.load(training.checkpoints) or (None, Position())
        if saved:
            log.info("%s: resuming at %g kimg.", label, at.images / 1000)
        costs = [schedule.flops(self.config, phase) / phase.steps for phase in phases]
        totals = [cost * phase.steps for cost, phase in zip(costs, phases, strict=True)]
        done = sum(totals[: at.phase]) + costs[at.phase] * at.step
        started, last_saved = time.monotonic() - at.seconds, time.monotonic()

        with (
            progress(label, sum(totals), done) as advance,
            _stop_requests() as stop,
            threads_for(self.config, phases[-1]),
            assembled(self.runtime.processes, device) as team,
        ):
            for index in range(at.phase, len(phases)):
                phase = phases[index]
                passes = schedule.passes(self.config, phase, self.runtime)
                how = self.config, phase, dtype, self._compiles(phase, device), passes
                step, seed = TrainingStep(self.gan, *how, team), (*training.seed, index)
                probe = Probe.of(step.objective, training, step.pieces[0])
                fixed = one_way(training.rows) if self.config.augment else None
                feed = Feed(
                    training.images, training.rows, phase, seed, device, training.subject_of, fixed
                )
                if saved:
                    checkpoints.restore(saved, self.gan, step)
                    saved = None
                else:
                    at.phase, at.step = index, 0
                if team.size > 1:
                    state = checkpoints.state(self.gan, step)
                    team.tell((how, dict(training.subjects), state, phase.steps - at.step))
                while at.step < phase.steps:
                    feed.fill(step.inputs, at.step)
                    step()
                    at.step, at.images = at.step + 1, at.images + phase.batch
                    advance(costs[index])
                    if at.step % TICK_STEPS == 0 or at.step == phase.steps:
                        self._tick(step, probe, at)
                    now = time.monotonic()
                    at.seconds = now - started
                    stopping = stop.is_set()
                    if stopping or now - last_saved >= self.runtime.checkpoint_seconds:
                        self._checkpoint(step, at)
                        last_saved = time.monotonic()
                    if stopping:
                        raise KeyboardInterrupt
        self._check_weights(at)
        return at

    def _compiles(self, phase: Phase, device: torch.device) -> bool:
        if self.runtime.compile == "auto":
            return device.type == "cuda" and schedule.flops(self.config, phase) >= COMPILE_FLOPS
        return self.runtime.compile == "always"

    def _tick(self, step: TrainingStep, probe: Probe, at: Position) -> None:
        phase, steps = step.objective.phase, at.step % TICK_STEPS or TICK_STEPS
        means = step.losses / steps
        if not means.isfinite().all():
            raise Diverged(at)
        step.losses.zero_()
        probe.adapt(steps * phase.batch)
        discriminator, generator = means.tolist()
        losses = {"generator_loss": generator, "discriminator_loss": discriminator}
        where = {"images": at.images, "resolution": phase.resolution}
        at.losses.append(where | {"augmentation": float(self.gan.strength), **losses})
        alpha = step.inputs.alpha if phase.fading else None
        draw = partial(self.gan.average.draw, seed=0, level=phase.level, alpha=alpha)
        self.training.watch(at.images, draw)

    def _checkpoint(self, step: TrainingStep, at: Position) -> None:
        self._check_weights(at)
        saved = checkpoints.save(self.training.checkpoints, self.gan, step, at)
        self.training.on_checkpoint(saved, at.losses)

    def _check_weights(self, at: Position) -> None:
        if not torch.stack([weight.isfinite().all() for weight in self.gan.parameters()]).all():
            raise Diverged(at)


@contextmanager
def _stop_requests() -> Iterator[threading.Event]:
    """Turn SIGINT and SIGTERM into a flag, so that training stops between two steps."""
    stop = threading.Event()
    in_main_thread = threading.current_thread() is threading.main_thread()
    numbers = (signal.SIGINT, signal.SIGTERM) if in_main_thread else ()
    before = {number: signal.signal(number, lambda *_: stop.set()) for number in numbers}
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if stop.is_set():
        raise KeyboardInterrupt
