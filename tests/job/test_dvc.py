"""The committed dvc.yaml, in a fresh clone."""

import json
import os
import re
import shutil
import subprocess
import sys
from itertools import chain
from pathlib import Path

import pytest
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file

from cluster_curriculum.drivers.dvc import LINKED, run_stage
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.reading import load_config, to_yaml
from tests.job.support import finished, outcome, remade, result
from tests.tiny import AVERAGER, UNTRACKED, flags

ROOT = Path(__file__).parents[2]
PROJECT = ["dvc.yaml", "params.yaml", "marks.csv", ".gitignore", ".dvcignore", ".dvc/config",
           ".dvc/.gitignore", "clean/.gitkeep", "runs/dvc/.curriculum",
           *(f"runs/dvc/weights/{name}/.gitkeep" for name in chain(*LINKED.values())),
]  # fmt: skip
RUN = "runs/dvc"


def shell(folder, *words):
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(folder / "src"),
        "DVC_SITE_CACHE_DIR": str(folder.parent / "dvc-site"),
    }
    done = subprocess.run(words, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def commit(folder):
    shell(folder, "git", "add", "-A")
    shell(folder, "git", "commit", "-qm", "Work")


def write_stages(folder, count):
    """With one helper for every `dvc repro` of this process, where each would start its own."""
    stages = shell(folder, "curriculum", "dvc", "--stages", str(count))
    (folder / "dvc.yaml").write_text(stages.replace("$PPID", str(os.getpid())))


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


@pytest.mark.slow
def test_the_first_stage_runs_as_committed(project):
    shell(project, "dvc", "repro", "ingest")
    assert json.loads((project / RUN / "metrics/ingest.json").read_text())["images"] == 2000


def test_a_stage_refuses_inputs_that_other_settings_made(tmp_path, images):
    def stage(name, changes):
        config = load_config(overrides=UNTRACKED | {"images": str(images)} | changes)
        run_stage(name, tmp_path, config, None, None)

    for name in ("ingest", "embed", "rank", "plan"):
        stage(name, {})
    for changes, stale in ({"seed": 1}, "rank"), ({"gan.resolution": 32}, "ingest"):
        with pytest.raises(UserError, match=f"'{stale}' is missing or outdated"):
            stage("train-0", changes)


@pytest.mark.services
def test_repro_equals_the_command_line_and_experiments_and_remotes_work(
    project, images, baseline, s3
):
    shutil.copytree(images, project / "photos")
    config = load_config(overrides=UNTRACKED | {"images": "photos"})
    (project / "params.yaml").write_text(to_yaml(config))
    write_stages(project, 4)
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
    assert ran(output) == {"trunk", "train", "evaluate", "select", "controls", "report"}
    change = json.loads(shell(project, "dvc", "metrics", "diff", "--json"))
    old, new = (result(folder)["stages"][0]["score"] for folder in (baseline, project / RUN))
    assert change[f"{RUN}/metrics/evaluate-0.json"]["score"] == {
        "old": old,
        "new": new,
        "diff": new - old,
    }
    shell(project, "dvc", "plots", "diff")
    assert "Score by curriculum size" in (project / "dvc_plots/index.html").read_text()

    (project / "marks.csv").write_text("path,mark\n000.png,drop\n")
    assert ran(shell(project, "dvc", "repro", "plan")) == {"rank", "plan"}
    shell(project, "curriculum", "export", RUN, "--out", "best", "--size", "59")
    assert not (project / "best/000.png").exists()


@pytest.mark.slow
def test_repro_follows_code_and_weights_and_a_new_setting_retrains_nothing(project, images):
    def edit(name, old, new):
        path = project / "src/cluster_curriculum" / name
        path.write_text(path.read_text().replace(old, new))
        (project / "params.yaml").write_text(
            shell(project, "curriculum", "params", *flags(settings))
        )
        shell(project, "dvc", "repro")
        return result(project / RUN)

    weights = load_file(hf_hub_download("timm/resnet34.tv_in1k", "model.safetensors"))
    save_file(weights, project / "mine.safetensors")
    settings = UNTRACKED | {"images": images, "curriculum.stages": 1, "controls.enabled": True}
    settings |= {"features.weights": "mine.safetensors"}
    write_stages(project, 1)
    first = edit("__init__.py", "", "")

    doubled = edit("metrics/frechet.py", "return max(", "return 2 * max(")
    for old, new in zip(
        *(run["stages"] + run["controls"] for run in (first, doubled)), strict=True
    ):
        assert (new["score"], new["model"]) == (2 * old["score"], old["model"])

    before = finished(project / RUN)
    edit("settings/schema.py", "    mirror: bool", "    novel: int = 1\n    mirror: bool")
    assert remade(project / RUN, before) <= {"ingest", "reference", "report"}

    ranking = (project / RUN / "ranking.csv").read_bytes()
    save_file(weights | {"conv1.weight": -weights["conv1.weight"]}, project / "mine.safetensors")
    assert ran(shell(project, "dvc", "repro", "rank")) == {"embed", "rank"}
    assert (project / RUN / "ranking.csv").read_bytes() != ranking


@pytest.mark.slow
def test_repro_runs_the_users_trainer_and_follows_its_code(project, images):
    settings = UNTRACKED | {"images": images, "curriculum.stages": 1, "trainer": "mine"}
    (project / "params.yaml").write_text(shell(project, "curriculum", "params", *flags(settings)))
    write_stages(project, 1)
    scores = []
    for spread in ("60", "30"):
        (project / "mine.py").write_text(AVERAGER.replace("60", spread))
        shell(project, "dvc", "repro")
        scores.append(result(project / RUN)["stages"][0]["score"])
    assert scores[0] != scores[1]
