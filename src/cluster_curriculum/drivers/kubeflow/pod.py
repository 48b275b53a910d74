"""What the working pods of a pipeline do: each runs steps in a run folder that all of them share.

A task hands on `made`, the names of the outputs so far by their slots, as JSON.
"""

import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol

from cluster_curriculum.commands.marks import file_keys
from cluster_curriculum.credentials import without_credentials
from cluster_curriculum.data.ingest import DECODED
from cluster_curriculum.data.inputs import Source
from cluster_curriculum.drivers.job import Job
from cluster_curriculum.drivers.kubeflow.bucket import Bucket
from cluster_curriculum.drivers.kubeflow.compiled import sharing_compilations
from cluster_curriculum.drivers.kubeflow.request import PODS, Request, fetch_marks, installed
from cluster_curriculum.errors import GoneError, UserError
from cluster_curriculum.exits import plain_errors
from cluster_curriculum.steps import table
from cluster_curriculum.steps.outputs import Ingested, Plan, Selected
from cluster_curriculum.store import files
from cluster_curriculum.store.paths import PATHS_SUFFIX, PathHistory
from cluster_curriculum.store.shared import SharedFolder
from cluster_curriculum.tracking.tracker import Tracker

log = logging.getLogger(__name__)


class Artifact(Protocol):
    """As much of Kubeflow's as is used here."""

    metadata: dict[str, object]

    @property
    def path(self) -> str: ...


@contextmanager
def noting_errors(bucket: Bucket) -> Iterator[None]:
    """The last task shows what went wrong."""
    try:
        yield
    except Exception as error:
        with suppress(OSError):
            bucket.note("error", without_credentials(str(error)) or type(error).__name__)
        raise


@contextmanager
def opened(text: str, made: str, *tasks: str) -> Iterator[Job]:
    """A job on the request in `text`, which may run these `tasks`."""
    # Kubeflow logs from INFO up, where faiss reports each build that it tries as an error.
    logging.getLogger("faiss").setLevel(logging.WARNING)
    request = Request.parse(text)
    bucket = Bucket.holding(request.generation)
    with plain_errors(), noting_errors(bucket), TemporaryDirectory() as scratch:
        folder = SharedFolder(Path(scratch), request.generation)
        # The settings that must make no cached task stale come by way of the bucket.
        whole = Request.parse(bucket.noted("request") or text)
        config = request.config.model_copy(
            update={"runtime": whole.config.runtime, "tracking": whole.config.tracking}
        )
        request.require(installed(config))
        job = Job(folder, config, tasks=tasks, require=request.require, no_data=bucket.cache)
        subject = job.subject if {"rank", "report"} & {*tasks} else None
        job.tracker = Tracker(folder, whole.config, whole.identity, subject)
        try:
            for slot, name in json.loads(made).items():
                job.outputs[slot] = folder.open(name, table.STEPS[table.step_in(slot)].output)
            yield job
        except GoneError as error:
            bucket.give_up(request.generation)
            raise UserError(f"{error} The cache has lost it. A new run makes it again.") from None


def decode(request: str, index: int, count: int) -> str:
    """One of `count` shards of the images."""
    with opened(request, "{}", "ingest") as job, job.source() as source:
        return json.dumps({"ingest": _shard(job, source, index, count).name})


def embed(request: str, made: str) -> None:
    """A shard's features go into the cache, where those of all the images are then found."""
    with opened(request, made, "embed", "reference") as job:
        if job.get("ingest").count > 1:
            job.get("embed")
            job.get("reference")


def rank(text: str, shards: int, room: int) -> tuple[str, Plan]:
    """All that comes before training. What no shard has done is done here."""
    with opened(text, "{}", *PODS["rank"]) as job:
        if shards > 1:
            with job.source() as source:
                lists = (_shard(job, source, at, shards) / DECODED for at in range(shards))
                joined = replace(source, decoded=lists)
                job.outputs["ingest"] = job.make("ingest", "ingest", job.config, source=joined)
        if (request := Request.parse(text)).marks:
            _follow_marks(job, request)
        for task in PODS["rank"]:
            job.run(task, room=room if task == "plan" else None)
        job.tracker.describe()
        return _made(job), job.get("plan")


def run(task: str, request: str, made: str, index: int | None = None) -> tuple[str, Any]:
    """`trunk`, `train`, `evaluate` or `controls`. Gives `made` too."""
    slots = [table.slot(task, index), "select"]
    if task == "train":  # Kubeflow does not promise to take a chain's stages in their order.
        slots += [table.slot(task, earlier) for earlier in range(index or 0)]
    with opened(request, made, *slots) as job:
        recipe = job.config.gan.model_dump()
        with nullcontext() if task == "evaluate" else sharing_compilations(job.cache, recipe):
            output = job.run(task, index)
        return _made(job), output


def select(request: str, made: str, last: bool) -> Selected:
    """Sends every result to MLflow again, so that none is lost to a cache hit or an outage."""
    with opened(request, made, "select", "report") as job:
        bucket = Bucket.holding(job.cache)
        bucket.note("report", job.get("report").name)
        report = job.run("report")
        if job.config.tracking.enabled and not job.tracker.has_logged(report):
            raise UserError("MLflow did not take the whole result. Check it, and retry this run.")
        if last:
            bucket.note("done")
        return job.get("select")


def show(numbers: Mapping[str, float], metrics: Artifact) -> None:
    """The UI shows the metadata. The file keeps the artifact valid for the cache."""
    metrics.metadata.update(numbers)
    files.write_bytes(Path(metrics.path), json.dumps(numbers).encode())


def _shard(job: Job, source: Source, index: int, count: int) -> Ingested:
    return job.make("ingest", "ingest/shard", job.config, source=source.shard(index, count))


def _made(job: Job) -> str:
    names = {slot: output.name for slot, output in job.outputs.items() if output}
    return json.dumps(names, sort_keys=True)


def _follow_marks(job: Job, request: Request) -> None:
    """A pod has no run folder, so the paths of earlier versions are kept beside the marks."""
    job.marks = fetch_marks(request, job.folder.root)
    job.history = PathHistory(f"{request.marks}{PATHS_SUFFIX}")
    try:
        job.history.remember(file_keys(job.get("ingest").pack))
    except OSError as error:
        log.warning("Marks will not follow images that are renamed later. %s", error)
