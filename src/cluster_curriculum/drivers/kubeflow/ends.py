"""A pipeline's first task, and its last one, which runs whatever has happened between them."""

import html
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from cluster_curriculum.drivers.kubeflow import retrain
from cluster_curriculum.drivers.kubeflow.bucket import Bucket, run_id
from cluster_curriculum.drivers.kubeflow.pod import noting_errors
from cluster_curriculum.drivers.kubeflow.request import Form, Request, resolve
from cluster_curriculum.errors import UserError
from cluster_curriculum.report.verdict import verdict
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import Report
from cluster_curriculum.store.folder import RunFolder
from cluster_curriculum.store.shared import SharedFolder
from cluster_curriculum.tracking import store
from cluster_curriculum.tracking.tracker import Tracker, fail

KILLED = "A pod was killed, or could not start."


def begin(form: Form, algorithm: str, device: str, gpus: int) -> Request | None:
    """None if there is nothing to do. Pods side by side would race to open the MLflow run."""
    with noting_errors(bucket := form.bucket()), TemporaryDirectory() as scratch:
        request = resolve(form, algorithm, device, gpus)
        if form.model is not None and not retrain.is_due(request, form.model, form.margin):
            bucket.note("done", "These data and settings have been judged. Nothing was trained.")
            return None
        bucket.note("request", request.text)
        tracker = Tracker(RunFolder(Path(scratch)), request.config, request.identity, None)
        if request.config.tracking.enabled:
            with store.explained(tracker.uri):
                bucket.note("mlflow", tracker.parent().id)
        return request


@dataclass
class Outcome:
    """`error` is None for a run that succeeded."""

    error: str | None
    said: list[str] = field(default_factory=list)
    places: dict[str, str] = field(default_factory=dict)
    numbers: dict[str, float] = field(default_factory=dict)
    report: bytes | None = None

    @property
    def lines(self) -> list[str]:
        failure = [] if self.error is None else [f"The run failed: {self.error}"]
        return failure + self.said + [f"{name}: {place}" for name, place in self.places.items()]

    @property
    def markdown(self) -> str:
        """It holds users' text, in which nothing may count as markup."""
        return "\n\n".join(re.sub(r"([\\`*_#\[\]<>!|~:])", r"\\\1", line) for line in self.lines)

    @property
    def page(self) -> bytes:
        paragraphs = "".join(f"<p>{html.escape(line)}</p>" for line in self.lines)
        return self.report or f'<meta charset="utf-8">{paragraphs}'.encode()


def outcome(form: Form) -> Outcome:
    """From the run's notes: Kubeflow does not always know yet that a group of tasks has failed."""
    try:
        done = (bucket := form.bucket()).noted("done")
    except UserError as error:
        return Outcome(str(error))
    found = Outcome(None if done is not None else bucket.noted("error") or KILLED)
    if (name := bucket.noted("report")) and (request := _request(bucket)):
        with TemporaryDirectory() as scratch:
            report = SharedFolder(Path(scratch), request.generation).open(name, Report)
            found.said, found.report = (
                verdict(report.summary),
                (report / "report.html").read_bytes(),
            )
        if best := report.summary.best:
            found.numbers = best.model_dump(include={"size", "score", "precision", "recall"})
            found.places = {"Model": next(a for n, a in report.away.items() if "generator" in n)}
        found.places["Report"] = report.away["report.html"]
    if run := bucket.noted("mlflow"):
        found.places["MLflow run"] = run
    found.said += [done] if done else []
    return found


def record_failure(form: Form, error: str) -> None:
    """A killed pod cannot end its MLflow run, and a wrong form has not opened one."""
    config, identity = Config(images="pipeline"), run_id()
    with suppress(UserError):
        config = form.config()
        if request := _request(form.bucket()):
            config, identity = request.config, request.identity
    if config.tracking.enabled and (uri := store.configured_uri(config.tracking.uri)):
        with store.explained(uri), TemporaryDirectory() as scratch:
            fail(Tracker(RunFolder(Path(scratch)), config, identity, None).parent(), error)


def _request(bucket: Bucket) -> Request | None:
    return Request.parse(text) if (text := bucket.noted("request")) else None
