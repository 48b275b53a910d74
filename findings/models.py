"""What the models gain. Each command prints a line of JSON for each seed.

A FOLDER holds images/, truth.csv (`path,wanted`) and perhaps want.txt. The default is the sample.
"""

import json
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer

from cluster_curriculum.backbones import load_backbone
from cluster_curriculum.cli import Overrides
from cluster_curriculum.data import demo
from cluster_curriculum.devices import pick_device
from cluster_curriculum.drivers import local
from cluster_curriculum.drivers.job import Job
from cluster_curriculum.metrics.sets import ImageSet, distance
from cluster_curriculum.models import Kind
from cluster_curriculum.models.protocol import LatentModel, Model
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.steps.evaluate import drawn, real_images
from cluster_curriculum.steps.outputs import Trained
from findings import quality, recipes
from findings.truth import read_truth, read_want

app = typer.Typer(help=__doc__, no_args_is_help=True, add_completion=False)
Folder = Annotated[Path | None, typer.Argument()]


@dataclass(frozen=True)
class Trial:
    out: Path
    settings: dict[str, Any]
    seeds: range

    def run(self, folder: Path | None, name: str, changes: dict[str, Any]) -> Job:
        images = str(folder / "images" if folder else demo.SAMPLE)
        said = {"want": read_want(folder)} if folder else {}
        out = self.out / f"{name}-{folder.name if folder else 'sample'}"
        return local.run(images, out, load_config(overrides=self.settings | said | changes))


@app.callback()
def options(
    context: typer.Context,
    out: Path = Path("build/findings/models"),
    preset: str = "demo",
    overrides: Overrides = None,
    seeds: int = 3,
) -> None:
    settings = {"preset": preset, "tracking.enabled": False, "runtime.cache": str(out / "cache")}
    typed = dict(text.split("=", 1) for text in overrides or ())
    first = int(typed.pop("seed", 0))
    context.obj = Trial(out, settings | typed, range(first, first + seeds))


@app.command()
def selection(context: typer.Context, folder: Folder = None) -> None:
    """How whole and how pure the chosen subset is, with the full training and with a tenth."""
    trial, truth = context.obj, read_truth(folder)[1] if folder else demo.truth()
    config = load_config(overrides=trial.settings)
    for seed in trial.seeds:
        for share in (0.1, 1):
            job = trial.run(folder, "selection", recipes.scaled(config, share) | {"seed": seed})
            result, paths = job.get("report").summary, job.get("ingest").pack.paths
            wanted = sum(truth[paths[row]] for row in job.get("rank").rows[: result.best_size])
            found = {"whole": wanted / sum(truth.values()), "pure": wanted / result.best_size}
            scores = {
                row.size: [row.score, row.common_score, row.contrast] for row in result.stages
            }
            chosen = result.model_dump(include={"best_size", "noise", "too_short"})
            _print([{"seed": seed, "training": share, **found, **chosen, "stages": scores}])


@app.command()
def subjects(context: typer.Context, folder: Folder = None) -> None:
    """With every subject wanted: the chosen model against the all-data control, and by subject."""
    for seed in context.obj.seeds:
        job = context.obj.run(folder, "subjects", {"seed": seed, "want": "all"})
        chosen, control = _chosen_and_control(job)
        kept = job.get("rank").order.kept
        scores = [quality.scores(job, model, kept).score for model in (chosen, control)]
        each = dict(_by_subject(job, chosen, control))
        _print([{"seed": seed, "size": chosen.size, "chosen, all": scores, "subjects": each}])


@app.command()
def gain(context: typer.Context, folder: Folder = None) -> None:
    """The chosen model and the all-data control, against the truly wanted images.

    For each: its number of images, score, precision and recall.
    """
    for seed in context.obj.seeds:
        started = time.monotonic()
        job = context.obj.run(folder, "gain", {"seed": seed})
        found: dict[str, Any] = {"seed": seed, "seconds": time.monotonic() - started}
        wanted = quality.wanted_rows(job, read_truth(folder)[1] if folder else demo.truth())
        subset = job.get("rank").rows[: job.get("select").best_size]
        found["whole"] = np.isin(wanted, subset).mean()
        for name, model in zip(("chosen", "all"), _chosen_and_control(job), strict=True):
            scores = quality.scores(job, model, wanted)
            found[name] = [model.size, scores.score, scores.precision, scores.recall]
        _print([found])


@app.command()
def recipe(context: typer.Context, folder: Path, count: int) -> None:
    """Today's training against the released one, on COUNT images of a clean set."""
    trial = context.obj
    out = trial.out / f"recipe-{folder.name}-{count}"
    _print(recipes.compare(folder / "images", count, out, trial.settings, trial.seeds))


@app.command()
def gpu(context: typer.Context, mixes: Path) -> None:
    """The GPU's figures with `quick`, from faces-mixed, cats-mixed and faces-clean in MIXES."""
    trial = context.obj
    context.obj = Trial(trial.out, trial.settings | {"preset": "quick"}, trial.seeds[:1])
    gain(context, mixes / "faces-mixed")
    gain(context, mixes / "cats-mixed")
    recipe(context, mixes / "faces-clean", 1000)


def _chosen_and_control(job: Job) -> tuple[Trained, Trained]:
    """The control is the one on all the data. The others would double the time."""
    chosen = job.get("train", job.get("plan").sizes.index(job.get("select").best_size))
    stage = job.make("control", "all/stage", job.config, arm="all", chosen=chosen, kimg=chosen.kimg)
    return chosen, job.make("train", "all/train", job.config, stage=stage, previous=None)


def _by_subject(job: Job, chosen: Trained, control: Trained) -> Iterator[tuple[str, list[float]]]:
    """Its number of images; and their distance from our samples of it, and from all of theirs."""
    config, order = job.config, job.get("rank").order
    backbone = load_backbone(config.metric, pick_device(config.device))

    def samples(model: Model) -> ImageSet:
        return ImageSet.of_batches(partial(drawn, model, config), config.metric.samples, backbone)

    assert chosen.model and control.model
    ours = Kind().load(chosen / chosen.model, config.device)
    theirs = Kind().load(control / control.model, config.device)
    assert isinstance(ours, LatentModel)
    everything = samples(theirs)
    for name in ours.subjects:
        rows = order.kept[order.subjects.of[order.kept] == order.subjects.names.index(name)]
        if len(rows) > 1:
            real = real_images(job.get("ingest").images, job.get("reference"), config, rows)
            both = samples(ours.steered(name, 1)), everything
            yield name, [len(rows), *(distance(config.metric.distance, real, one) for one in both)]


def _print(rows: Iterable[dict[str, Any]]) -> None:
    for row in rows:
        rounded = json.loads(json.dumps(row), parse_float=lambda text: round(float(text), 3))
        print(json.dumps(rounded), flush=True)


if __name__ == "__main__":
    app()
