"""Carrying out the Dockerfile's Python installation in a folder, with no container engine."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template

from tests.services.server import ROOT

# Bytecode takes minutes to compile, and uv's cache turns gigabytes of downloads into links.
QUICK = {"UV_COMPILE_BYTECODE": "0", "UV_NO_CACHE": "0"}


def instructions():
    """The Dockerfile as (keyword, rest of the line) pairs."""
    text = re.sub(r"^\s*#.*\n", "", (ROOT / "Dockerfile").read_text(), flags=re.M)
    return [tuple(line.split(maxsplit=1)) for line in text.replace("\\\n", "").splitlines() if line]


def copy(sources, destination):
    context = (ROOT / ".dockerignore").read_text().split()
    for source in sources:
        assert f"!{source}" in context, f".dockerignore keeps {source} out of the build"
        if (ROOT / source).is_dir():
            shutil.copytree(ROOT / source, destination)
        else:
            shutil.copy(ROOT / source, destination)


def build(folder, **arguments):
    """Run the steps that follow apt's and precede the user's, with /opt moved into `folder`.

    Returns the environment that they leave. It inherits this process's, for the package index.
    """
    base = folder / "base"
    base.mkdir()
    (base / "python").symlink_to(Path(sys.executable).resolve())
    env = os.environ | {"PATH": os.pathsep.join([str(base), os.defpath])}
    env.pop("PYTHONPATH", None)
    steps = instructions()
    first, last = (
        next(index for index, (_, rest) in enumerate(steps) if rest.startswith(start))
        for start in ("apt-get", "useradd")
    )
    workdir = folder
    for keyword, original in steps[first + 1 : last]:
        rest = original.replace("/opt/", f"{folder}/opt/")
        match keyword:
            case "RUN":
                subprocess.run(["sh", "-c", rest], cwd=workdir, env=env, check=True)
            case "ARG" | "ENV":
                for name, value in (word.split("=", 1) for word in shlex.split(rest)):
                    given = QUICK | arguments if keyword == "ARG" else {}
                    env[name] = given.get(name, Template(value).substitute(env))
            case "WORKDIR":
                workdir = Path(rest)
                workdir.mkdir(parents=True)
            case "COPY" if rest.startswith("--from=mambaorg/micromamba"):
                Path(rest.split()[-1]).mkdir(parents=True)
                shutil.copy(shutil.which("micromamba"), rest.split()[-1])
            case "COPY":
                *sources, destination = rest.split()
                copy(sources, workdir / destination)
            case _:
                raise NotImplementedError(keyword)
    return env
