"""What is checked, and estimated, before a run spends any time."""

import logging

import torch

from cluster_curriculum.backbones import load_backbone
from cluster_curriculum.commands.locate import start_model
from cluster_curriculum.devices import pick_device
from cluster_curriculum.models import Kind
from cluster_curriculum.models.protocol import Cost
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.settings.schema import Config

log = logging.getLogger(__name__)

TOO_LONG_ON_CPU = 6 * 3600


def preflight(config: Config, images: int | None) -> None:
    """Say how long training will take, and fail now if it cannot run or any weights are missing."""
    device = pick_device(config.device)
    with start_model(config) as start:
        Kind(config.trainer).trainer.check(config, start.path if start else None)
    if cost := training_cost(config, images):
        where = torch.cuda.get_device_name(device) if device.type == "cuda" else "this CPU"
        log.info("Training all stages takes about %s on %s.", duration(cost.seconds), where)
        if device.type == "cpu" and cost.seconds > TOO_LONG_ON_CPU:
            quick = training_cost(load_config("quick", None, ["device=cpu"]), images)
            assert quick
            log.warning(
                "These settings are meant for a GPU. --preset demo fits a CPU and takes minutes; "
                "--preset quick would take about %s here.",
                duration(quick.seconds),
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


def training_cost(config: Config, images: int | None) -> Cost | None:
    """Of all stages and controls. A search may stop sooner."""
    curriculum, stages = config.curriculum, _stages(config, images)
    # Models from scratch; and short stages in all, and in the chosen model's past.
    first, later, own = {"branch": (1, stages, 1), "active_set": (1, stages - 1, stages - 1)}.get(
        curriculum.algorithm, (stages, 0, 0)
    )
    controls = models_to_train(config, images) - stages
    later_kimg = (later + controls * own) * curriculum.stage_kimg
    return Kind(config.trainer).trainer.cost(config, first + controls, later_kimg)


def models_to_train(config: Config, images: int | None) -> int:
    """Those that are scored."""
    return _stages(config, images) + (3 * config.controls.seeds - 1) * config.controls.enabled


def _stages(config: Config, images: int | None) -> int:
    curriculum = config.curriculum
    if curriculum.base and curriculum.increment and images:
        return len(range(curriculum.base, images, curriculum.increment)) + 1
    return len(curriculum.shares) if curriculum.shares else curriculum.stages
