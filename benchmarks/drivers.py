"""What DVC and a pipeline add to the demo."""

import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, command
from benchmarks.released import ROOT
from cluster_curriculum.settings.reading import load_config, to_yaml

BRIEF = (
    "gan.kimg=1",
    "curriculum.stage_kimg=0.1",
    "features.resolution=28",
    "metric.samples=64",
)
"""The demo with hardly any work, which leaves what a driver adds to it."""
CHAIN = ROOT / "pipelines/compiled/active-set.yaml"


def against(demo: float, scratch: Path) -> Iterator[Row]:
    """`demo` is its seconds on the command line."""
    settings = [f"--set={setting}" for setting in BRIEF]
    plain = command(scratch, "curriculum", "demo", "--out", "brief", *settings)[1]
    added = command(_dvc_project(scratch / "dvc"), "dvc", "repro")[1] - plain
    note = "the demo plus what this driver adds to a brief run, against the demo"
    yield Row("driver_dvc", demo + added, demo, 0.8, note=note)

    off = "tracking.enabled=false"
    plain = command(scratch, "curriculum", "demo", "--out", "off", *settings, f"--set={off}")[1]
    form = "--images", "demo", "--preset", "demo", *settings, f"--set={off}"
    local = "python", "-m", "pipelines", "local", str(CHAIN), "--out", "pipeline", *form
    yield Row("driver_pipeline", demo + command(scratch, *local)[1] - plain, demo, 0.8, note=note)


def _dvc_project(folder: Path) -> Path:
    tracked = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True)
    for name in filter(None, tracked.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    (folder / "params.yaml").write_text(to_yaml(load_config("demo", overrides=BRIEF)))
    subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)
    return folder
