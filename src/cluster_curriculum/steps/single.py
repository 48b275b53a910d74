"""One step at a time, by name: what `dvc repro` and the pods of a pipeline run."""

from pathlib import Path

from cluster_curriculum.errors import UserError
from cluster_curriculum.steps.controls import controls
from cluster_curriculum.steps.evaluate import evaluate
from cluster_curriculum.steps.features import embed, reference
from cluster_curriculum.steps.folder import Output
from cluster_curriculum.steps.ingest import ingest
from cluster_curriculum.steps.job import Job
from cluster_curriculum.steps.plan import plan
from cluster_curriculum.steps.rank import rank, read_marked
from cluster_curriculum.steps.select import select
from cluster_curriculum.steps.train import train


def run_step(
    job: Job, name: str, marks: Path | None = None, max_stages: int | None = None
) -> Output:
    """`name` is the slot that the step fills, such as `embed` or `train-3`."""
    with job.folder.claimed():
        match name.partition("-"):
            case "ingest", "", _:
                return ingest(job, job.config.images)
            case "embed", "", _:
                return embed(job)
            case "reference", "", _:
                return reference(job)
            case "rank", "", _:
                return rank(job, read_marked(job, marks), marks)
            case "plan", "", _:
                return plan(job, max_stages)
            case "train" | "evaluate" as kind, _, index if index.isdecimal():
                with job.tracker.watching():
                    return (train if kind == "train" else evaluate)(job, int(index))
            case "controls" | "select" as kind, "", _:
                with job.tracker.watching():
                    return (controls if kind == "controls" else select)(job)
    raise UserError(f"There is no step '{name}'. dvc.yaml lists them.")
