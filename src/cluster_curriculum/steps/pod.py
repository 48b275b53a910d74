"""What the pods of a pipeline do: each runs steps in a scratch run folder.

An artifact is a folder of slots. A pod mounts the slots of its inputs, and fills its output's.
"""

import json
import logging
import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

from cluster_curriculum import files
from cluster_curriculum.errors import UserError
from cluster_curriculum.exits import plain_errors
from cluster_curriculum.steps.folder import NETWORKS, Output, RunFolder
from cluster_curriculum.steps.job import Job
from cluster_curriculum.steps.request import Request, fetch_marks
from cluster_curriculum.steps.single import run_step
from cluster_curriculum.tracking import store


class Artifact(Protocol):
    """As much of Kubeflow's as is used here."""

    metadata: dict[str, object]

    @property
    def path(self) -> str: ...


@contextmanager
def opened(text: str, inputs: Iterable[Artifact], **outputs: Artifact) -> Iterator[Job]:
    """A job on the request in `text`. Each output takes the slot that is its keyword."""
    # Kubeflow logs from INFO up, where faiss reports each build that it tries as an error.
    logging.getLogger("faiss").setLevel(logging.WARNING)
    request = Request.parse(text)
    slots = _slots(inputs) | {slot: Path(out.path, slot) for slot, out in outputs.items()}
    with plain_errors(), TemporaryDirectory() as scratch:
        yield Job(RunFolder(Path(scratch), slots), request.config, request.identity)


def step(name: str, request: str, inputs: Sequence[Artifact], out: Artifact) -> Output:
    with opened(request, inputs, **{name: out}) as job:
        return run_step(job, name)


def show(numbers: Mapping[str, float], metrics: Artifact) -> None:
    """The UI shows the metadata. The file keeps the artifact valid for the cache."""
    metrics.metadata.update(numbers)
    files.write_bytes(Path(metrics.path), json.dumps(numbers).encode())


def ingest(request: str, out: Artifact) -> Output:
    with opened(request, [], ingest=out) as job:
        packed = run_step(job, "ingest")
        Request.parse(request).require("images", packed["version"])
        return packed


def rank(request: str, inputs: Sequence[Artifact], out: Artifact) -> Output:
    with opened(request, inputs, rank=out) as job:
        return run_step(job, "rank", fetch_marks(Request.parse(request), job.folder.root))


def plan(
    request: str, inputs: Sequence[Artifact], out: Artifact, max_stages: int
) -> tuple[Output, Request]:
    """Also draws the identity of the MLflow run. A `max_stages` of 0 sets no limit.

    The identity is cached with the plan, and is an input of all that follows. So cached results
    come back to the run that logged them, and results that are computed anew get a new run.
    """
    with opened(request, inputs, plan=out) as job:
        planned = run_step(job, "plan", max_stages=max_stages or None)
    return planned, Request.parse(request).model_copy(update={"identity": secrets.token_hex(8)})


def start(request: str, inputs: Sequence[Artifact]) -> str:
    """Open the parent run, which pods side by side would otherwise race to. Returns its id."""
    with opened(request, inputs) as job:
        if not job.config.tracking.enabled:
            return ""
        with store.explained(job.tracker.uri):
            return job.tracker.parent().id


def reference(request: str, inputs: Sequence[Artifact], out: Artifact) -> None:
    with opened(request, inputs, reference=out) as job:
        run_step(job, "reference")
        if job.config.metric.has_clean_set:
            Request.parse(request).require("clean", job.folder.get("reference/clean")["version"])


def evaluate(
    request: str, index: int, inputs: Sequence[Artifact], carried: Sequence[Artifact], out: Artifact
) -> Output:
    """`carried` holds this stage's model and any earlier stages, which `out` passes on."""
    evaluated = step(f"evaluate-{index}", request, [*inputs, *carried], out)
    gather(carried, out)
    return evaluated


def gather(stages: Iterable[Artifact], out: Artifact) -> None:
    """Copy stages into one artifact, without the networks that only the next stage trains from."""
    for name, slot in _slots(stages).items():
        copy = Path(out.path, name)
        shutil.copytree(slot, copy, ignore=shutil.ignore_patterns(NETWORKS), dirs_exist_ok=True)
        for path in copy.glob("*/step.json"):
            finished = files.read_json(path)
            finished["bytes"].pop(NETWORKS, None)
            files.write_json(path, finished)


def select(request: str, inputs: Sequence[Artifact], out: Artifact, report: Artifact) -> Output:
    """Sends every result to MLflow again, so that none is lost to a cache hit or an outage."""
    with opened(request, inputs, select=out) as job:
        selected = run_step(job, "select")
        files.copy(selected / "report.html", Path(report.path))
        if job.config.tracking.enabled and not job.tracker.has_logged(selected):
            raise UserError("MLflow did not take the whole result. Check it, and retry this run.")
        return selected


def finish(request: str, failed: bool) -> None:
    """Mark the run FAILED, unless it is finished and no later task failed.

    A killed pod cannot do that itself. MLflow's status counts too, because Kubeflow does not
    always know that a group has failed by the time its exit task starts.
    """
    with opened(request, []) as job:
        if not job.config.tracking.enabled:
            return
        with store.explained(job.tracker.uri):
            run = job.tracker.find()
            if run and (failed or run.status != "FINISHED"):
                run.end("FAILED")


def _slots(artifacts: Iterable[Artifact]) -> dict[str, Path]:
    return {slot.name: slot for artifact in artifacts for slot in Path(artifact.path).iterdir()}
