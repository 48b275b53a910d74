"""A built wheel, installed away from the checkout with no extras."""

import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.data.test_versions import git
from tests.services.server import ROOT, scratch
from tests.tiny import SETTINGS, flags

pytestmark = pytest.mark.services


def uv(*arguments):
    subprocess.run([Path(sys.executable).with_name("uv"), "--quiet", *arguments], check=True)


@pytest.fixture(scope="module")
def venv():
    with scratch() as folder:
        # From the source distribution, so that a file missing from either is noticed.
        uv("build", ROOT, "--python", sys.executable, "--out-dir", folder)
        (wheel,) = folder.glob("*.whl")
        venv = folder / "venv"
        uv("venv", venv, "--python", sys.executable)
        uv("pip", "install", wheel, "--python", venv, "--constraints", ROOT / "requirements.lock")
        yield venv


def curriculum(venv, *arguments):
    """The installed command's output, run in a folder outside the checkout."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    command = [venv / "bin/curriculum", *arguments]
    return subprocess.check_output(command, cwd=venv.parent, env=env, text=True)


def files(package):
    paths = (path for path in package.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(package) for path in paths}


def test_it_holds_every_file_of_the_package(venv):
    (installed,) = venv.glob("lib/python*/site-packages/cluster_curriculum")
    assert files(installed) == files(ROOT / "src/cluster_curriculum")
    assert {path.suffix for path in files(installed)} > {".py", ".typed"}


def test_the_demo_runs(venv):
    printed = curriculum(venv, "demo", *flags(SETTINGS))
    assert "The best model learnt from" in printed
    assert "/#/experiments/" in printed


def test_pythons_own_pip_resolves_it_from_git_with_no_lock(tmp_path):
    """What made that take for ever was backtracking, so the count of releases tried is held."""
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    project = shutil.copytree(ROOT / "src", tmp_path / "project/src").parent
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, project)
    for words in (["init", "-q"], ["add", "."], ["commit", "-qm", "All"]):
        git(project, *words)
    command = [tmp_path / "venv/bin/pip", "install", "--dry-run", "--no-cache-dir"]
    command += ["--progress-bar=off", f"git+{project.as_uri()}"]
    log = subprocess.run(command, capture_output=True, text=True, timeout=900, check=True).stdout
    assert "Would install" in log
    releases = set(re.findall(r"Downloading (\w+)-(\d[^-]*)-", log))
    tried = Counter(name for name, _ in releases)
    assert tried["torch"] == 1
    # boto3 is small, and is stepped back to the botocore that aiobotocore allows.
    assert {name: n for name, n in tried.items() if n > 3 and name != "boto3"} == {}
