"""A finished run's models, held against the images that were truly wanted."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from cluster_curriculum.drivers.job import Job
from cluster_curriculum.steps.outputs import Stage, Trained


def against_truth(job: Job, truth: Mapping[str, bool]) -> dict[str, Any]:
    """The run's result, with `true_score` added to each model and `wanted_share` to each stage."""
    result = job.get("report").summary.model_dump()
    wanted = np.array([truth[path] for path in job.get("ingest").pack.paths])
    rows = np.flatnonzero(wanted)
    stage = Stage.write(job.folder.path("truth"), rows, rows, kimg=0, seed=0)
    for row in result["stages"] + result["controls"]:
        model = job.folder.open(row["model"], Trained)
        scored = job.make("evaluate", "truth", job.config, train=model, stage=stage)
        row["true_score"] = scored.scores.score
    for row in result["stages"]:
        chosen = job.get("rank").rows[: row["size"]]
        row["wanted_share"] = float(wanted[chosen].sum() / wanted.sum())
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
