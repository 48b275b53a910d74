"""What is checked, and estimated, before a run spends any time."""

import logging

import torch

from cluster_curriculum import models
from cluster_curriculum.backbones import load_backbone
from cluster_curriculum.devices import pick_device
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.settings.schema import Config

log = logging.getLogger(__name__)

TOO_LONG_ON_CPU = 6 * 3600


def preflight(config: Config, images: int | None) -> None:
    """Say how long training will take, and fail now if the device or any weights are missing."""
    device, seconds = pick_device(config.device), _training_seconds(config, images)
    where = torch.cuda.get_device_name(device) if device.type == "cuda" else "this CPU"
    extra = " The controls come on top of that." if config.controls.enabled else ""
    log.info("Training all stages takes about %s on %s.%s", duration(seconds), where, extra)
    if device.type == "cpu" and seconds > TOO_LONG_ON_CPU:
        log.warning(
            "These settings are meant for a GPU. --preset demo fits a CPU and takes minutes; "
            "--preset quick would take about %s here.",
            duration(_training_seconds(load_config("quick", None, ["device=cpu"]), images)),
        )
    load_weights(config)


def load_weights(config: Config) -> None:
    for section in (config.features, config.metric):
        load_backbone(section, pick_device(config.device))
    if config.needs_clip:
        from cluster_curriculum.words.clip import load_clip

        load_clip(config.words, config.device)


def duration(seconds: float) -> str:
    units = (("days", 86_400), ("hours", 3600), ("minutes", 60))
    unit, length = next((pair for pair in units if seconds >= 2 * pair[1]), ("seconds", 1))
    return f"{max(seconds / length, 2):,.0f} {unit}"


def _training_seconds(config: Config, images: int | None) -> float:
    """Of all stages, without controls. A search may stop sooner."""
    curriculum = config.curriculum
    stages = len(curriculum.shares) if curriculum.shares else curriculum.stages
    if curriculum.base and curriculum.increment and images:
        stages = len(range(curriculum.base, images, curriculum.increment)) + 1
    first = 1 if curriculum.algorithm == "active_set" else stages
    return models.trainer().seconds(config, first, stages - first)
