"""From files to a ranking on a CPU, against the released commit.

Ours finds subjects and defects and follows words, which the released commit could not.
"""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from PIL import Image

from benchmarks import released
from benchmarks.harness import Row, timed
from benchmarks.ingest import jpegs, link
from cluster_curriculum.data import demo

MOST = 10_000
FEW, SOME = 50, 250
"""The released commit is timed on these, and its time for all is computed from the two."""


def rows(photos: Path | None = None) -> Iterator[Row]:
    with TemporaryDirectory() as scratch, released.checked_out() as old:
        paths = jpegs(photos, MOST) if photos else _sample(Path(scratch))

        def seconds(tree: Path, count: int, *words: str) -> float:
            link(paths[:count], (folder := Path(mkdtemp(dir=scratch))) / "images", 0)
            command = "rank", folder / "images", "--out", folder / "run", "--set", "device=cpu"
            return timed(lambda: released.curriculum(tree, *command, *words))[1]

        released.curriculum(released.ROOT, "weights", "--preset", "quick")
        few, some = seconds(old, FEW), seconds(old, SOME)
        peer = few + (some - few) * (len(paths) - FEW) / (SOME - FEW)
        ours = seconds(released.ROOT, len(paths), "--avoid", "a dog" if photos else "a bag")
    note = f"{len(paths):,} images; the released commit's side is computed from {FEW} and {SOME}"
    yield Row("curation", ours, peer, 4, note=note)


def _sample(folder: Path) -> list[Path]:
    for index, picture in enumerate(demo.pixels()):
        Image.fromarray(picture).resize((256, 256)).save(folder / f"{index}.jpg")
    return jpegs(folder, MOST)
