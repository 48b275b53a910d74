"""What is checked, and estimated, before a run spends any time."""

import logging
from collections.abc import Sequence

import torch

from cluster_curriculum.backbones import load_backbone
from cluster_curriculum.commands.locate import checked_start
from cluster_curriculum.devices import pick_device
from cluster_curriculum.models import Kind
from cluster_curriculum.models.protocol import Cost
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.settings.schema import Config

log = logging.getLogger(__name__)

TOO_LONG_ON_CPU = 6 * 3600


def preflight(config: Config, images: int | None, all_left: bool = True) -> None:
    """Fail now if training cannot run, or any weights are missing."""
    pick_device(config.device)
    checked_start(config)
    if all_left:
        announce(config, count := stage_count(config, images), range(count))
    load_weights(config)


def announce(
    config: Config, count: int, left: Sequence[int], trunk: bool = True, shown: float = 0
) -> None:
    """Say how long training will take. The arguments are those of `training_cost`."""
    if cost := training_cost(config, count, left, trunk, shown):
        device = pick_device(config.device)
        where = torch.cuda.get_device_name(device) if device.type == "cuda" else "this CPU"
        log.info("Training will take about %s on %s.", duration(cost.seconds), where)
        if device.type == "cpu" and cost.seconds > TOO_LONG_ON_CPU:
            settings = load_config("quick", None, ["device=cpu"])
            quick = training_cost(settings, count := stage_count(settings, None), range(count))
            assert quick
            log.warning(
                "These settings are meant for a GPU. --preset demo fits a CPU and takes minutes; "
                "--preset quick would take about %s here.",
                duration(quick.seconds),
            )


def load_weights(config: Config) -> None:
    for section in (config.features, config.metric):
        load_backbone(section, pick_device(config.device))
    if config.needs_clip:
        from cluster_curriculum.words.clip import load_clip

        load_clip(config.words, config.device)


def duration(seconds: float) -> str:
    units = (("days", 86_400), ("hours", 3600), ("minutes", 60))
    unit, length = next((pair for pair in units if seconds >= 2 * pair[1]), ("seconds", 1))
    count = max(seconds / length, 2)
    return f"{count:,.{int(count < 10 and length > 1)}f} {unit}"


def training_cost(
    config: Config, count: int, left: Sequence[int], trunk: bool = True, shown: float = 0
) -> Cost | None:
    """Of the `trunk`, of the stages that are `left` of `count`, and of the controls.

    The first of these has had `shown` kimg already. A search may stop sooner.
    """
    curriculum, chained = config.curriculum, int(0 in left)
    # Models from scratch; and short stages that are left, and in the chosen model's past.
    first, later, own = {
        "branch": (int(trunk), len(left), 1),
        "active_set": (chained, len(left) - chained, count - 1),
    }.get(curriculum.algorithm, (len(left), 0, 0))
    later_kimg = (later + control_count(config) * own) * curriculum.stage_kimg
    if later and not first:
        later_kimg, shown = later_kimg - shown, 0
    return Kind(config.trainer).trainer.cost(
        config, first + control_count(config), later_kimg, shown
    )


def control_count(config: Config) -> int:
    """How many more models the controls train."""
    return (3 * config.controls.seeds - 1) * config.controls.enabled


def stage_count(config: Config, images: int | None) -> int:
    curriculum = config.curriculum
    if curriculum.base and curriculum.increment and images:
        return len(range(curriculum.base, images, curriculum.increment)) + 1
    return len(curriculum.shares) if curriculum.shares else curriculum.stages
