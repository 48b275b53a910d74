"""A finished run's models, held against the images that were truly wanted."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from cluster_curriculum.arrays import Indices
from cluster_curriculum.curriculum.selection import Scores
from cluster_curriculum.drivers.job import Job
from cluster_curriculum.steps.outputs import Evaluated, Stage, Trained


def against_truth(job: Job, truth: Mapping[str, bool]) -> dict[str, Any]:
    """The run's result, with `true_score` added to each model and `wanted_share` to each stage."""
    result = job.get("report").summary.model_dump()
    wanted = wanted_rows(job, truth)
    for row in result["stages"] + result["controls"]:
        row["true_score"] = scores(job, job.folder.open(row["model"], Trained), wanted).score
    for row in result["stages"]:
        row["wanted_share"] = float(np.isin(wanted, job.get("rank").rows[: row["size"]]).mean())
    return result


def wanted_rows(job: Job, truth: Mapping[str, bool]) -> Indices:
    return np.flatnonzero([truth[path] for path in job.get("ingest").pack.paths])


def scores(job: Job, model: Trained, rows: Indices) -> Scores:
    """With these images as its curriculum, so that `score` is its distance from them."""
    stage = Stage.write(job.folder.path("truth"), rows, rows, kimg=0, seed=0)
    scored: Evaluated = job.make("evaluate", "truth", job.config, train=model, stage=stage)
    return scored.scores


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
