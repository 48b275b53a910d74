"""The demo: its time, its estimate, what DVC and a pipeline add, and how it shares a CPU."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import Row, timed
from benchmarks.released import ROOT
from cluster_curriculum.data.decoders import cores
from cluster_curriculum.settings.reading import load_config, to_yaml
from cluster_curriculum.steps.outputs import Trained
from cluster_curriculum.store.folder import RunFolder

BRIEF = (
    "gan.kimg=1",
    "curriculum.stage_kimg=0.1",
    "features.resolution=28",
    "metric.samples=64",
)
"""The demo with hardly any work, which leaves what a driver adds to it."""
CHAIN = ROOT / "pipelines/compiled/active-set.yaml"
STEPS = """
import torch
from benchmarks.train import cost, our_side
from cluster_curriculum.settings.reading import load_config
print(cost(our_side, load_config("demo").gan, torch.device("cpu"), steps=40)[0])
"""


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        said, demo = _run(scratch, "curriculum", "demo", "--out", "demo")
        [score] = re.findall(r"It scores ([\d.]+)", said)
        yield Row("demo", demo, 180, 1, note=f"against the limit; its model scores {score}")
        yield _estimate(said, RunFolder(scratch / "demo"))

        settings = [f"--set={setting}" for setting in BRIEF]
        plain = _run(scratch, "curriculum", "demo", "--out", "brief", *settings)[1]
        added = _run(_dvc_project(scratch / "dvc"), "dvc", "repro")[1] - plain
        note = "the demo plus what this driver adds to a brief run, against the demo"
        yield Row("driver_dvc", demo + added, demo, 0.8, note=note)

        off = "tracking.enabled=false"
        plain = _run(scratch, "curriculum", "demo", "--out", "off", *settings, f"--set={off}")[1]
        form = "--images", "demo", "--preset", "demo", *settings, f"--set={off}"
        local = "python", "-m", "pipelines", "local", str(CHAIN), "--out", "pipeline", *form
        yield Row("driver_pipeline", demo + _run(scratch, *local)[1] - plain, demo, 0.8, note=note)
    yield _busy()


def _run(folder: Path, *command: str) -> tuple[str, float]:
    """What it printed, and its seconds. MLflow's store is one of its own."""
    env = {name: value for name, value in os.environ.items() if name != "MLFLOW_TRACKING_URI"}
    env |= {"XDG_DATA_HOME": str(folder), "PYTHONPATH": str(ROOT)}
    env["PATH"] = f"{Path(sys.executable).parent}:{env['PATH']}"
    done, seconds = timed(
        lambda: subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    )
    if done.returncode:
        raise SystemExit(done.stderr)
    return done.stdout + done.stderr, seconds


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


def _dvc_project(folder: Path) -> Path:
    tracked = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True)
    for name in filter(None, tracked.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    (folder / "params.yaml").write_text(to_yaml(load_config("demo", overrides=BRIEF)))
    subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)
    return folder


def _busy() -> Row:
    """Beside a busy process for each core, its fair share of the CPU is a half."""
    idle = float(_run(ROOT, "python", "-c", STEPS)[0])
    with ExitStack() as others:
        for _ in range(cores()):
            other = others.enter_context(subprocess.Popen([sys.executable, "-c", "while 1: pass"]))
            others.callback(other.kill)
        busy = float(_run(ROOT, "python", "-c", STEPS)[0])
    note = "the demo's step with every core busy, against twice its idle time"
    return Row("busy", busy, 2 * idle, 1, "ms per image", note)
