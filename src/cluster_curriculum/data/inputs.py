"""What every kind of source has in common: named files whose bytes are read on demand."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NoReturn

from cluster_curriculum.arrays import ID
from cluster_curriculum.data.images import NO_MEMORY, UnreadableError, check_signature

MARKER = ".curriculum"
"""An empty file of this name marks a run folder, and one that lists files marks an export."""
PUBLISHED = ("manifest.csv", "ranking.csv", "result.json", "report.html")
RUN_FILES = (*PUBLISHED, "steps", "checkpoints", "cache", "metrics", "plots", "mlflow")
OWN_MARKS = "marks.csv"
NOT_DATA = frozenset({*RUN_FILES, OWN_MARKS, MARKER, f"{MARKER}.lock"})
"""In a run folder. Whatever else lies there is the user's."""
VERSION_CONTROL = frozenset({".git", ".dvc"})
"""Folders that hold copies of old and deleted images."""

MAX_FILE_BYTES = 1 << 30
MAX_NAME_LENGTH = 4096
HEAD_BYTES = 4 << 20
"""A longer file is read to its end only if it starts like an image."""


@dataclass(frozen=True, slots=True)
class File:
    name: str
    """Relative, with forward slashes. Bytes that are not UTF-8 are surrogates, as in `os`."""
    size: int
    read: Callable[[], bytes]
    """Raises UnreadableError for a file that is to be skipped, and OSError for a real fault."""
    tag: str | None = None
    """Known without reading, and never the same for two different contents."""

    @property
    def path(self) -> str:
        """The name as text that can be stored and shown."""
        return self.name.encode(errors="surrogateescape").decode(errors="backslashreplace")


@dataclass(frozen=True)
class Source:
    origin: str
    """A spec that opens these images from anywhere. It holds no credentials."""
    version: str
    """Changes whenever the images may have. No image was read for it."""
    listing: Callable[[], Iterable[File]]
    count: int | None = None
    """How many files there are, where that is cheap to know."""
    remote: bool = False
    """Whether each read waits for a network."""
    samples: bool = False
    """Whether the pictures that this product drew count as images."""

    @property
    def digest(self) -> str:
        return f"{self.origin} {self.version}"

    def files(self) -> Iterator[File]:
        """Every file, each under a path of its own. One that can be read has a safe name."""
        taken: set[str] = set()
        for listed in self.listing():
            parts = [part for part in listed.name.split("/") if part not in ("", ".")]
            if not VERSION_CONTROL.isdisjoint(parts[:-1]):
                continue
            file = _screened(listed, parts)
            if file.path in taken:
                file = _renamed(file, taken)
            taken.add(file.path)
            yield file


def is_run_folder(folder: Path) -> bool:
    return (folder / MARKER).is_file() and not (folder / MARKER).stat().st_size


def skipped(name: str, reason: str) -> File:
    return File(name, 0, partial(_refuse, reason))


def content_key(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()[: ID.itemsize]


def read_image(stream: IO[bytes], size: int) -> bytes:
    """The `size` bytes of a file, without ever loading a video or a disk image."""
    head = stream.read(min(size, HEAD_BYTES))
    if size <= HEAD_BYTES:
        return head
    check_signature(head)
    if size > MAX_FILE_BYTES:
        raise UnreadableError(f"larger than {MAX_FILE_BYTES >> 30} GiB")
    try:
        return head + stream.read(size - len(head))
    except MemoryError as error:
        raise UnreadableError(NO_MEMORY) from error


def is_system_file(name: str) -> bool:
    return name.startswith("._") or name in (".DS_Store", "Thumbs.db", "desktop.ini")


def _refuse(reason: str) -> NoReturn:
    raise UnreadableError(reason)


def _screened(file: File, parts: list[str]) -> File:
    name = "/".join(parts)
    if ".." in parts:
        return skipped(name[:MAX_NAME_LENGTH], "its name leads outside the data set")
    if not name or "\0" in name or len(name) > MAX_NAME_LENGTH:
        return skipped(name[:MAX_NAME_LENGTH].replace("\0", "?"), "not a valid file name")
    if "__MACOSX" in parts or is_system_file(parts[-1]):
        return skipped(name, "operating system metadata")
    return file if name == file.name else replace(file, name=name)


def _renamed(file: File, taken: set[str]) -> File:
    """An archive may hold two files of one name. The later gets its position added."""
    suffix = PurePosixPath(file.name).suffix
    while file.path in taken:
        file = replace(file, name=f"{file.name.removesuffix(suffix)}~{len(taken) + 1}{suffix}")
    return file
