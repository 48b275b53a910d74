"""The demo: its time and estimate, a rerun, its bookkeeping, and how it shares a CPU."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import torch

from benchmarks import drivers
from benchmarks.harness import Row, command, timed
from benchmarks.released import ROOT
from cluster_curriculum.data.decoders import cores
from cluster_curriculum.drivers.job import Job
from cluster_curriculum.models.progan import checkpoints, schedule
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.progan.step import TrainingStep
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.settings.schema import GanConfig
from cluster_curriculum.steps.outputs import Trained
from cluster_curriculum.store.folder import RunFolder

STEPS = """
import torch
from benchmarks.train import cost, our_side
from cluster_curriculum.settings.reading import load_config
print(cost(our_side, load_config("demo").gan, torch.device("cpu"), steps=40)[0])
"""


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as name, mock.patch.dict(os.environ, XDG_DATA_HOME=name):
        scratch, demo = Path(name), ("demo", "--out", "demo")
        said, seconds = command(scratch, "curriculum", *demo)
        [score] = re.findall(r"It scores ([\d.]+)", said)
        yield Row("demo", seconds, 180, 1, note=f"against the limit; its model scores {score}")
        yield _estimate(said, folder := RunFolder(scratch / "demo"))
        for row, words, limit in ("help", ("--help",), 0.3), ("rerun", demo, 3):
            fastest = min(command(scratch, "curriculum", *words)[1] for _ in range(2))
            yield Row(row, fastest, limit, 1, note="against the limit")
        yield _bookkeeping(Job(folder, load_config("demo", None, ["images=demo", "want=main"])))
        yield from drivers.against(seconds, scratch)
    yield _busy()


def _estimate(said: str, folder: RunFolder) -> Row:
    [(number, unit)] = re.findall(r"will take about ([\d.]+) (seconds|minutes)", said)
    announced, trunk = (
        float(number) * (60 if unit == "minutes" else 1),
        folder.latest("trunk", Trained),
    )
    assert trunk
    stages = json.loads((folder.root / "result.json").read_bytes())["stages"]
    taken = trunk.seconds + sum(stage["seconds"] for stage in stages)
    note = f"{announced:.0f} s announced, and {taken:.0f} s taken; against the limit"
    return Row("estimate", max(100 * abs(announced / taken - 1), 0.1), 30, 1, "% off", note)


def _bookkeeping(job: Job) -> Row:
    """One checkpoint of `standard`'s networks and optimisers, with a long report to MLflow."""
    config = GanConfig()
    gan = Gan(config.latent, schedule.widths(config), seed=0)
    step = TrainingStep(gan, config, schedule.phase(config, 4, 0), torch.float32, compiled=False)
    for weight in (*step.d.values(), *step.g.values()):
        weight.grad = torch.randn_like(weight)
    for optimiser in step.optimisers:
        optimiser.step()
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


def _busy() -> Row:
    """Beside a busy process for each core, its fair share of the CPU is a half."""
    idle = float(command(ROOT, "python", "-c", STEPS)[0])
    with ExitStack() as others:
        for _ in range(cores()):
            other = others.enter_context(subprocess.Popen([sys.executable, "-c", "while 1: pass"]))
            others.callback(other.kill)
        busy = float(command(ROOT, "python", "-c", STEPS)[0])
    note = "the demo's step with every core busy, against twice its idle time"
    return Row("busy", busy, 2 * idle, 1, "ms per image", note)
