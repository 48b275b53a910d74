"""Images and packs for the data tests."""

import io
import socket
import tempfile
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from cluster_curriculum.data.ingest import build_pack
from cluster_curriculum.data.sources import open_source
from cluster_curriculum.settings.schema import DataConfig

SIDE = 16
CONFIG = DataConfig(resolution=SIDE)


def noise(seed, side=SIDE):
    return np.random.default_rng(seed).integers(0, 256, (side, side, 3), dtype=np.uint8)


def encode(image, kind="PNG", **options):
    file = io.BytesIO()
    picture = image if isinstance(image, Image.Image) else Image.fromarray(image)
    picture.save(file, kind, **options)
    return file.getvalue()


def pngs(count, start=0):
    return {f"{seed:04}.png": encode(noise(seed)) for seed in range(start, start + count)}


def write(folder, contents):
    for name, content in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def read(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.name != ".curriculum")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def pack(spec, scratch, exclude=(), **settings):
    """Ingest into a new folder. Calls with one `scratch` share a cache."""
    config = CONFIG.model_copy(update=settings)
    with open_source(str(spec), config, exclude) as source:
        return build_pack(
            source, config, Path(tempfile.mkdtemp(dir=scratch)), str(scratch / "cache"), "1"
        )


def version(spec, exclude=()):
    with open_source(str(spec), CONFIG, exclude) as source:
        return source.version


def skipped(packed):
    return {entry.path: entry.reason for entry in packed.manifest if entry.status == "skipped"}


@contextmanager
def closed_port():
    """An address of our own on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


@contextmanager
def s3_gone():
    with closed_port() as address, pytest.MonkeyPatch.context() as patch:
        patch.setenv("AWS_ENDPOINT_URL", f"http://{address}")
        patch.setenv("AWS_MAX_ATTEMPTS", "1")
        yield
