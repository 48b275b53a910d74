"""The committed dvc.yaml, in a fresh clone."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cluster_curriculum.params import load_config, to_yaml
from tests.job.support import outcome, result
from tests.tiny import UNTRACKED

ROOT = Path(__file__).parents[2]
PROJECT = ["dvc.yaml", "params.yaml", "marks.csv", ".gitignore", ".dvcignore", ".dvc/config",
           ".dvc/.gitignore", "clean/.gitkeep", "runs/dvc/.curriculum"]  # fmt: skip
RUN = "runs/dvc"


def shell(folder, *words):
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "DVC_SITE_CACHE_DIR": str(folder.parent / "dvc-site"),
    }
    done = subprocess.run(words, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def commit(folder):
    shell(folder, "git", "add", "-A")
    shell(folder, "git", "commit", "-qm", "Work")


def ran(output):
    return set(re.findall(r"Running stage '(\w+)", output))


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "project"
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in PROJECT:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    shell(folder, "git", "init", "-q")
    shell(folder, "git", "config", "user.name", "test")
    shell(folder, "git", "config", "user.email", "test@localhost")
    return folder


def test_the_first_stage_runs_as_committed(project):
    shell(project, "dvc", "repro", "ingest")
    assert json.loads((project / RUN / "metrics/ingest.json").read_text())["images"] == 2000


def test_every_source_that_a_stage_depends_on_exists():
    named = re.findall(r"\$\{src\}/([\w/.]+)", (ROOT / "dvc.yaml").read_text())
    assert [name for name in named if not (ROOT / "src/cluster_curriculum" / name).exists()] == []
    assert named


@pytest.mark.services
def test_repro_equals_the_command_line_and_experiments_and_remotes_work(
    project, images, baseline, s3
):
    shutil.copytree(images, project / "photos")
    config = load_config(overrides=UNTRACKED | {"images": "photos"})
    (project / "params.yaml").write_text(to_yaml(config))
    shell(project, "dvc", "add", "photos")
    shell(project, "dvc", "remote", "add", "-d", "store", f"s3://{s3.new_bucket()}/dvc")
    shell(project, "dvc", "remote", "modify", "store", "endpointurl", s3.endpoint)
    shell(project, "dvc", "repro")
    assert outcome(project / RUN) == outcome(baseline)
    commit(project)
    shell(project, "dvc", "push")

    clone = project.with_name("clone")
    shell(project, "git", "clone", "-q", ".", str(clone))
    shell(clone, "dvc", "pull")
    assert not ran(shell(clone, "dvc", "repro"))
    assert outcome(clone / RUN) == outcome(baseline)

    output = shell(
        project, "dvc", "exp", "run", "-S", "curriculum.stage_kimg=0.2", "-S", "gan.lr=2e-3"
    )
    assert ran(output) == {"train", "evaluate", "controls", "select"}
    change = json.loads(shell(project, "dvc", "metrics", "diff", "--json"))
    old, new = (result(folder)["stages"][0]["score"] for folder in (baseline, project / RUN))
    assert change[f"{RUN}/metrics/evaluate-0.json"]["score"] == {
        "old": old,
        "new": new,
        "diff": new - old,
    }
    shell(project, "dvc", "plots", "diff")
    assert "Score by curriculum size" in (project / "dvc_plots/index.html").read_text()

    # Only `select` ends the MLflow run, so it must follow a rerun that changes no output.
    for module, stages in {"report": set(), "metrics": {"evaluate", "controls"}}.items():
        (project / "src/cluster_curriculum" / module / "new.py").touch()
        assert ran(shell(project, "dvc", "repro")) == stages | {"select"}

    (project / "marks.csv").write_text("path,mark\n000.png,drop\n")
    assert ran(shell(project, "dvc", "repro", "plan")) == {"rank", "plan"}
