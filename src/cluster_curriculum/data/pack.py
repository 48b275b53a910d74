"""The packed data set: every distinct image once, in the order of its pixels' digests."""

import csv
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, cast

import numpy as np

from cluster_curriculum.arrays import Ids, Indices, Pixels
from cluster_curriculum.store import files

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
    """A folder that `write_pack` filled. Each part is read when it is first used."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def digest(self) -> str:
        """Depends on the packed pixels alone: not on names, order or where they came from."""
        return files.array_digest(self.ids)

    @cached_property
    def names(self) -> str:
        """Depends on the files and their paths alone, and not on how they were packed."""
        keys = self.file_keys[list(self.rows.values())]
        return files.fingerprint(list(self.rows), files.array_digest(keys))

    @cached_property
    def images(self) -> Pixels:
        """N x R x R x 3, memory-mapped and read-only."""
        return np.load(self.folder / "images.npy", mmap_mode="r")

    @cached_property
    def ids(self) -> Ids:
        """The digest of each row's pixels, ascending."""
        return np.load(self.folder / "ids.npy")

    @cached_property
    def file_keys(self) -> Ids:
        """The digest of each row's original file."""
        return np.load(self.folder / "file_keys.npy")

    @cached_property
    def manifest(self) -> list[Entry]:
        """Every input file, sorted by path."""
        with (self.folder / "manifest.csv").open(newline="", encoding="utf-8") as file:
            _header, *lines = csv.reader(file)
        return [
            Entry(path.removeprefix("./"), cast(Status, status), why) for path, status, why in lines
        ]

    @cached_property
    def rows(self) -> dict[str, int]:
        """The row of every file that was read, duplicates included."""
        pairs = zip(self.manifest, np.load(self.folder / "entry_rows.npy").tolist(), strict=True)
        return {entry.path: row for entry, row in pairs if row >= 0}

    @cached_property
    def paths(self) -> list[str]:
        """Each row's original file, relative to the source."""
        kept = (entry.path for entry in self.manifest if entry.status == "ok")
        return sorted(kept, key=self.rows.__getitem__)


def write_pack(folder: Path, catalogue: Catalogue, rows: Iterable[bytes]) -> Pack:
    count, side = len(catalogue.ids), catalogue.resolution
    files.write_array(folder / "images.npy", np.uint8, (count, side, side, 3), rows)
    files.save_array(folder / "ids.npy", catalogue.ids)
    files.save_array(folder / "file_keys.npy", catalogue.file_keys)
    files.save_array(folder / "entry_rows.npy", catalogue.entry_rows)
    cells = ((files.path_cell(path), status, why) for path, status, why in catalogue.manifest)
    files.write_csv(folder / "manifest.csv", Entry._fields, cells)
    return Pack(folder)
