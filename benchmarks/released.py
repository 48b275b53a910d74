"""The released commit, as a peer."""

import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

COMMIT = "4496956"
ROOT = Path(__file__).parents[1]


@contextmanager
def checked_out() -> Iterator[Path]:
    archive = subprocess.check_output(["git", "archive", COMMIT, "src", "benchmarks"], cwd=ROOT)
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        yield Path(folder)


def python(tree: Path, *words: object) -> str:
    """What Python prints with the code of `tree`."""
    env = os.environ | {"PYTHONPATH": str(tree / "src")}
    command = [sys.executable, *map(str, words)]
    done = subprocess.run(command, cwd=tree, env=env, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(done.stderr)
    return done.stdout


def curriculum(tree: Path, *words: object) -> str:
    return python(tree, "-m", "cluster_curriculum", *words)
