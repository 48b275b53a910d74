"""Today's training against that of format 1's release, at equal wall time."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from cluster_curriculum.drivers.job import Job
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.store import files
from cluster_curriculum.store.folder import RunFolder

TIMED_SHARE = 0.08
"""Of the budget, with which each recipe is first timed."""
PLAIN = {
    "ranking.method": "random",
    "features.backbone": "resnet34",
    "features.resolution": 32,
    "curriculum.stages": 1,
    "defects": {"copies": False, "small": None, "blurry": None, "watermark": None},
}
"""One model, on all the images and with no subjects."""
RELEASED = {
    "gan.augment": False,
    "gan.loss": "wgan-gp",
    "gan.discriminator_lr": 1,
    "gan.bias_lr": 1,
    "gan.later_lr": 1,
    "gan.orthogonalise": False,
}
RELEASED_RATES = {"demo": {"gan.lr": 0.006, "gan.ema": 0.99}, "quick": {"gan.lr": 0.002}}
"""Those of each preset that have changed."""


def compare(
    images: Path, count: int, out: Path, settings: Mapping[str, Any], seeds: range
) -> Iterator[dict[str, Any]]:
    """Both train on `count` of the images, and are scored against up to `metric.samples` others."""
    paths = sorted(path for path in images.rglob("*") if path.is_file())
    budget = load_config(overrides=settings)
    order = np.random.default_rng(0).permutation(len(paths))
    for at, index in enumerate(order[: count + budget.metric.samples]):
        part = out / ("shown" if at < count else "held-out")
        if not (target := part / f"{at}{paths[index].suffix}").exists():
            files.copy(paths[index], target)
    given = {"images": str(out / "shown"), "metric.reference": str(out / "held-out")}
    today = {**settings, **PLAIN, **given}
    released = today | RELEASED | RELEASED_RATES.get(settings["preset"], {})
    with (folder := RunFolder(out / "run")).claimed():

        def job(recipe: Mapping[str, Any], share: float, seed: int) -> Job:
            changes = scaled(budget, share) | {"seed": seed}
            return Job(folder, load_config(overrides={**recipe, **changes}))

        old, new = (_seconds(job(recipe, TIMED_SHARE, 0)) for recipe in (released, today))
        for seed in seeds:
            for name, recipe, share in ("released", released, 1), ("today", today, old / new):
                ran = job(recipe, round(share, 2), seed)
                row = ran.get("evaluate", 0).row(ran.get("train", 0))
                shown = row.model_dump(include={"size", "kimg", "score", "recall", "copied"})
                yield {"recipe": name, "seed": seed, "seconds": _seconds(ran), **shown}


def scaled(config: Config, share: float) -> dict[str, float]:
    """The settings that give this share of its training."""
    whole = {"gan.kimg": config.gan.kimg, "curriculum.stage_kimg": config.curriculum.stage_kimg}
    return {key: share * kimg for key, kimg in whole.items()}


def _seconds(job: Job) -> float:
    return job.get("trunk").seconds + job.get("train", 0).seconds
