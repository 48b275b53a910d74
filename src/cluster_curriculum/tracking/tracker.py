"""What of a run folder goes to MLflow.

The folder is the record of truth. Steps report as they go so that a run can be watched, and
`finish` sends everything again, so a server that was away misses nothing.
"""

import logging
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from cluster_curriculum.credentials import without_credentials
from cluster_curriculum.models.protocol import Losses
from cluster_curriculum.report.summary import ControlRow
from cluster_curriculum.report.verdict import verdict
from cluster_curriculum.settings.reading import flat
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import Evaluated, Ingested, Plan, Ranking, Report, Trained
from cluster_curriculum.store import files
from cluster_curriculum.store.folder import RunFolder
from cluster_curriculum.tracking import store

if TYPE_CHECKING:
    from mlflow import MlflowClient

    from cluster_curriculum.tracking.runs import Run

log = logging.getLogger(__name__)
T = TypeVar("T")

RESULT_TAG = "curriculum.result"
ERROR_TAG = "curriculum.error"
SCORE_TAG = "curriculum.score"
ARTIFACTS = ("*.png", "*.html", "result.json", "marks.csv", "subset.*")


class Tracker:
    def __init__(
        self,
        folder: RunFolder,
        config: Config,
        identity: str | Callable[[], str],
        subject: Callable[[], tuple[Ingested, Ranking, Plan]] | None,
    ) -> None:
        """Trackers of one `identity` share a run. Without a `subject`, another describes it."""
        self.folder, self.config, self._identity, self._subject = folder, config, identity, subject
        self.uri = store.configured_uri(config.tracking.uri)
        self._parent: Run | None = None
        self._warned = False

    def describe(self) -> None:
        self._attempt(self.parent)

    def training(self, name: str, size: int, losses: Losses) -> None:
        self._attempt(lambda: self._child(name, size, losses).set_status("RUNNING"))

    def preview(self, name: str, size: int, shown: int, score: float, grid: Path) -> None:
        def send() -> None:
            (child := self._child(name, size, [])).metrics({"preview_swd": score}, shown)
            child.file(grid, "previews")

        self._attempt(send)

    def trained(self, model: Trained) -> None:
        self._attempt(lambda: self._log_training(model))

    def scored(self, trained: Trained, evaluated: Evaluated) -> None:
        self._attempt(lambda: self._log_scores(trained, evaluated))

    def finish(self, report: Report) -> None:
        self._warned = False
        if not self.has_logged(report):
            self._attempt(lambda: self._log_all(report))

    def has_logged(self, report: Report) -> bool:
        """Whether all of this result is in MLflow. Only MLflow knows if a user has deleted it."""

        def ask() -> bool:
            if not (run := self.find()) or run.tag(ERROR_TAG) or run.status == "RUNNING":
                return False
            return run.tag(RESULT_TAG) == report.folder.name

        return bool(self._attempt(ask))

    def find(self) -> "Run | None":
        """This job's latest parent run. There are several if work was done over."""
        from cluster_curriculum.tracking.runs import Run

        return Run.find(self.client, self._experiment, self.identity)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Leave no run RUNNING when the block fails or is interrupted."""

        def end(error: BaseException) -> None:
            if (run := self.find()) and not run.tag(RESULT_TAG):
                if isinstance(error, KeyboardInterrupt):
                    run.end("KILLED")
                else:
                    fail(run, str(error) or type(error).__name__)

        try:
            yield
        except BaseException as error:
            self._attempt(partial(end, error))
            raise

    def how_to_view(self) -> list[str]:
        """The run's address, and the command that serves it if no server does."""
        if not (run := self._attempt(self.find)):
            return ["not recorded"]
        page = f"/#/experiments/{run.experiment}/runs/{run.id}"
        if self.uri and self.uri.startswith("http"):
            return [without_credentials(self.uri).rstrip("/") + page]
        return [store.UI + page, f"once you start: {store.ui_command(self.uri)}"]

    @cached_property
    def client(self) -> "MlflowClient":
        return store.connect(self.uri)

    @cached_property
    def identity(self) -> str:
        return self._identity() if callable(self._identity) else self._identity

    def parent(self, result: str | None = None) -> "Run":
        """The parent run, open for more. `result` is the key of the result to be logged, if any.

        A finished run keeps its result, and other work gets a new one. A pipeline draws a new
        identity for that itself.
        """
        from cluster_curriculum.tracking.runs import Run

        if self._parent is None:
            run, in_pipeline = self.find(), isinstance(self._identity, str)
            if not run or not (in_pipeline or run.tag(RESULT_TAG) in (None, result)):
                place = Path(self.config.images) if in_pipeline else self.folder.root.resolve()
                name = ": ".join(filter(None, (place.name[:40], self.config.want)))
                run = Run.create(self.client, self._experiment, self.identity, name)
            run.set_status("RUNNING")
            if self._subject:
                self._describe(run, *self._subject())
            self._parent = run
        return self._parent

    def _describe(self, run: "Run", data: Ingested, ranking: Ranking, plan: Plan) -> None:
        inputs = {
            "data": {"origin": data.origin, "version": data.version, "digest": data.pictures},
            "marks": {"kept": ranking.kept, "dropped": ranking.dropped},
        }
        run.params(flat(self.config.recipe) | flat(inputs) | {"preset": self.config.preset})
        run.dataset(data.origin, data.pictures)
        run.metrics(plan.metrics | {"marks_separation": ranking.separation})

    @cached_property
    def _experiment(self) -> str:
        from cluster_curriculum.tracking.runs import experiment_id

        artifacts = None if self.uri else (store.own_folder() / "artifacts").as_uri()
        return experiment_id(self.client, self.config.tracking.experiment, artifacts)

    def _attempt(self, action: Callable[[], T]) -> T | None:
        try:
            return action() if self.config.tracking.enabled else None
        except Exception as error:  # Whatever goes wrong with the record, training must go on.
            if not self._warned:
                reason = without_credentials(str(error)).partition("\n")[0][:300]
                log.warning("MLflow's record is incomplete; a rerun completes it. %s", reason)
            self._warned = True
            return None

    def _child(self, name: str, size: int, losses: Losses) -> "Run":
        slot, _, key = name.rpartition("/")
        title = slot.replace("controls/train-", "control-").removesuffix("/train")
        child = self.parent().child(key, f"stage-{size}" if slot.startswith("train-") else title)
        child.params({"size": size})
        for column in (losses or [{}])[0].keys() - {"images", "resolution"}:
            child.series(column, {int(row["images"]): row[column] for row in losses})
        return child

    def _log_training(self, trained: Trained) -> "Run":
        child = self._child(trained.name, trained.size, files.read_numbers(trained / "plot.csv"))
        child.metrics({"kimg": trained.kimg, "seconds": trained.seconds})
        if trained.diverged:
            child.set_tag("diverged", trained.diverged)
        child.lasted(trained.seconds, "FAILED" if trained.diverged else "FINISHED")
        return child

    def _log_scores(self, trained: Trained, evaluated: Evaluated) -> None:
        child, scores = self._log_training(trained), evaluated.scores
        values = self._comparable(evaluated)
        child.metrics(values | {"own_score": scores.score, "copied": scores.copied})
        if trained.name.startswith("train-"):
            self.parent().metrics(values, trained.size, "by_size/")
        if not trained.diverged:
            child.file(evaluated / "samples.png")
        if scores.subjects:
            rows = [vars(row) for row in scores.subjects]
            self.client.log_dict(child.id, {"subjects": rows}, "subjects.json")

    def _comparable(self, evaluated: Evaluated) -> dict[str, float | None]:
        """Under names that only scores of the same yardstick share, the main one first."""
        scores = evaluated.scores
        values = {self.config.metric.name: scores.common_score}
        values |= {"precision": scores.precision, "recall": scores.recall}
        return {f"{name}_{evaluated.yardstick}": value for name, value in values.items()}

    def _log_all(self, report: Report) -> None:
        result, run = report.summary, self.parent(report.folder.name)
        rows, said = result.stages + result.controls, verdict(result)
        models = [self.folder.open(row.model, Trained) for row in rows]
        earlier = {name for model in models for name in model.inputs.get("previous", ())}
        for name in sorted(earlier - {model.name for model in models}):
            if model := self.folder.find(name, Trained):
                self._log_training(model)
        for row, trained in zip(rows, models, strict=True):
            self._log_scores(trained, evaluated := self.folder.open(row.evaluation, Evaluated))
            values = self._comparable(evaluated)
            if isinstance(row, ControlRow):
                run.metrics(values, row.seed, f"control_{row.arm}/")
            elif row is result.best and trained.model:
                from cluster_curriculum.tracking.model import log_generator

                about = {"images": row.size, "kimg": row.kimg, "data": result.data.origin}
                model_id = log_generator(run, report / trained.model, about, said)
                run.metrics(values | {"size": row.size}, 0, "best_", model_id)
                run.set_tag(SCORE_TAG, score := next(iter(values)))
                said = [*said, f"Only runs that also have best_{score} were scored the same way."]
        for path in (path for pattern in ARTIFACTS for path in report.glob(pattern)):
            run.file(path)
        if run.tag(ERROR_TAG):
            self.client.delete_tag(run.id, ERROR_TAG)
        run.describe(said)
        run.set_tag(RESULT_TAG, report.folder.name)
        run.end("FINISHED" if result.best else "FAILED")


def fail(run: "Run", error: str) -> None:
    cause = textwrap.shorten(without_credentials(error), 2000)
    run.set_tag(ERROR_TAG, cause)
    run.describe([f"This run failed: {cause}"])
    run.end("FAILED")
