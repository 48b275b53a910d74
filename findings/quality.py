"""A finished run's models, held against the images that were truly wanted."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from cluster_curriculum.config import Config
from cluster_curriculum.steps.evaluate import among_images, judge
from cluster_curriculum.steps.folder import RunFolder
from cluster_curriculum.steps.job import Job
from cluster_curriculum.steps.plan import load_order
from cluster_curriculum.steps.results import load_images, load_result


def against_truth(out: Path, config: Config, truth: Mapping[str, bool]) -> dict[str, Any]:
    """The run's result, with `true_score` added to each model and `wanted_share` to each stage."""
    job, result = Job(RunFolder(out), config), load_result(out)
    wanted = np.array([truth[path] for path in load_images(out).paths])
    reference, order = among_images(job, np.flatnonzero(wanted)), load_order(job.folder)
    for row in result["stages"] + result["controls"]:
        model = job.folder.open(row["model"])
        row["true_score"] = judge(job, "truth", model, reference.rows)["score"]
    for row in result["stages"]:
        row["wanted_share"] = float(wanted[order[: row["size"]]].sum() / wanted.sum())
    return result


def summary(result: Mapping[str, Any]) -> list[str]:
    """Markdown lines: the chosen stage beside the best one and the controls."""
    stages = [row for row in result["stages"] if not row["left_out"]]
    (chosen,) = (row for row in stages if row["size"] == result["best_size"])
    best = min(stages, key=lambda row: row["true_score"])
    lines = [
        f"- Chosen: {chosen['size']:,} images, {chosen['wanted_share']:.0%} of those wanted, "
        f"scoring {chosen['true_score']:.1f}.",
        f"- Best stage: {best['size']:,} images, scoring {best['true_score']:.1f}.",
    ]
    for arm in ("chosen", "all", "random"):
        rows = [row for row in result["controls"] if row["arm"] == arm and not row["diverged"]]
        if scores := ", ".join(f"{row['true_score']:.1f}" for row in rows):
            lines.append(f"- Control '{arm}', by seed: {scores}.")
    return lines
