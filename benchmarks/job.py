"""The whole job: how soon it answers, what its bookkeeping costs, and its time to a model."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import torch

import cluster_curriculum
from benchmarks.drivers import BRIEF
from benchmarks.harness import NO_GPU, Row, require, timed
from benchmarks.train import gpu_seconds
from cluster_curriculum.drivers.job import Job
from cluster_curriculum.models.progan import checkpoints, schedule
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.progan.step import TrainingStep
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.settings.schema import Config, GanConfig
from cluster_curriculum.steps.outputs import Trained
from cluster_curriculum.store.folder import RunFolder


def rows(photos: Path | None = None) -> Iterator[Row]:
    with TemporaryDirectory() as scratch, mock.patch.dict(os.environ, XDG_DATA_HOME=scratch):
        out = Path(scratch, "demo")
        demo = ["demo", "--out", str(out), *(f"--set={setting}" for setting in BRIEF)]
        yield Row("help", _seconds("--help"), 0.3, 1, note="against the limit")
        yield Row("rerun", _seconds(*demo), 3, 1, note="a finished demo, against the limit")
        yield _bookkeeping(Job(RunFolder(out), load_config("demo", None, [*BRIEF, "images=demo"])))
        if photos and torch.cuda.is_available():
            yield from _time_to_best(photos, Path(scratch))
        else:
            for name in ("time_to_best_gpu", "time_to_best_gpu_quick"):
                yield Row(name, None, None, 25, note=f"{NO_GPU} and --photos")


def _seconds(*words: str) -> float:
    command = [sys.executable, "-m", "cluster_curriculum", *words]
    return timed(lambda: subprocess.run(command, check=True, capture_output=True), repeats=3)[1]


def _bookkeeping(job: Job) -> Row:
    """One checkpoint of `standard`'s networks and optimisers, with a long report to MLflow."""
    config = GanConfig(batch=4)
    gan = Gan(config.latent, schedule.widths(config), seed=0)
    step = TrainingStep(gan, config, schedule.phase(config, 4, 0), torch.float32, compiled=False)
    step()
    trained, ticks = job.get("train", 0), 4000
    losses = [
        {"images": n, "discriminator_loss": 0.0, "generator_loss": 0.0} for n in range(ticks + 300)
    ]
    job.tracker.training(trained.name, trained.size, losses[:ticks])

    def once() -> None:
        checkpoints.save(job.folder.root, gan, step, checkpoints.Position(losses=losses))
        job.tracker.training(trained.name, trained.size, losses)

    share = 100 * timed(once)[1] / job.config.runtime.checkpoint_seconds
    return Row("bookkeeping", share, 2, 1, "% of training", "against the limit")


def _time_to_best(photos: Path, scratch: Path) -> Iterator[Row]:
    quick, standard, out = load_config("quick"), load_config("standard"), scratch / "quick"
    chosen, seconds = timed(lambda: cluster_curriculum.run(photos, out, preset="quick"))
    trunk = RunFolder(out).latest("trunk", Trained)
    assert trunk
    scratch_stages = {"curriculum.algorithm": "scratch"}
    sweep = cluster_curriculum.run(photos, out, preset="quick", settings=scratch_stages).stages
    (ours,) = (row["common_score"] for row in chosen.stages if row["size"] == chosen.best_size)
    best = min(row["common_score"] for row in sweep if not row["left_out"])
    require(ours <= 1.1 * best, f"the chosen model scores {ours}, and the sweep's best {best}")
    note = "ours run in full; the peer's side is computed from its rates"
    yield Row("time_to_best_gpu_quick", seconds, _algorithm_1(quick), 25, note=note)

    gan, stages = standard.gan, standard.curriculum.stages
    phases = schedule.from_scratch(gan, gan.kimg)
    phases += [schedule.phase(gan, phases[-1].level, standard.curriculum.stage_kimg)] * stages
    # All that `quick` did besides training, scaled as if all of it were scoring.
    besides = seconds - trunk.seconds - sum(row["seconds"] for row in chosen.stages)
    besides *= stages * standard.metric.samples / (len(chosen.stages) * quick.metric.samples)
    total = gpu_seconds(gan, phases)[0] + _compile_seconds(gan, phases) + besides
    note = "both sides are computed from measured rates"
    yield Row("time_to_best_gpu", total, _algorithm_1(standard), 25, note=note)


def _algorithm_1(config: Config) -> float:
    phases = schedule.from_scratch(config.gan, config.gan.kimg)
    return config.curriculum.stages * gpu_seconds(config.gan, phases)[1]


def _compile_seconds(config: GanConfig, phases: list[schedule.Phase]) -> float:
    """One cold compilation at full size, for each different phase."""
    gan = Gan(config.latent, schedule.widths(config), seed=0).cuda()
    with mock.patch.object(torch.compiler.config, "force_disable_caches", True):
        seconds = timed(
            lambda: TrainingStep(gan, config, phases[-1], torch.bfloat16, compiled=True)()
        )[1]
    return seconds * len({(phase.level, phase.fading) for phase in phases})
