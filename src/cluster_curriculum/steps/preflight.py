"""What is checked, and estimated, before a run spends any time."""

import logging
import time

import torch

from cluster_curriculum.backbones import load_backbone
from cluster_curriculum.config import Config
from cluster_curriculum.devices import if_out_of_memory, pick_device, pick_dtype
from cluster_curriculum.gan import schedule
from cluster_curriculum.gan.accelerate import WARM_UP_CALLS
from cluster_curriculum.gan.networks import Gan
from cluster_curriculum.gan.step import Step
from cluster_curriculum.params import load_config

log = logging.getLogger(__name__)

CPU_PROBE_FLOPS = 2e11
"""A CPU is timed at the highest level whose step takes no more than this."""
TOO_LONG_ON_CPU = 6 * 3600


def preflight(config: Config, images: int | None) -> None:
    """Say how long training will take, and fail now if the device or any weights are missing."""
    device = pick_device(config.device)
    rate = _flops_per_second(config, device)
    seconds = training_flops(config, images) / rate
    where = torch.cuda.get_device_name(device) if device.type == "cuda" else "this CPU"
    extra = " The controls come on top of that." if config.controls.enabled else ""
    log.info("Training all stages takes about %s on %s.%s", duration(seconds), where, extra)
    if device.type == "cpu" and seconds > TOO_LONG_ON_CPU:
        log.warning(
            "These settings are meant for a GPU. --preset demo fits a CPU and takes minutes; "
            "--preset quick would take about %s here.",
            duration(training_flops(load_config("quick"), images) / rate),
        )
    load_weights(config)


def load_weights(config: Config) -> None:
    for section in (config.features, config.metric):
        load_backbone(section, pick_device(config.device))


def training_flops(config: Config, images: int | None) -> float:
    """Of all stages, without controls. A search may stop sooner."""
    gan, curriculum = config.gan, config.curriculum
    stages = len(curriculum.shares) if curriculum.shares else curriculum.stages
    if curriculum.base and curriculum.increment and images:
        stages = len(range(curriculum.base, images, curriculum.increment)) + 1
    first = later = schedule.from_scratch(gan, gan.kimg)
    if curriculum.algorithm == "active_set":
        later = schedule.fine_tune(gan, curriculum.stage_kimg)
    return sum(schedule.flops(gan, phase) for phase in first + later * (stages - 1))


def duration(seconds: float) -> str:
    units = (("days", 86_400), ("hours", 3600), ("minutes", 60))
    unit, length = next((pair for pair in units if seconds >= 2 * pair[1]), ("seconds", 1))
    return f"{max(seconds / length, 2):,.0f} {unit}"


def _flops_per_second(config: Config, device: torch.device) -> float:
    """Time real training steps, uncompiled."""
    widths = schedule.widths(config.gan)
    first, *others = (schedule.phase(config.gan, level, 0) for level in range(len(widths)))
    limit = CPU_PROBE_FLOPS if device.type == "cpu" else float("inf")
    phase = [first, *(p for p in others if schedule.flops(config.gan, p) <= limit)][-1]
    warm_up, timed = (1, 2) if device.type == "cpu" else (WARM_UP_CALLS + 1, 10)
    with if_out_of_memory():
        gan = Gan(config.gan.latent, widths[: phase.level + 1], seed=0).to(device)
        step = Step(gan, config.gan, phase, pick_dtype(config.gan.precision, device), False)
        for count in (warm_up, timed):
            start = time.perf_counter()
            for _ in range(count):
                step()
            step.losses.tolist()  # Waits for the GPU.
    return timed * schedule.flops(config.gan, phase) / (time.perf_counter() - start)
