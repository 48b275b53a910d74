"""What training will take."""

import time
from functools import lru_cache

import numpy as np
import torch

from cluster_curriculum.devices import if_out_of_memory, pick_device, pick_dtype
from cluster_curriculum.models.progan import schedule
from cluster_curriculum.models.progan.accelerate import WARM_UP_CALLS, threads_for
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.progan.schedule import Phase
from cluster_curriculum.models.progan.step import TrainingStep
from cluster_curriculum.models.protocol import Cost
from cluster_curriculum.settings.schema import Config, GanConfig, RuntimeConfig

TOO_LARGE = "Lower runtime.micro_batch, or gan.max_width."
CPU_PROBE_FLOPS = 2e11
"""A CPU is timed at the highest level whose step takes no more than this."""
PROBE_SECONDS = 2
"""Or less, for a training that is itself over in seconds."""
WEIGHT_COPIES = 6
"""Of all three networks, for the weights themselves, Adam's moments and the gradients."""
ACTIVATION_COPIES = 22
"""Of one feature map for each level and image, as measured at a step's peak."""


def cost(settings: Config, first: int, later_kimg: float, shown: float = 0) -> Cost:
    config, runtime, device = settings.gan, settings.runtime, pick_device(settings.device)
    widths = schedule.widths(config)
    grown = schedule.phase(config, len(widths) - 1, later_kimg)
    phases = [*schedule.from_scratch(config, config.kimg) * first, grown]
    ends = np.cumsum([0, *(phase.images for phase in phases)])
    flops = np.cumsum([0, *(schedule.flops(config, phase) for phase in phases)])
    rate = _flops_a_second(config, runtime, device)
    with torch.device("meta"):
        weights = sum(weight.nbytes for weight in Gan(config.latent, widths, 0).parameters())

    def activations(phase: Phase) -> float:
        images = phase.batch / runtime.processes / schedule.passes(config, phase, runtime)
        maps = sum(width * (4 << at) ** 2 for at, width in enumerate(widths[: phase.level + 1]))
        return ACTIVATION_COPIES * images * maps * pick_dtype(config.precision, device).itemsize

    gpus = runtime.processes if device.type == "cuda" else 1
    passes = schedule.PASSES_PER_IMAGE[config.loss] * grown.images
    return Cost(
        seconds=float(flops[-1] - np.interp(1000 * shown, ends, flops)) / rate / gpus,
        drawing=schedule.flops(config, grown) / passes / rate,
        memory=WEIGHT_COPIES * weights + max(map(activations, phases)),
        disk=weights * 4 / 3,
    )


@lru_cache(maxsize=2)
def _flops_a_second(config: GanConfig, runtime: RuntimeConfig, device: torch.device) -> float:
    """From the time of a few real steps, uncompiled. Kept, so that all that is said agrees."""
    widths = schedule.widths(config)
    lowest, *others = (schedule.phase(config, level, 0) for level in range(len(widths)))
    limit = CPU_PROBE_FLOPS if device.type == "cpu" else float("inf")
    probe = [lowest, *(p for p in others if schedule.flops(config, p) <= limit)][-1]
    warm_up = 2 if device.type == "cpu" else WARM_UP_CALLS + 1
    passes = schedule.passes(config, probe, runtime) * runtime.processes
    with if_out_of_memory(TOO_LARGE), threads_for(config, probe):
        gan = Gan(config.latent, widths[: probe.level + 1], seed=0).to(device)
        step = TrainingStep(gan, config, probe, pick_dtype(config.precision, device), False, passes)
        for least, seconds in (warm_up, 0.0), (2, min(PROBE_SECONDS, config.kimg / 40)):
            start, count = time.perf_counter(), 0
            while count < least or time.perf_counter() - start < seconds:
                step()
                step.losses.tolist()  # Waits for the GPU.
                count += 1
    return count * schedule.flops(config, probe) / (time.perf_counter() - start)
