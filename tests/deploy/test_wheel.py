"""A built wheel, installed away from the checkout with no extras."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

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
    assert "The best model learnt from" in curriculum(venv, "demo", *flags(SETTINGS))
    assert (venv.parent / "runs/demo/mlflow/mlflow.db").exists()
