"""The table as dvc.yaml, and one of its stages, which needs all its files at fixed paths."""

import io
import json
import os
import shutil
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from cluster_curriculum.commands.locate import start_model
from cluster_curriculum.commands.results import Results
from cluster_curriculum.data import demo
from cluster_curriculum.drivers.job import Job
from cluster_curriculum.drivers.left import Forecast
from cluster_curriculum.errors import UserError
from cluster_curriculum.models import Kind
from cluster_curriculum.settings import parts
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps import table
from cluster_curriculum.steps.outputs import (
    Ingested,
)
from cluster_curriculum.steps.table import PER_STAGE, STEPS
from cluster_curriculum.store import files
from cluster_curriculum.store.folder import RunFolder
from cluster_curriculum.warm import DRIVER

RUN, SOURCE, CLEAN = "runs/dvc", "src/cluster_curriculum", "clean"
TASKS = [name for name, step in STEPS.items() if step.task == name not in ("control", "overview")]
PUBLISHES = {
    "ingest": ["manifest.csv"],
    "report": ["ranking.csv", "result.json", "report.html"],
}
PLOTS = {
    "rank": {"x": "rank", "y": "score", "title": "Centrality"},
    "plan": {"x": "radius", "y": "points", "title": "Percolation"},
    "trunk": {"x": "images", "title": "Loss of the trunk"},
    "train": {"x": "images", "title": "Loss"},
    "select": {"x": "size", "y": "score", "title": "Score by curriculum size"},
}
LINKED = {
    "embed": ["features"],
    "rank": ["words"],
    "reference": ["metric"],
    "trunk": ["start", "trainer"],
}
"""DVC cannot depend on a path that may be null, so these stages link the files that their settings
name into a folder that it watches. If a file moves, DVC's error names the link."""
LINK = "delete-this-link-if-the-weights-have-moved"
PLANNED = "plan/stages"
"""Holds an empty file for each stage of the plan, so that a spare one need not start Python."""
HEADER = "# Written by `curriculum dvc`. Settings are in params.yaml; docs/dvc.md says more.\n"


def pipeline(room: int) -> str:
    """dvc.yaml, with stages for a plan of up to `room`. Those left spare do nothing."""
    stages = {}
    for task in TASKS:
        stage = _stage(task, room)
        chain = {str(index): f"train-{index - 1}" if index else "rank" for index in range(room)}
        stages[task] = {"foreach": chain, "do": stage} if task in PER_STAGE else stage
    YAML().dump({"stages": stages}, text := io.StringIO())
    return HEADER + text.getvalue()


def _stage(task: str, room: int) -> dict[str, Any]:
    def slots(name: str) -> list[str]:
        indices = ["${key}"] if task in PER_STAGE else range(room)
        return [f"{name}-{index}" for index in indices] if name in PER_STAGE else [name]

    (name,), steps = slots(task), table.steps_of(task)
    inputs = {spec for step in steps for spec in STEPS[step].inputs}
    needed = [slot for other in table.needs(task) for slot in slots(other)]
    needed += ["plan"] * any("-" in slot for slot in needed) + ["${item}"] * (task == "train")
    outside = {"source": "${images}", "clean_source": CLEAN, "marks": "marks.csv"}
    deps = [path for spec, path in outside.items() if spec in inputs]
    deps += [f"{RUN}/weights/{name}" for name in LINKED.get(task, ())]
    deps += [f"{RUN}/steps/{slot}" for slot in dict.fromkeys(needed)]
    deps += sorted({f"{SOURCE}/{path}" for step in steps for path in table.code_of(step)})
    # What persists is found again by its key, and no model is lost to a rerun.
    outs: list[Any] = [{f"{RUN}/steps/{name}": {"persist": not STEPS[task].bulky}}]
    outs += [{f"{RUN}/steps/history": {"persist": True}}] * (task == "ingest")
    tracking = ["tracking.enabled", "tracking.experiment"] * (task == "report")
    versions = " ".join(str(STEPS[step].version) for step in steps)
    command = f"PATH=.venv/bin:$PATH {DRIVER}=$PPID curriculum step {name}"
    options = {"rank": " --marks marks.csv", "plan": f" --max-stages {room}"}.get(task, "")
    command += f" --params params.yaml --out {RUN}{options}"
    if task in PER_STAGE:
        folders = f"{RUN}/steps/{name}" + f" {RUN}/plots/{name}" * (task in PLOTS)
        spare = f"mkdir -p {folders} && echo {{}} > {RUN}/metrics/{name}.json"
        command = f"if test -e {RUN}/steps/{PLANNED}/${{key}}; then {command}; else {spare}; fi"
    return {
        "cmd": f"{command}  # versions {versions}",
        "deps": deps,
        "params": [*table.settings_of(task), *tracking],
        "outs": outs + [f"{RUN}/{file}" for file in PUBLISHES.get(task, ())],
        "metrics": [f"{RUN}/metrics/{name}.json"],
    } | ({"plots": [{f"{RUN}/plots/{name}": PLOTS[task]}]} if task in PLOTS else {})


def run_stage(name: str, out: Path, config: Config, marks: Path | None, room: int | None) -> None:
    """`name` is such as `embed` or `train-3`. Earlier stages are found by their keys."""
    task, _, number = name.partition("-")
    if task not in TASKS or (task in PER_STAGE) != number.isdecimal():
        raise UserError(f"There is no step '{name}'. dvc.yaml lists them.")
    if config.metric.has_clean_set and not Path(config.metric.reference).is_relative_to(CLEAN):
        raise UserError(
            f"DVC would not notice changes to {config.metric.reference}. Put the clean images "
            f"under {CLEAN}/ (`dvc import` can), and set metric.reference to that path."
        )
    folder, index = RunFolder(out), int(number) if number else None
    config = demo.with_its_wish(config)
    job = Job(folder, config, marks if task == "rank" else folder.noted_marks()[0], [name])
    if job.marks and task != "rank" and not job.marks.exists():
        job.marks = None
    with folder.claimed():
        _take_packs(job, task)
        if index is not None and index >= (count := len(job.get("plan").sizes)):
            raise UserError(f"There is no step '{name}': the plan has {count} stages, from 0 on.")
        if name == "trunk":  # DVC may run it before the metric's weights are first needed.
            job.listed = job.get("rank").count
            Forecast.attach(job)
        try:
            output = job.run(task, index, room)
        finally:
            Results(folder).publish()
    for place in (folder.path(name), out / "plots" / name):
        place.mkdir(parents=True, exist_ok=True)
    if task == "plan":
        _mark_stages(folder.path(PLANNED), len(output.sizes))
    metrics = output.metrics if output else {}
    files.write_bytes(out / "metrics" / f"{name}.json", json.dumps(metrics).encode())
    if output and task in PLOTS:
        files.copy(output / "plot.csv", out / "plots" / name / "plot.csv")
    for linked in LINKED.get(task, ()):
        (link := out / "weights" / linked / LINK).unlink(missing_ok=True)
        if file := _named_file(config, linked):
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(os.path.relpath(file, link.parent.resolve()))


def _mark_stages(folder: Path, count: int) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for index in range(count):
        files.write_bytes(folder / str(index), b"")


def _named_file(config: Config, name: str) -> Path | str | None:
    if name == "trainer":
        return Kind(config.trainer).source
    if name != "start":
        return getattr(config, name).weights
    with start_model(config) as start:
        path = start.path if start else None
    return path if path and path.exists() else None  # A download is gone again.


def _take_packs(job: Job, task: str) -> None:
    """Their keys hold file times, which a clone does not share. DVC has checked their sources."""
    for name in ("ingest", "clean"):
        step, slot = STEPS[name], table.slot(name)
        found = job.folder.latest(slot, Ingested) if step.task != task else None
        if (
            found
            and step.when(job.config)
            and found.settings == parts.changed(job.config, step.settings)
        ):
            job.outputs[slot] = found
