"""What of a run folder goes to MLflow.

The folder is the record of truth. Steps report as they go so that a run can be watched, and
`finish` sends everything again, so a server that was away misses nothing.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cluster_curriculum.credentials import without_credentials
from cluster_curriculum.models.protocol import Losses
from cluster_curriculum.report.summary import ControlRow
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

RECEIPT = "mlflow.json"
RESULT_TAG = "curriculum.result"
ERROR_TAG = "curriculum.error"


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
        self._attempt(lambda: self._log_losses(name, size, losses).set_status("RUNNING"))

    def preview(self, name: str, size: int, shown: int, score: float, grid: Path) -> None:
        def send() -> None:
            (child := self._log_losses(name, size, [])).metrics({"preview_swd": score}, shown)
            child.file(grid, "previews")

        self._attempt(send)

    def trained(self, model: Trained, scored: bool) -> None:
        """A model that will be `scored` keeps its run open until then."""
        losses, status = files.read_numbers(model / "plot.csv"), "RUNNING" if scored else "FINISHED"
        self._attempt(lambda: self._log_losses(model.name, model.size, losses).set_status(status))

    def scored(self, trained: Trained, evaluated: Evaluated) -> None:
        self._attempt(lambda: self._log_model(trained, evaluated))

    def finish(self, report: Report) -> None:
        if self.config.tracking.enabled and not self.has_logged(report):
            self._warned = False
            self._attempt(lambda: self._log_all(report))

    def has_logged(self, report: Report) -> bool:
        """Whether all of this result is in MLflow."""
        path = self.folder.path(RECEIPT)
        receipt = files.read_json(path) if path.exists() else None
        there = self.uri or (self._embedded / store.DATABASE).exists()
        return bool(there and receipt and receipt["of"] == self._receipt(report))

    def find(self) -> "Run | None":
        """The parent run as it stands, if there is one."""
        return next(reversed(self._runs()), None)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Leave no run RUNNING when the block fails or is interrupted."""

        def end(status: str) -> None:
            if (run := self.find()) and not run.tag(RESULT_TAG):
                run.end(status)

        try:
            yield
        except BaseException as error:
            status = "KILLED" if isinstance(error, KeyboardInterrupt) else "FAILED"
            self._attempt(lambda: end(status))
            raise

    @property
    def how_to_view(self) -> str:
        if self.uri and self.uri.startswith("http"):
            return without_credentials(self.uri)
        return store.ui_command(self.uri or store.embedded_uri(self._embedded))

    @cached_property
    def client(self) -> "MlflowClient":
        return store.connect(self.uri) if self.uri else store.connect_embedded(self._embedded)

    @cached_property
    def identity(self) -> str:
        return self._identity() if callable(self._identity) else self._identity

    def parent(self, result: str | None = None) -> "Run":
        """The parent run, open for more. `result` is the key of the result to be logged, if any."""
        from cluster_curriculum.tracking.runs import Run

        if self._parent is None:
            subject = self._subject() if self._subject else None
            name = Path(subject[0].origin if subject else self.config.images).name[:40]
            name += f"-{files.fingerprint(self.identity)[:6]}"
            self.folder.path(RECEIPT).unlink(missing_ok=True)
            run = Run.open(self.client, self._experiment, self._run_identity(result), name)
            run.set_status("RUNNING")
            if subject:
                self._describe(run, *subject)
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

    def _runs(self) -> list["Run"]:
        """This job's parent runs, oldest first. There are several if work was done over."""
        from cluster_curriculum.tracking.runs import Run

        runs: list[Run] = []
        while run := Run.find(self.client, self._experiment, f"{self.identity}#{len(runs)}"):
            runs.append(run)
        return runs

    def _run_identity(self, result: str | None) -> str:
        """A finished run keeps its result, and other work gets the next run in line.

        A pipeline draws a new identity for that itself.
        """
        runs = self._runs()
        reusable = runs and (
            isinstance(self._identity, str) or runs[-1].tag(RESULT_TAG) in (None, result)
        )
        return f"{self.identity}#{len(runs) - 1 if reusable else len(runs)}"

    @cached_property
    def _experiment(self) -> str:
        from cluster_curriculum.tracking.runs import experiment_id

        artifacts = None if self.uri else (self._embedded / "artifacts").as_uri()
        return experiment_id(self.client, self.config.tracking.experiment, artifacts)

    @property
    def _embedded(self) -> Path:
        return self.folder.root.resolve() / "mlflow"

    def _receipt(self, report: Report) -> str:
        where = self.uri or str(self._embedded), self.config.tracking.experiment
        return files.fingerprint(report.folder.name, self.identity, where)

    def _attempt(self, action: Callable[[], object]) -> None:
        if not self.config.tracking.enabled:
            return
        try:
            action()
        except Exception as error:  # Whatever goes wrong with the record, training must go on.
            if not self._warned:
                reason = without_credentials(str(error)).partition("\n")[0][:300]
                log.warning("MLflow's record is incomplete; a rerun completes it. %s", reason)
            self._warned = True

    def _log_losses(self, name: str, size: int, losses: Losses) -> "Run":
        slot, _, key = name.rpartition("/")
        title = slot.replace("controls/train-", "control-").removesuffix("/train")
        child = self.parent().child(key, f"stage-{size}" if slot.startswith("train-") else title)
        child.params({"size": size})
        for column in (losses or [{}])[0].keys() - {"images", "resolution"}:
            child.series(column, {int(row["images"]): row[column] for row in losses})
        return child

    def _log_model(self, trained: Trained, evaluated: Evaluated) -> None:
        child = self._log_losses(
            trained.name, trained.size, files.read_numbers(trained / "plot.csv")
        )
        metric, scores = self.config.metric.name, evaluated.scores
        values = {metric: scores.score, f"{metric}_common": scores.common_score}
        values |= {"precision": scores.precision, "recall": scores.recall, "copied": scores.copied}
        child.metrics(values | {"kimg": trained.kimg, "seconds": trained.seconds})
        if trained.name.startswith("train-"):
            self.parent().metrics(values, step=trained.size)
        if trained.diverged:
            child.set_tag("diverged", trained.diverged)
        else:
            child.file(evaluated / "samples.png")
        if scores.subjects:
            rows = [vars(row) for row in scores.subjects]
            self.client.log_dict(child.id, {"subjects": rows}, "subjects.json")
        child.set_status("FAILED" if trained.diverged else "FINISHED")

    def _log_all(self, report: Report) -> None:
        result, run = report.summary, self.parent(report.folder.name)
        for row in result.stages + result.controls:
            trained = self.folder.open(row.model, Trained)
            self._log_model(trained, self.folder.open(row.evaluation, Evaluated))
            values = row.model_dump(include={"common_score", "precision", "recall"})
            if isinstance(row, ControlRow):
                run.metrics({f"control_{row.arm}_{n}": v for n, v in values.items()}, row.seed)
            elif row is result.best and trained.model:
                from cluster_curriculum.tracking.model import log_generator

                values |= {"size": row.size, "score": row.score}
                run.metrics({f"best_{name}": value for name, value in values.items()})
                log_generator(run, report / trained.model)
        for pattern in ("*.png", "*.html", "result.json", "marks.csv", "subset.npy"):
            for path in report.glob(pattern):
                run.file(path)
        if run.tag(ERROR_TAG):
            self.client.delete_tag(run.id, ERROR_TAG)
        run.set_tag(RESULT_TAG, report.folder.name)
        run.end("FINISHED" if result.best else "FAILED")
        files.write_json(self.folder.path(RECEIPT), {"of": self._receipt(report)})
