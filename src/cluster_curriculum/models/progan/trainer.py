"""ProGAN as a `Trainer`."""

import time
from pathlib import Path

from cluster_curriculum.devices import if_out_of_memory, pick_device, pick_dtype
from cluster_curriculum.models.progan import checkpoints, schedule, storage
from cluster_curriculum.models.progan.accelerate import WARM_UP_CALLS
from cluster_curriculum.models.progan.loop import Diverged, TrainingLoop
from cluster_curriculum.models.progan.networks import Gan, Generator
from cluster_curriculum.models.progan.step import TrainingStep
from cluster_curriculum.models.protocol import Fitted, Training
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.store import files

GENERATOR = "generator.safetensors"
NETWORKS = "networks.safetensors"
TOO_LARGE = "Lower gan.batch and gan.max_batch, or gan.max_width."
CPU_PROBE_FLOPS = 2e11
"""A CPU is timed at the highest level whose step takes no more than this."""


def fit(training: Training, settings: Config, out: Path) -> Fitted:
    config, parent = settings.gan, training.parent
    gan = Gan(config.latent, schedule.widths(config), training.seed[0])
    if parent:
        gan.load_state_dict(storage.load(parent)[0])
    phases = (schedule.fine_tune if parent else schedule.from_scratch)(config, training.kimg)
    try:
        with if_out_of_memory(TOO_LARGE):
            gan.to(pick_device(settings.device))
            at = TrainingLoop(gan, training, config, settings.runtime).train(phases)
    except Diverged as error:
        if (last := training.checkpoints / checkpoints.NEWEST).exists():
            files.copy(last, out / "last-good.safetensors")
        if parent:
            files.copy(parent, out / NETWORKS)
        at = error.position
        return Fitted(None, NETWORKS if parent else None, at.losses, at.seconds, str(error))
    storage.save_generator(out / GENERATOR, gan.average)
    storage.save(out / NETWORKS, gan.state_dict(), {})
    return Fitted(GENERATOR, NETWORKS, at.losses, at.seconds, None)


def load(path: Path, device: str = "cpu") -> Generator:
    generator = storage.load_generator(path / GENERATOR if path.is_dir() else path)
    return generator.to(pick_device(device))


def seconds(settings: Config, first: int, later: int) -> float:
    """From the time of a few real steps, uncompiled."""
    config, device = settings.gan, pick_device(settings.device)
    widths = schedule.widths(config)
    lowest, *others = (schedule.phase(config, level, 0) for level in range(len(widths)))
    limit = CPU_PROBE_FLOPS if device.type == "cpu" else float("inf")
    probe = [lowest, *(p for p in others if schedule.flops(config, p) <= limit)][-1]
    warm_up, timed = (1, 2) if device.type == "cpu" else (WARM_UP_CALLS + 1, 10)
    with if_out_of_memory(TOO_LARGE):
        gan = Gan(config.latent, widths[: probe.level + 1], seed=0).to(device)
        step = TrainingStep(gan, config, probe, pick_dtype(config.precision, device), False)
        for count in (warm_up, timed):
            start = time.perf_counter()
            for _ in range(count):
                step()
            step.losses.tolist()  # Waits for the GPU.
    rate = timed * schedule.flops(config, probe) / (time.perf_counter() - start)
    phases = schedule.from_scratch(config, config.kimg) * first
    phases += schedule.fine_tune(config, settings.curriculum.stage_kimg) * later
    return sum(schedule.flops(config, phase) for phase in phases) / rate
