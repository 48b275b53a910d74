"""A step as a stage of dvc.yaml, which needs its inputs and summaries at fixed paths."""

import json
from pathlib import Path

from cluster_curriculum import files
from cluster_curriculum.config import Config
from cluster_curriculum.errors import UserError
from cluster_curriculum.steps.folder import RunFolder
from cluster_curriculum.steps.job import Job
from cluster_curriculum.steps.single import run_step

CLEAN = Path("clean")
"""The folder that dvc.yaml watches for a clean reference set."""


def run_stage(
    name: str, out: Path, config: Config, marks: Path | None, max_stages: int | None
) -> None:
    if config.metric.has_clean_set and not Path(config.metric.reference).is_relative_to(CLEAN):
        raise UserError(
            f"DVC would not notice changes to {config.metric.reference}. Put the clean images "
            f"under {CLEAN}/ (`dvc import` can), and set metric.reference to that path."
        )

    def check_weights() -> None:
        """DVC may run a training stage before the stage that first needs the metric's weights."""
        if name == "train-0":
            from cluster_curriculum.steps.preflight import preflight

            preflight(config, folder.get("plan")["images"])

    folder = RunFolder(out, before_work=check_weights)
    output = run_step(Job(folder, config), name, marks, max_stages)
    files.write_bytes(out / "metrics" / f"{name}.json", json.dumps(output.metrics).encode())
    (out / "plots" / name).mkdir(parents=True, exist_ok=True)
    if (output / "plot.csv").exists():
        files.copy(output / "plot.csv", out / "plots" / name / "plot.csv")
