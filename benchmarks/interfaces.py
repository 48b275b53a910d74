"""Each format in and out, the report and `sample`, at a small size and at ten times it.

A row holds the command line at the larger size against ten times its cost at the smaller.
"""

import io
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import lmdb
import numpy as np
from PIL import Image

import cluster_curriculum as cc
from benchmarks.harness import Row, timed
from benchmarks.released import ROOT, curriculum
from cluster_curriculum.data import demo
from cluster_curriculum.data.export.target import FORMATS
from cluster_curriculum.drivers import local
from cluster_curriculum.settings.schema import Config

SMALL = 200
SETTINGS = {
    "features.backbone": "resnet34",
    "features.resolution": 32,
    "want": "all",
    "gan.kimg": 0.1,
    "curriculum.stages": 1,
    "curriculum.stage_kimg": 0.1,
    "metric.samples": 64,
    "tracking.enabled": False,
}
Timing = tuple[str, float, float]
"""A name, and its seconds on the command line and in Python."""


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        small, large = (list(_timings(Path(scratch, str(n)), n)) for n in (SMALL, 10 * SMALL))
    for (name, typed, called), (_, more_typed, more_called) in zip(small, large, strict=True):
        note = (
            f"{SMALL} and {10 * SMALL:,} images: {typed:.1f} and {more_typed:.1f} s; "
            f"in Python {called:.1f} and {more_called:.1f} s"
        )
        yield Row(name, more_typed, 10 * typed, 1, note=note)


def _timings(here: Path, count: int) -> Iterator[Timing]:
    def both(name: str, words: list[object], call: Callable[[Path], object]) -> Timing:
        typed = timed(lambda: curriculum(ROOT, *words, "--out", here / f"{name}-typed"))[1]
        return name, typed, timed(lambda: call(here / name))[1]

    _write(count, images := here / "images", database := here / "lmdb")
    train = partial(cc.run, images, run := here / "run", preset="demo", settings=SETTINGS)
    train()
    for kind in FORMATS:
        export = partial(cc.export, run, format=kind)
        yield both(f"export_{kind}", ["export", run, "--format", kind], export)
    sources = {"shards": here / "export_webdataset", "parquet": here / "export_parquet"}
    for name, source in (sources | {"lmdb": database}).items():
        read = partial(local.ingest, str(source), config=Config())
        yield both(f"read_{name}", ["ingest", source], read)
    yield both("sample", ["sample", run, "--count", count], lambda _: cc.sample(run, count))

    def report(again: Callable[[], object]) -> float:
        shutil.rmtree(run / "steps" / "report")
        return timed(again)[1]

    flags = [f"--set={key}={value}" for key, value in SETTINGS.items()]
    typed = partial(curriculum, ROOT, "run", images, "--out", run, "--preset", "demo", *flags)
    yield "report", report(typed), report(train)


def _write(count: int, folder: Path, database: Path) -> None:
    """Tinted garments of 256 px with captions, as files and as LSUN stores them."""
    folder.mkdir(parents=True)
    random, sample = np.random.default_rng(count), demo.pixels()
    with lmdb.open(str(database), map_size=1 << 30) as store, store.begin(write=True) as adding:
        for index in range(count):
            tinted = sample[index % len(sample), ..., None] * random.uniform(0.3, 1, 3)
            picture = Image.fromarray(tinted.astype(np.uint8)).resize((256, 256))
            picture.save(file := io.BytesIO(), "JPEG")
            (folder / f"{index}.jpg").write_bytes(file.getvalue())
            (folder / f"{index}.txt").write_text(f"garment {index}")
            adding.put(b"%d" % index, file.getvalue())
