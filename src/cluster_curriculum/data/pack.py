"""The packed data set: every distinct image once, in the order of its pixels' digests.

Its records lie in shards, its numbers in one array, and its text in SQLite. Each is read as needed.
"""

import hashlib
import io
import json
import sqlite3
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin
from numpy.typing import NDArray
from PIL import Image

from cluster_curriculum.arrays import Floats, Ids, Indices
from cluster_curriculum.data.images import HEAD
from cluster_curriculum.store import files
from cluster_curriculum.store.records import PLACE, Records

CATALOG = "catalog.sqlite"
SCHEMA = """
CREATE TABLE files (path TEXT PRIMARY KEY, status TEXT, reason TEXT, key BLOB, row INT)
    WITHOUT ROWID;
CREATE TABLE images (
    row INTEGER PRIMARY KEY, id BLOB UNIQUE, path TEXT, caption TEXT, label TEXT, fields TEXT);
CREATE TABLE parts (image TEXT, path TEXT, suffix TEXT, PRIMARY KEY (image, path)) WITHOUT ROWID;
"""
ROW = np.dtype(
    [
        ("id", "V16"),
        ("pixels", "V16"),
        ("width", "<u4"),
        ("height", "<u4"),
        ("sharpness", "<f4"),
        *PLACE,
    ]
)
QUERY_ROWS = 10_000


class Entry(NamedTuple):
    path: str
    status: str
    """`ok`, `duplicate`, `attached` or `skipped`."""
    reason: str


class Described(NamedTuple):
    path: str
    caption: str | None
    label: str | None
    fields: dict[str, Any]
    parts: dict[str, str]
    """The paths of the files that belong to it, by suffix."""


@dataclass(frozen=True, eq=False)
class LazyPixels(NDArrayOperatorsMixin):
    """Stands for an N x R x R x 3 array. Indexing reads those rows, and all else reads all."""

    read: Callable[[Indices], NDArray[np.uint8]]
    shape: tuple[int, int, int, int]
    dtype = np.dtype(np.uint8)

    def __len__(self) -> int:
        return self.shape[0]

    def __getitem__(self, index: Any) -> NDArray[np.uint8]:
        first, *rest = index if isinstance(index, tuple) else (index,)
        if first is Ellipsis or first is None:
            return self[:][index]
        rows = np.asarray(range(len(self))[first] if isinstance(first, slice) else first)
        rows = np.flatnonzero(rows) if rows.dtype == bool else rows.astype(np.int64)
        found = self.read(rows.ravel()).reshape(*rows.shape, *self.shape[1:])
        return found[(*[slice(None)] * rows.ndim, *rest)]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return np.asarray(self[:], dtype)

    def __array_ufunc__(self, ufunc: Any, method: str, /, *inputs: Any, **options: Any) -> Any:
        return getattr(ufunc, method)(*(self[:] if x is self else x for x in inputs), **options)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self[:], name)


class Pack:
    def __init__(self, folder: Path, file: Callable[[str], Path] | None = None) -> None:
        """`file` gives the path of one of its files, if that takes more than looking."""
        self.folder, self._file = folder, file or folder.joinpath

    def __len__(self) -> int:
        return len(self.table)

    @cached_property
    def table(self) -> NDArray[np.void]:
        """A `ROW` for each image."""
        return np.load(self._file("rows.npy"), mmap_mode="r")

    @property
    def ids(self) -> Ids:
        """The digest of each whole picture, ascending. It is the same at any resolution and fit."""
        return self.table["id"]

    @property
    def sizes(self) -> Indices:
        """N x 2: the width and height of each original, upright."""
        return np.column_stack([self.table["width"], self.table["height"]])

    @property
    def sharpness(self) -> Floats:
        return self.table["sharpness"]

    @property
    def digest(self) -> str:
        """Depends on the pictures alone: not on names, order or where they came from."""
        return files.array_digest(self.ids)

    @cached_property
    def names(self) -> str:
        """Depends on the image files and their paths alone, and not on how they were packed."""
        digest = hashlib.sha256()
        for path, key, _ in self.files():
            digest.update(path.encode() + b"\0" + key)
        return digest.hexdigest()[:32]

    @cached_property
    def images(self) -> LazyPixels:
        """The squares that a GAN trains on."""

        def read(rows: Indices) -> NDArray[np.uint8]:
            out = np.empty((len(rows), side * side * 3), np.uint8)
            for at, record in self._records.read(rows):
                out[at] = np.frombuffer(record, np.uint8, out.shape[1], HEAD.size)
            return out

        side = self._layout["resolution"]
        return LazyPixels(read, (len(self), side, side, 3))

    def fetch(self, rows: Indices) -> None:
        """Says that these rows will be read, which matters if they lie on another machine."""
        self._records.fetch(rows)

    def previews(self, rows: Indices) -> list[bytes]:
        """The whole pictures, as small JPEG or BMP files."""
        start, found = (
            HEAD.size + 3 * self._layout["resolution"] ** 2,
            dict(self._records.read(rows)),
        )
        return [found[at][start:] for at in range(len(rows))]

    def stretched(self, side: int) -> LazyPixels:
        """The whole pictures, each stretched to a square."""

        def read(rows: Indices) -> NDArray[np.uint8]:
            out = np.empty((len(rows), side, side, 3), np.uint8)
            for at, preview in enumerate(self.previews(rows)):
                picture = Image.open(io.BytesIO(preview))
                picture.draft(None, (side, side))
                out[at] = np.asarray(picture.resize((side, side), Image.Resampling.BICUBIC))
            return out

        return LazyPixels(read, (len(self), side, side, 3))

    @cached_property
    def catalog(self) -> sqlite3.Connection:
        uri = f"{self._file(CATALOG).resolve().as_uri()}?immutable=1"
        return sqlite3.connect(uri, uri=True, check_same_thread=False)

    def files(self) -> Iterator[tuple[str, bytes, int]]:
        """The path, key and row of every image file, duplicates included, by path."""
        return self.catalog.execute(
            "SELECT path, key, row FROM files WHERE row NOT NULL ORDER BY 1"
        )

    def entries(self, status: str | None = None) -> Iterator[Entry]:
        """The input files, by path."""
        query = (
            "SELECT path, status, reason FROM files WHERE status = coalesce(?, status) ORDER BY 1"
        )
        return map(Entry._make, self.catalog.execute(query, [status]))

    def column(self, name: str, rows: Indices) -> Iterator[Any]:
        """The `path`, `caption` or `label` of these rows, in their order."""
        query = f"SELECT images.{name} FROM json_each(?) CROSS JOIN images ON row = value"
        for start in range(0, len(rows), QUERY_ROWS):
            some = json.dumps(rows[start : start + QUERY_ROWS].tolist())
            yield from (value for (value,) in self.catalog.execute(query, [some]))

    def under(self, folder: str, most: int = -1) -> Indices:
        """The rows of the images below a folder, in either Unicode form of its name."""
        query = "SELECT row FROM files WHERE path > ?1 || '/' AND path < ?1 || '0' AND row NOT NULL"
        forms = {unicodedata.normalize("NFC", folder), unicodedata.normalize("NFD", folder)}
        found = (self.catalog.execute(f"{query} LIMIT ?2", [form, most]) for form in forms)
        return np.unique(np.fromiter((row for rows in found for (row,) in rows), np.int64))

    def has_group(self, name: str) -> bool:
        """Whether a folder of images, or a class, has this name."""
        return name in self._classes or len(self.under(name, 1)) > 0

    def each_label(self) -> Iterator[str | None]:
        return (label for (label,) in self.catalog.execute("SELECT label FROM images ORDER BY row"))

    @cached_property
    def _classes(self) -> set[str | None]:
        return set(self.each_label())

    def describe(self, row: int) -> Described:
        query = "SELECT path, caption, label, fields FROM images WHERE row = ?"
        path, caption, label, fields = self.catalog.execute(query, [int(row)]).fetchone()
        parts = self.catalog.execute("SELECT suffix, path FROM parts WHERE image = ?", [path])
        return Described(path, caption, label, json.loads(fields or "{}"), dict(parts))

    @property
    def rows(self) -> Mapping[str, int]:
        """The row of every image file, duplicates included."""
        return _Rows(self)

    @cached_property
    def paths(self) -> list[str]:
        """Each row's original file, relative to the source. Steps use `column` instead."""
        return list(self.column("path", np.arange(len(self))))

    @cached_property
    def captions(self) -> list[str | None]:
        return list(self.column("caption", np.arange(len(self))))

    @cached_property
    def labels(self) -> list[str | None]:
        return list(self.column("label", np.arange(len(self))))

    @property
    def manifest(self) -> list[Entry]:
        return list(self.entries())

    @cached_property
    def _layout(self) -> dict[str, Any]:
        return files.read_json(self._file("pack.json"))

    @cached_property
    def _records(self) -> Records:
        return Records(self.folder, self.table, self._layout["shards"])


class _Rows(Mapping[str, int]):
    def __init__(self, pack: Pack) -> None:
        self._pack = pack

    def __getitem__(self, path: str) -> int:
        query = "SELECT row FROM files WHERE path = ? AND row NOT NULL"
        if found := self._pack.catalog.execute(query, [path]).fetchone():
            return found[0]
        raise KeyError(path)

    def __iter__(self) -> Iterator[str]:
        return (path for path, _, _ in self._pack.files())

    def __len__(self) -> int:
        return self._pack.catalog.execute("SELECT count(row) FROM files").fetchone()[0]
