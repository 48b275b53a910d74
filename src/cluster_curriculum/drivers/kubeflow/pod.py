"""What the pods of a pipeline do: each runs a task in a scratch run folder.

An artifact is a folder of slots. A pod mounts the slots of its inputs, and fills its output's.
"""

import json
import logging
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol

from cluster_curriculum.commands.marks import file_keys
from cluster_curriculum.drivers.job import Job
from cluster_curriculum.drivers.kubeflow.request import Request, fetch_marks, installed
from cluster_curriculum.errors import UserError
from cluster_curriculum.exits import plain_errors
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps import table
from cluster_curriculum.steps.outputs import (
    Selected,
    Trained,
)
from cluster_curriculum.store import files, s3
from cluster_curriculum.store.folder import RunFolder
from cluster_curriculum.store.paths import PATHS_SUFFIX, PathHistory
from cluster_curriculum.tracking import store
from cluster_curriculum.tracking.tracker import Tracker

log = logging.getLogger(__name__)

RUN_VARIABLE = "CURRICULUM_PIPELINE_RUN"
"""Names the pipeline's run. The environment is in no cache key, as an input would be."""


class Artifact(Protocol):
    """As much of Kubeflow's as is used here."""

    metadata: dict[str, object]

    @property
    def path(self) -> str: ...


@contextmanager
def opened(
    text: str, inputs: Iterable[Artifact | None], token: str = "", **outputs: Artifact
) -> Iterator[Job]:
    """A job on the request in `text`. Each output takes the slot that is its keyword.

    The plan's `token` is cached with it. So cached results come back to the MLflow run that logged
    them, and results that are computed anew get a new run.
    """
    # Kubeflow logs from INFO up, where faiss reports each build that it tries as an error.
    logging.getLogger("faiss").setLevel(logging.WARNING)
    request, given = Request.parse(text), _slots(inputs)
    mounts = given | {slot: Path(out.path, slot) for slot, out in outputs.items()}
    with plain_errors(), TemporaryDirectory() as scratch:
        job = Job(RunFolder(Path(scratch), mounts), request.config, tasks=[*outputs, "select"])
        for top in given:
            task, _, index = top.partition("-")
            for name in (name for name, step in table.STEPS.items() if step.task == task):
                slot = table.slot(name, int(index or 0))
                if found := job.folder.latest(slot, table.STEPS[name].output):
                    job.outputs[slot] = found
        if token:
            identity = files.fingerprint(token, request.inputs)
            job.tracker = Tracker(job.folder, job.config, identity, job.subject)
        yield job


def run(
    name: str, text: str, inputs: Sequence[Artifact | None], out: Artifact, room: int = 0
) -> Any:
    """One of the tasks that Kubeflow caches, such as `embed` or `train-3`."""
    request, (task, _, index) = Request.parse(text), name.partition("-")
    with opened(text, inputs, "", **{name: out}) as job:
        request.require(installed(request.config))
        _join_run(job)
        if request.marks:
            _follow_marks(job, request)
        output = job.run(task, int(index) if index else None, room)
        packs = {"images": "ingest", "metric.reference": table.slot("clean")}
        read = {key: job.outputs.get(slot) for key, slot in packs.items()}
        request.require({key: data.version for key, data in read.items() if data})
        return output


def _follow_marks(job: Job, request: Request) -> None:
    """A pod has no run folder, so the paths of earlier versions are kept beside the marks."""
    job.marks = fetch_marks(request, job.folder.root)
    job.history = PathHistory(f"{request.marks}{PATHS_SUFFIX}")
    try:
        job.history.remember(file_keys(job.get("ingest").pack))
    except OSError as error:
        log.warning("Marks will not follow images that are renamed later. %s", error)


def _note(job: Job) -> str:
    """Where `start` leaves the settings that must make no cached task stale."""
    return f"{job.cache}/runs/{os.environ.get(RUN_VARIABLE, 'unnamed')}.json"


def _join_run(job: Job) -> None:
    config, identity = Config.model_validate({"tracking": {"enabled": False}}), ""
    with suppress(OSError):
        if content := s3.read_anywhere(_note(job)):
            config, identity = Config(**(note := json.loads(content))["config"]), note["identity"]
            job.config = job.config.model_copy(update={"runtime": config.runtime})
    job.tracker = Tracker(job.folder, config, identity, None)


def show(numbers: Mapping[str, float], metrics: Artifact) -> None:
    """The UI shows the metadata. The file keeps the artifact valid for the cache."""
    metrics.metadata.update(numbers)
    files.write_bytes(Path(metrics.path), json.dumps(numbers).encode())


def start(request: str, token: str, inputs: Sequence[Artifact]) -> str:
    """Open the parent run, which pods side by side would otherwise race to. Returns its id."""
    with opened(request, inputs, token) as job:
        note = {"config": job.config.model_dump(mode="json"), "identity": job.tracker.identity}
        s3.write_anywhere(_note(job), json.dumps(note).encode())
        if not job.config.tracking.enabled:
            return ""
        with store.explained(job.tracker.uri):
            return job.tracker.parent().id


def gather(stages: Iterable[Artifact | None], out: Artifact) -> None:
    """Copy stages into one artifact, without the state that only the next stage trains from."""
    folder = RunFolder(Path(out.path), given := _slots(stages))
    for slot, path in given.items():
        trained = folder.latest(slot, Trained) if slot.startswith("train-") else None
        spare = (
            [trained.state] if trained and trained.state != trained.model and trained.state else []
        )
        copy = shutil.copytree(
            path, Path(out.path, slot), ignore=shutil.ignore_patterns(*spare), dirs_exist_ok=True
        )
        if trained:
            folder.finish(trained.model_copy(update={"folder": copy / trained.folder.name}))


def select(
    request: str, token: str, inputs: Sequence[Artifact | None], out: Artifact, page: Artifact
) -> Selected:
    """Sends every result to MLflow again, so that none is lost to a cache hit or an outage."""
    with opened(request, inputs, token, report=out) as job:
        report = job.run("report")
        files.copy(report / "report.html", Path(page.path))
        if job.config.tracking.enabled and not job.tracker.has_logged(report):
            raise UserError("MLflow did not take the whole result. Check it, and retry this run.")
        return job.get("select")


def finish(request: str, token: str, failed: bool) -> None:
    """Mark the run FAILED, unless it is finished and no later task failed.

    A killed pod cannot do that itself. MLflow's status counts too, because Kubeflow does not
    always know that a group has failed by the time its exit task starts.
    """
    with opened(request, [], token) as job:
        if job.config.tracking.enabled:
            with store.explained(job.tracker.uri):
                run = job.tracker.find()
                if run and (failed or run.status != "FINISHED"):
                    run.end("FAILED")


def _slots(artifacts: Iterable[Artifact | None]) -> dict[str, Path]:
    return {slot.name: slot for one in artifacts if one for slot in Path(one.path).iterdir()}
