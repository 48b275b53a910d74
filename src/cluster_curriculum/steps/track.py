"""What of a run folder goes to MLflow.

The folder is the record of truth. Steps report as they go so that a run can be watched, and
`finish` sends everything again, so a server that was away misses nothing.
"""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cluster_curriculum import files
from cluster_curriculum.config import Config
from cluster_curriculum.credentials import without_credentials
from cluster_curriculum.params import flat
from cluster_curriculum.steps.folder import GENERATOR, GRID, Output, Record, RunFolder
from cluster_curriculum.tracking import store

if TYPE_CHECKING:
    from mlflow import MlflowClient

    from cluster_curriculum.tracking.runs import Run

log = logging.getLogger(__name__)

RECEIPT = "mlflow.json"
RESULT_TAG = "curriculum.result"


class Tracker:
    def __init__(self, folder: RunFolder, config: Config, identity: str | None) -> None:
        self.folder, self.config, self._identity = folder, config, identity
        self.uri = store.configured_uri(config.tracking.uri)
        self._parent: Run | None = None
        self._warned = False

    def training(self, trained: Output, losses: Sequence[Mapping[str, float]]) -> None:
        self._attempt(lambda: self._log_losses(trained, losses).set_status("RUNNING"))

    def scored(self, trained: Output, scores: Record, grid: Path) -> None:
        self._attempt(lambda: self._log_model(trained, scores, grid))

    def finish(self, selected: Output) -> None:
        if self.config.tracking.enabled and not self.has_logged(selected):
            self._warned = False
            self._attempt(lambda: self._log_all(selected))

    def has_logged(self, selected: Output) -> bool:
        """Whether all of this result is in MLflow."""
        path = self.folder.slot(RECEIPT)
        receipt = files.read_json(path) if path.exists() else None
        there = self.uri or (self._embedded / store.DATABASE).exists()
        return bool(there and receipt and receipt["of"] == self._subject(selected))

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
        if self._identity:
            return self._identity
        clean = self.folder.find("reference/clean") if self.config.metric.has_clean_set else None
        inputs = self.folder.get("plan").key, clean and clean["digest"]
        return files.fingerprint(self.folder.identity, inputs, self.config.recipe)

    def parent(self, result: str | None = None) -> "Run":
        """The parent run, open for more. `result` is the key of the result to be logged, if any."""
        from cluster_curriculum.tracking.runs import Run

        if self._parent is None:
            packed, ranked, planned = (self.folder.get(s) for s in ("ingest", "rank", "plan"))
            name = f"{Path(packed['origin']).name[:40]}-{files.fingerprint(self.identity)[:6]}"
            self.folder.slot(RECEIPT).unlink(missing_ok=True)
            run = Run.open(self.client, self._experiment, self._run_identity(result), name)
            run.set_status("RUNNING")
            data = {f"data.{key}": packed[key] for key in ("origin", "version", "digest")}
            marks = {f"marks.{key}": ranked[key] for key in ("kept", "dropped")}
            run.params(flat(self.config.recipe) | data | marks | {"preset": self.config.preset})
            run.dataset(packed["origin"], packed["digest"])
            run.metrics(planned.metrics | {"marks_separation": ranked.record.get("separation")})
            self._parent = run
        return self._parent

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
        reusable = runs and (self._identity or runs[-1].tag(RESULT_TAG) in (None, result))
        return f"{self.identity}#{len(runs) - 1 if reusable else len(runs)}"

    @cached_property
    def _experiment(self) -> str:
        from cluster_curriculum.tracking.runs import experiment_id

        artifacts = None if self.uri else store.embedded_artifacts(self._embedded)
        return experiment_id(self.client, self.config.tracking.experiment, artifacts)

    @property
    def _embedded(self) -> Path:
        return self.folder.root / "mlflow"

    def _subject(self, selected: Output) -> str:
        return files.fingerprint(
            selected.key, self.identity, self.uri, self.config.tracking.experiment
        )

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

    def _log_losses(self, trained: Output, losses: Sequence[Mapping[str, float]]) -> "Run":
        control = trained.slot.removeprefix("controls/train-")
        name = f"stage-{trained['size']}" if control == trained.slot else f"control-{control}"
        child = self.parent().child(trained.key, name)
        child.params({"size": trained["size"]})
        for network in ("discriminator", "generator"):
            child.series(f"{network}_loss", {int(tick["images"]): tick[network] for tick in losses})
        return child

    def _log_model(self, trained: Output, scores: Record, grid: Path) -> None:
        child = self._log_losses(trained, files.read_numbers(trained / "plot.csv"))
        metric = self.config.metric.name
        values = {metric: scores["score"], f"{metric}_common": scores["common_score"]}
        values |= {name: scores[name] for name in ("precision", "recall", "copied")}
        child.metrics(values | {name: scores[name] for name in ("kimg", "seconds")})
        if trained.slot.startswith("train-"):
            self.parent().metrics(values, step=scores["size"])
        if scores["diverged"]:
            child.set_tag("diverged", scores["diverged"])
        else:
            child.file(grid)
        child.set_status("FAILED" if scores["diverged"] else "FINISHED")

    def _log_all(self, selected: Output) -> None:
        result, run = files.read_json(selected / "result.json"), self.parent(selected.key)
        for row in result["stages"] + result["controls"]:
            grid = self.folder.open(row["evaluation"]) / GRID
            self._log_model(self.folder.open(row["model"]), row, grid)
        for row in result["controls"]:
            names = ("common_score", "precision", "recall")
            run.metrics({f"control_{row['arm']}_{name}": row[name] for name in names}, row["seed"])
        run.metrics(selected.metrics)
        for pattern in ("*.png", "*.html", "result.json", "marks.csv", "subset.npy"):
            for path in selected.folder.glob(pattern):
                run.file(path)
        if result["best_size"]:
            from cluster_curriculum.tracking.model import log_generator

            log_generator(run, selected / GENERATOR)
        run.set_tag(RESULT_TAG, selected.key)
        run.end("FINISHED" if result["best_size"] else "FAILED")
        files.write_json(self.folder.slot(RECEIPT), {"of": self._subject(selected)})
