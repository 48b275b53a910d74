"""Makes any step's output by the table: the one place where keys are worked out."""

import json
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from cluster_curriculum.commands import marks
from cluster_curriculum.commands.locate import start_model
from cluster_curriculum.credentials import without_credentials
from cluster_curriculum.data.inputs import PREVIEWS, Source
from cluster_curriculum.data.sources import open_source
from cluster_curriculum.drivers.controls import arms, going_on
from cluster_curriculum.errors import GoneError, UserError
from cluster_curriculum.guidance.marks import Marked
from cluster_curriculum.models import Kind
from cluster_curriculum.models.protocol import Losses
from cluster_curriculum.report.verdict import verdict
from cluster_curriculum.settings import parts
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps import table
from cluster_curriculum.steps.outputs import (
    Evaluated,
    Images,
    Ingested,
    Plan,
    Ranking,
    Report,
    Stage,
    Trained,
    Workspace,
)
from cluster_curriculum.steps.table import STEPS
from cluster_curriculum.store import checkpoints, files
from cluster_curriculum.store.folder import RunFolder, StepOutput
from cluster_curriculum.store.paths import PathHistory
from cluster_curriculum.tracking.tracker import Tracker

SHOWN = "shown.json"
"""Beside a checkpoint, whose own format only its trainer knows."""


@dataclass
class Job:
    folder: RunFolder
    config: Config
    marks: Path | None = None
    tasks: Sequence[str] | None = None
    """The slots that this process may fill, if not all."""
    before_work: Callable[[], None] = lambda: None
    """Called whenever a slow step turns out to have work to do."""
    before_training: Callable[[str, float], None] = lambda *_: None
    """Called with a training's place, and the kimg that its checkpoint has."""
    require: Callable[[Mapping[str, str]], None] = lambda _: None
    """Told the version of each input from outside, by the setting that names it."""
    outputs: dict[str, Any] = field(default_factory=dict)
    """By slot: those made so far, and those that the driver took from another process."""
    stages: Sequence[int] | None = None
    """The stages to choose among, if not all."""
    no_data: str | None = None
    """A folder that is passed over among the images, if it is more than the cache."""
    listed: int | None = None
    """How many files the images' source has, once that is known."""

    @property
    def cache(self) -> str:
        return self.config.runtime.cache_at(self.folder.root)

    @cached_property
    def history(self) -> PathHistory:
        return self.folder.history

    @cached_property
    def tracker(self) -> Tracker:
        def identity() -> str:
            clean = self.get("clean")
            inputs = self.get("rank").content, self.get("plan").digest, clean and clean.pixels
            return files.fingerprint(self.folder.identity, inputs, self.config.recipe)

        return Tracker(self.folder, self.config, identity, self.subject)

    def subject(self) -> tuple[Ingested, Ranking, Plan]:
        return self.get("ingest"), self.get("rank"), self.get("plan")

    def get(self, name: str, index: int | None = None) -> Any:
        """The output of a step of the table, and before it of all that it needs."""
        slot = table.slot(name, index)
        if slot not in self.outputs:
            wanted = STEPS[name].when(self.config)
            self.outputs[slot] = self.make(name, slot, self.config, index) if wanted else None
        return self.outputs[slot]

    def make(
        self, name: str, slot: str, config: Config, index: int | None = None, **given: Any
    ) -> Any:
        """It runs only if no finished output was handed the same. `given` replaces inputs."""
        step, arguments, came_from = STEPS[name], [], {}
        with ExitStack() as stack:
            for source, _, part in (spec.partition(".") for spec in step.inputs):
                value = given[source] if source in given else self._input(source, index, stack)
                if names := [item.name for item in _each(value) if isinstance(item, StepOutput)]:
                    came_from[source] = names
                arguments.append(getattr(value, part) if part and value else value)
            read = json.loads(without_credentials(json.dumps(parts.changed(config, step.settings))))
            for key, digest in parts.weights(config, step.settings).items():
                read[key.partition(".")[0]]["weights"] = digest
            digests = [[getattr(item, "digest", item) for item in _each(a)] for a in arguments]
            key = files.fingerprint(name, table.code_version(name), read, digests)
            output = self.folder.find(f"{slot}/{key}", step.output)
            if output is None or (getattr(output, "provisional", False) and self._may_fill(slot)):
                handed = parts.only(config, (*step.settings, "device", "runtime"))
                output = self._compute(name, f"{slot}/{key}", arguments, handed)
                output = output.model_copy(update={"inputs": came_from, "settings": read})
                self.folder.finish(output)
        self.folder.point_at(output)
        shutil.rmtree(self.folder.root / "checkpoints" / key, ignore_errors=True)
        return output

    @contextmanager
    def open(self, images: str) -> Iterator[Source]:
        with open_source(images, self.config.ingest, [self.no_data or self.cache]) as source:
            yield source

    @contextmanager
    def source(self) -> Iterator[Source]:
        with self.open(self.config.images) as source:
            self.require({"images": source.version})
            self.listed = source.count
            yield source

    @contextmanager
    def open_clean(self) -> Iterator[Source]:
        with ExitStack() as stack:
            try:
                source = stack.enter_context(self.open(self.config.metric.reference))
            except UserError as error:
                problem = f"metric.reference is own, all, or a set of images. {error}"
                raise UserError(problem) from error
            self.require({"metric.reference": source.version})
            yield source

    @cached_property
    def marked(self) -> Marked:
        return marks.locate(self.marks, self.get("ingest"), self.history, self.cache)

    def _input(self, name: str, index: int | None, stack: ExitStack) -> Any:
        match name:
            case "source":
                return stack.enter_context(self.source())
            case "clean_source":
                return stack.enter_context(self.open_clean())
            case "marks":
                return self.marked
            case "index":
                return index
            case "previous":
                chained = self.config.curriculum.algorithm == "active_set"
                model = self.get("train", index - 1) if index and chained else self.get("trunk")
                return going_on(model)
            case "kind":
                return Kind(self.config.trainer)
            case "start":
                if start := stack.enter_context(start_model(self.config)):
                    self.require({"gan.start_from": start.digest})
                return start
            case "arms":
                return list(arms(self))
        if STEPS[name].task in table.PER_STAGE and index is None:
            return [self.get(name, at) for at in self.stages or range(len(self.get("plan").sizes))]
        return self.get(name, index)

    def _may_fill(self, slot: str) -> bool:
        return self.tasks is None or slot.partition("/")[0] in self.tasks

    def _compute(self, name: str, place: str, arguments: list[Any], settings: Config) -> StepOutput:
        if not self._may_fill(place):
            raise GoneError(f"'{place.partition('/')[0]}' is missing or outdated. Run it first.")
        step, out = STEPS[name], self.folder.path(place)
        self.folder.remove(place)
        if twin := self.folder.twin(out.name, step.output):
            shutil.copytree(twin.folder, out, ignore=shutil.ignore_patterns("step.json"))
            return twin.model_copy(update={"folder": out, "name": place})
        if step.gpu or step.bulky:
            self.before_work()
        out.mkdir(parents=True)
        work = Workspace(out, self.cache, table.code_version(name), self.folder.shared)
        if trains := step.output is Trained and arguments[0].kimg:
            work = self._watched(work, place, *arguments[:2])
        function = step.function or name
        run = getattr(import_module(f"cluster_curriculum.steps.{function}"), function)
        output = run(*arguments, settings, work).model_copy(update={"name": place})
        if trains:
            self.tracker.trained(output)
        elif isinstance(output, Evaluated):
            self.tracker.scored(arguments[0], output)
        elif name == "ingest":
            self.history.remember(marks.file_keys(output.pack))
        return output

    def _watched(self, work: Workspace, place: str, stage: Stage, images: Images) -> Workspace:
        """With checkpoints to resume from, and previews."""
        from cluster_curriculum.drivers.previews import Previews

        def on_checkpoint(path: Path, losses: Losses) -> None:
            checkpoints.share(self.cache, path)
            files.write_json(folder / SHOWN, {"kimg": losses[-1]["images"] / 1000 if losses else 0})
            self.tracker.training(place, stage.size, losses)

        folder = self.folder.root / "checkpoints" / work.out.name
        checkpoints.fetch(self.cache, folder)
        shown = files.read_json(folder / SHOWN)["kimg"] if (folder / SHOWN).exists() else 0
        self.before_training(place, shown)
        self.tracker.training(place, stage.size, [])
        previews = Previews(
            self.folder.root / PREVIEWS / place.rpartition("/")[0],
            images.pixels,
            np.load(stage / "subset.npy"),
            self.config.runtime.preview_seconds,
            partial(self.tracker.preview, place, stage.size),
        )
        if not folder.exists():
            previews.clear()
        return replace(work, checkpoints=folder, on_checkpoint=on_checkpoint, watch=previews)

    def note_marks(self) -> None:
        """Once found sound, the marks are the folder's, and outdate any other ranking."""
        _ = self.marked
        self.folder.note_marks(self.marks, self.config.runtime.cache and self.cache)

    def run(self, task: str, index: int | None = None, room: int | None = None) -> Any:
        """One task, for a driver that has `room` for so many stages. Gives its main output."""
        if task == "rank":
            self.note_marks()
        if room and self.config.curriculum.algorithm == "search":
            raise UserError("curriculum.algorithm=search is for `curriculum run` only.")
        tracked = task in ("trunk", *table.PER_STAGE, "controls", "report")
        with self.tracker.watching() if tracked else nullcontext():
            for name, step in STEPS.items():
                if step.task == task:
                    self.get(name, index)
            output = self.get(task, index)
            if task == "rank":
                typed = self.config.model_dump_json(exclude={"images", "preset"})
                self.folder.note_settings(json.loads(without_credentials(typed)), bool(self.tasks))
            if task == "report":
                self._conclude(output)
        if room and len(output.sizes) > room:
            raise UserError(
                f"These settings give {len(output.sizes)} stages, and this pipeline has tasks for "
                f"{room}. Lower curriculum.stages, or give the pipeline more stages."
            )
        return output

    def _conclude(self, report: Report) -> None:
        models = [row.model for row in report.summary.stages + report.summary.controls]
        for name in {*models, *(n for model in models for n in self._parents(model))}:
            checkpoints.discard(self.cache, Path(name).name)
        self.tracker.finish(report)
        if not report.summary.best:
            raise UserError(" ".join([*verdict(report.summary), f"See {report / 'report.html'}."]))

    def _parents(self, model: str) -> list[str]:
        found = self.folder.find(model, Trained)
        return found.inputs.get("previous", []) if found else []


def _each(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
