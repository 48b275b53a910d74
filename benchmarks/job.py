"""The whole job: its time to the best model, on a GPU."""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import torch

import cluster_curriculum
from benchmarks.harness import NO_GPU, Row, require, timed
from benchmarks.train import gpu_seconds
from cluster_curriculum.models.progan import schedule
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.progan.step import TrainingStep
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.settings.schema import Config, GanConfig
from cluster_curriculum.steps.outputs import Trained
from cluster_curriculum.store.folder import RunFolder


def rows(photos: Path | None = None) -> Iterator[Row]:
    if photos and torch.cuda.is_available():
        with TemporaryDirectory() as scratch, mock.patch.dict(os.environ, XDG_DATA_HOME=scratch):
            yield from _time_to_best(photos, Path(scratch))
    else:
        for name in ("time_to_best_gpu", "time_to_best_gpu_quick"):
            yield Row(name, None, None, 25, note=f"{NO_GPU} and --photos")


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
