"""The packed data set: every distinct image once, in the order of its pixels' digests."""

import csv
import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from cluster_curriculum import files
from cluster_curriculum.arrays import Ids, Indices, Pixels
from cluster_curriculum.errors import UserError

Status = Literal["ok", "duplicate", "skipped"]


class Entry(NamedTuple):
    path: str
    status: Status
    reason: str


@dataclass(frozen=True)
class Catalogue:
    """All of a pack but its pixels."""

    resolution: int
    ids: Ids
    file_keys: Ids
    manifest: Sequence[Entry]
    entry_rows: Indices
    """For each entry of the manifest its row, or -1 if it was skipped."""


class Pack:
    """A folder that `ingest` wrote. Each part is read when it is first used."""

    def __init__(self, folder: Path) -> None:
        self.folder = Path(folder)

    def __len__(self) -> int:
        return self._record["count"]

    @property
    def digest(self) -> str:
        """Depends on the packed pixels alone: not on names, order or where they came from."""
        return self._record["digest"]

    @cached_property
    def images(self) -> Pixels:
        """N x R x R x 3, memory-mapped and read-only."""
        return self._array("images.npy", mmap_mode="r")

    @cached_property
    def ids(self) -> Ids:
        """The digest of each row's pixels, ascending."""
        return self._array("ids.npy")

    @cached_property
    def file_keys(self) -> Ids:
        """The digest of each row's original file."""
        return self._array("file_keys.npy")

    @cached_property
    def manifest(self) -> list[Entry]:
        """Every input file, sorted by path."""
        with self._path("manifest.csv").open(newline="", encoding="utf-8") as file:
            _header, *lines = csv.reader(file)
        return [
            Entry(path.removeprefix("./"), cast(Status, status), why) for path, status, why in lines
        ]

    @cached_property
    def rows(self) -> dict[str, int]:
        """The row of every file that was read, duplicates included."""
        pairs = zip(self.manifest, self._array("entry_rows.npy").tolist(), strict=True)
        return {entry.path: row for entry, row in pairs if row >= 0}

    @cached_property
    def paths(self) -> list[str]:
        """Each row's original file, relative to the source."""
        kept = (entry.path for entry in self.manifest if entry.status == "ok")
        return sorted(kept, key=self.rows.__getitem__)

    @cached_property
    def _record(self) -> dict[str, Any]:
        if not (self.folder / "pack.json").is_file():
            raise UserError(f"{self.folder} holds no packed images. Run `curriculum ingest` first.")
        return files.read_json(self.folder / "pack.json")

    def _path(self, name: str) -> Path:
        path, size = self.folder / name, self._record["bytes"][name]
        if not path.is_file() or path.stat().st_size != size:
            raise UserError(f"{path} is missing or changed. Delete {self.folder} and run again.")
        return path

    def _array(self, name: str, mmap_mode: Literal["r"] | None = None) -> NDArray[Any]:
        return np.load(self._path(name), mmap_mode)


def write_pack(folder: Path, catalogue: Catalogue, rows: Iterable[bytes]) -> Pack:
    """Store a pack. pack.json goes first and returns last, so a half-written one is no pack."""
    (folder / "pack.json").unlink(missing_ok=True)
    arrays = {
        "ids.npy": catalogue.ids,
        "file_keys.npy": catalogue.file_keys,
        "entry_rows.npy": catalogue.entry_rows,
    }
    names = ["images.npy", "manifest.csv", *arrays]
    for name in names:
        for left_by_a_kill in folder.glob(f".partial-*-{name}"):
            left_by_a_kill.unlink()

    count, side = len(catalogue.ids), catalogue.resolution
    files.write_array(folder / "images.npy", np.uint8, (count, side, side, 3), rows)
    for name, array in arrays.items():
        files.save_array(folder / name, array)
    cells = ((files.path_cell(path), status, why) for path, status, why in catalogue.manifest)
    files.write_csv(folder / "manifest.csv", Entry._fields, cells)
    record = {
        "count": count,
        "resolution": side,
        "digest": hashlib.sha256(catalogue.ids.tobytes()).hexdigest()[:32],
        "bytes": {name: (folder / name).stat().st_size for name in names},
    }
    files.write_json(folder / "pack.json", record)
    return Pack(folder)
