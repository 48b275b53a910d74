"""Ways to run the job, and to look at what it left."""

import csv
import json
import os
import subprocess
import sys

from typer.testing import CliRunner

import cluster_curriculum
from cluster_curriculum.cli import app
from cluster_curriculum.tracking.store import connect
from cluster_curriculum.warm import DRIVER
from tests.tiny import UNTRACKED

COMMAND = [sys.executable, "-m", "cluster_curriculum"]
OFF = "--set", "tracking.enabled=false"


def warm():
    """An environment in which commands share this process's helper, and skip the slow imports."""
    return os.environ | {DRIVER: str(os.getpid())}


def curriculum(*words, **options):
    return subprocess.run([*COMMAND, *map(str, words)], capture_output=True, text=True, **options)


def run(images, out, marks=None, **changes):
    """A tiny untracked run in this process. In `changes`, `gan__lr` stands for `gan.lr`.

    If it is tracked, it has an experiment to itself.
    """
    settings = UNTRACKED | {"tracking.experiment": str(out)}
    settings |= {key.replace("__", "."): value for key, value in changes.items()}
    return cluster_curriculum.run(images, out, settings=settings, marks=marks)


def table(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def result(out):
    return json.loads((out / "result.json").read_text())


def outcome(out):
    """All that must be the same however a run got there: ranking, scores, choice and weights."""
    found = result(out)
    stages = [
        (
            {key: value for key, value in stage.items() if key != "seconds"},
            (out / "steps" / stage["model"] / "networks.safetensors").read_bytes(),
        )
        for stage in found["stages"]
    ]
    return table(out / "ranking.csv"), found["best_size"], stages


def finished(out):
    """Every finished output, with the moment that it was made."""
    return {path: path.stat().st_mtime_ns for path in out.glob("steps/**/step.json")}


def remade(out, before):
    """The slots that have done work since `before = finished(out)`."""
    new = finished(out).items() - before.items()
    return {path.parents[1].relative_to(out / "steps").as_posix() for path, _ in new}


def command(*words):
    """In this process. Gives what it printed."""
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False).output


def chosen(out):
    found = result(out)
    return next(row for row in found["stages"] if row["size"] == found["best_size"])


def mlflow_client(out):
    client = connect(None)
    return client, [client.get_experiment_by_name(str(out)).experiment_id]


def sample(model, count, out):
    command("sample", model, "--count", count, "--out", out)
