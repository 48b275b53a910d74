"""Ingest of full-size JPEG photos, against torchvision, and again after 5% more have come."""

import io
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch.utils.data import DataLoader
from torchvision import transforms
from torchvision.datasets import ImageFolder

from benchmarks.harness import Row, require, timed
from cluster_curriculum.arrays import Floats, Pixels
from cluster_curriculum.data.decoders import cores
from cluster_curriculum.data.ingest import build_pack
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.data.sources import open_source
from cluster_curriculum.drivers.job import Job
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.settings.schema import DataConfig
from cluster_curriculum.store.folder import RunFolder

CONFIG = DataConfig()
COUNT = 1050
SHARD = 250
SCENES = 21
INGEST = """
import sys
from pathlib import Path
from benchmarks.harness import peak_gb
from cluster_curriculum.drivers import local
from cluster_curriculum.settings.schema import Config
local.ingest(sys.argv[1], Path(sys.argv[2]), Config())
print(peak_gb())
"""
WIDTH, HEIGHT = 1600, 1280


def rows(photos: Path | None = None) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        originals = jpegs(photos, COUNT) if photos else _make_jpegs(scratch / "made")
        old = round(len(originals) / 1.05)
        folder = scratch / "images"
        link(originals[:old], folder, 0)
        _features(folder, scratch / "grown")
        link(originals[old:], folder, old)

        grown, grown_seconds = timed(lambda: _features(folder, scratch / "grown"))
        fresh, fresh_seconds = timed(lambda: _features(folder, scratch / "fresh"))
        cold, cold_seconds = timed(lambda: _ingest(folder, scratch / "all", scratch / "cold"))
        theirs, peer_seconds = timed(lambda: _torchvision(folder))

        ours = cold.images[[cold.rows[path] for path in sorted(cold.rows)]]
        require(len(ours) == len(theirs), f"{len(ours)} images against {len(theirs)}")
        # The median, because the peer ignores the orientation and colour profile of real photos.
        gap = np.median(np.abs(_coarse(ours) - _coarse(theirs)).mean(axis=(1, 2, 3)))
        require(bool(gap < 4), f"pixels differ by {gap:.1f} levels out of 255")
        require(np.array_equal(grown, fresh), "the cache changed the features")

        megabytes = sum(path.stat().st_size for path in originals) / len(originals) / 1e6
        note = f"{len(originals):,} JPEGs of {megabytes:.2f} MB on {cores()} cores"
        yield Row("ingest", cold_seconds, peer_seconds, 2, note=note)
        shards = _shards(folder, scratch / "shards")
        sharded, seconds = timed(lambda: _ingest(shards, scratch / "sharded", scratch / "other"))
        require(sharded.digest == cold.digest, "the shards gave other images")
        yield Row("ingest_shards", seconds, peer_seconds, 2, note="the same, as WebDataset shards")
        note = "decoding and features for 5% more images, against all of them"
        yield Row("new_version", grown_seconds, fresh_seconds, 10, note=note)
    yield from _growth()


def _shards(folder: Path, out: Path) -> Path:
    out.mkdir()
    paths = sorted(folder.rglob("*.jpg"))
    for start in range(0, len(paths), SHARD):
        with tarfile.open(out / f"{start:06}.tar", "w", dereference=True) as archive:
            for path in paths[start : start + SHARD]:
                archive.add(path, path.name)
    return out


def _growth(count: int = 3000) -> Iterator[Row]:
    """The command on shards of small captioned images, where the bookkeeping weighs most."""
    (seconds, memory), (more_seconds, more_memory) = (_command(n) for n in (count, 10 * count))
    note = f"{10 * count:,} images against ten times the cost of {count:,}"
    yield Row("ingest_growth_time", more_seconds, 10 * seconds, 1, note=note)
    yield Row("ingest_growth_memory", more_memory, 10 * memory, 1, "GB", note)


def _command(count: int) -> tuple[float, float]:
    random = np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as scratch:
        (shards := Path(scratch, "shards")).mkdir()
        for start in range(0, count, 10 * SHARD):
            with tarfile.open(shards / f"{start:07}.tar", "w") as archive:
                for index in range(start, min(start + 10 * SHARD, count)):
                    image = b"P6 16 16 255\n" + random.bytes(768)
                    for suffix, content in {"ppm": image, "txt": b"picture %d" % index}.items():
                        member = tarfile.TarInfo(f"{index}.{suffix}")
                        member.size = len(content)
                        archive.addfile(member, io.BytesIO(content))
        words = [sys.executable, "-c", INGEST, str(shards), f"{scratch}/run"]
        peak, seconds = timed(lambda: subprocess.check_output(words, text=True))
        return seconds, float(peak)


def _features(folder: Path, out: Path) -> Floats:
    return Job(RunFolder(out), load_config(overrides={"images": str(folder)})).get("embed").rows


def _ingest(folder: Path, out: Path, cache: Path) -> Pack:
    out.mkdir()
    with open_source(str(folder), CONFIG) as source:
        return build_pack(source, CONFIG, out, str(cache), "1")


def _torchvision(folder: Path) -> Pixels:
    side = CONFIG.resolution
    steps = [transforms.Resize(side), transforms.CenterCrop(side), transforms.PILToTensor()]
    loader = DataLoader(ImageFolder(folder, transforms.Compose(steps)), 32, num_workers=cores())
    return torch.cat([batch for batch, _ in loader]).permute(0, 2, 3, 1).numpy()


def _coarse(images: Pixels) -> Floats:
    """Means of 4 x 4 blocks, in which Lanczos and the peer's bilinear filter agree."""
    side = CONFIG.resolution // 4
    return images[:].reshape(-1, side, 4, side, 4, 3).mean(axis=(2, 4))


def link(originals: list[Path], folder: Path, start: int) -> None:
    """ImageFolder wants a subfolder for each class."""
    (folder / "class").mkdir(parents=True, exist_ok=True)
    for index, path in enumerate(originals, start):
        (folder / "class" / f"{index:06}.jpg").symlink_to(path.resolve())


def jpegs(photos: Path, count: int) -> list[Path]:
    found = sorted(path for path in photos.rglob("*") if path.suffix.lower() in (".jpg", ".jpeg"))
    if not found:
        raise SystemExit(f"There are no JPEG files in {photos}.")
    return found[:count]


def _make_jpegs(folder: Path) -> list[Path]:
    folder.mkdir()
    with ThreadPoolExecutor(cores()) as pool:
        return [
            path for paths in pool.map(partial(_views, folder), range(SCENES)) for path in paths
        ]


def _views(folder: Path, seed: int) -> list[Path]:
    """Different 2-megapixel crops of one scene, which has detail at every scale as photos do."""
    random = np.random.default_rng(seed)
    margin = COUNT // SCENES * 8
    size = (WIDTH + margin, HEIGHT + margin)
    scene = Image.new("RGB", size)
    for cell, weight in (256, 1), (64, 0.35), (16, 0.2), (4, 0.1), (2, 0.06):
        values = random.integers(0, 256, (size[1] // cell, size[0] // cell, 3), np.uint8)
        layer = Image.fromarray(values).resize(size, Image.Resampling.BICUBIC)
        scene = Image.blend(scene, layer, weight)
    paths = []
    for shift in range(0, margin, 8):
        paths.append(folder / f"{seed}-{shift}.jpg")
        scene.crop((shift, shift, shift + WIDTH, shift + HEIGHT)).save(paths[-1], quality=90)
    return paths
