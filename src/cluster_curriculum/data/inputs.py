"""What every kind of source has in common: named files whose bytes are read on demand."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import IO, Any, NoReturn

from cluster_curriculum.data.images import NO_MEMORY
from cluster_curriculum.data.signatures import UnreadableError, check_signature

MARKER = ".curriculum"
"""An empty file of this name marks a run folder, and one that lists files marks an export."""
PUBLISHED = ("manifest.csv", "ranking.csv", "result.json", "report.html")
PREVIEWS = "previews"
RUN_FILES = (*PUBLISHED, PREVIEWS, "steps", "checkpoints", "cache", "metrics", "plots", "mlflow")
OWN_MARKS = "marks.csv"
NOT_DATA = frozenset({*RUN_FILES, OWN_MARKS, f".{OWN_MARKS}.lock", MARKER, f"{MARKER}.lock"})
"""In a run folder. Whatever else lies there is the user's."""
VERSION_CONTROL = frozenset({".git", ".dvc"})
"""Folders that are not even listed."""
HOUSEKEEPING = frozenset(
    {"$recycle.bin", "recycler", "#recycle", "@recycle", "#snapshot", "@recently-snapshot"}
    | {"@eadir", "system volume information", "lost+found", "__macosx", "__pycache__"}
)
"""Trash, thumbnails and snapshots. Hidden folders are passed over too."""
PASSED_OVER = "a hidden, trash or thumbnail folder"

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
    open: Callable[[], AbstractContextManager[IO[bytes]]] | None = None
    """For a file that holds others: all of it, seekable."""

    @property
    def path(self) -> str:
        """The name as text that can be stored and shown."""
        return printable(self.name)


@dataclass(frozen=True, slots=True)
class Note:
    """What a row of a table says about the image at `path`."""

    path: str
    fields: dict[str, Any]
    table: str | None = None
    """The file that holds the row, if not the image's own."""


Pick = Callable[[Iterable[Any]], Iterator[Any]]


@dataclass(frozen=True)
class Source:
    origin: str
    """A spec that opens these images from anywhere. It holds no credentials."""
    version: str
    """Changes whenever the images may have. No image was read for it."""
    listing: Callable[..., Iterator[File | Note]]
    """Every file, each under a path of its own. One that can be read has a safe name.

    It takes a `Pick`, which it applies before it opens any of the containers that it holds.
    """
    count: int | None = None
    """How many files there are, where that is cheap to know."""
    remote: bool = False
    """Whether each read waits for a network."""
    samples: bool = False
    """Whether the pictures that this product drew count as images."""
    is_shard: bool = False
    decoded: Iterable[Path] | None = None
    """If its shards have been read already, the list of files that each one left."""

    @property
    def digest(self) -> str:
        return f"{self.origin} {self.version}"

    def shard(self, index: int, count: int) -> "Source":
        """Every `count`-th file. The first shard has the notes, so that they keep their order."""

        def pick(items: Iterable[File | Note]) -> Iterator[File | Note]:
            turns = cycle(range(count))
            return (one for one in items if index == (next(turns) if isinstance(one, File) else 0))

        listing, version = partial(self.listing, pick), f"{self.version}, {index} of {count}"
        return replace(self, version=version, listing=listing, count=None, is_shard=True)


def is_run_folder(folder: Path) -> bool:
    return (folder / MARKER).is_file() and not (folder / MARKER).stat().st_size


def skipped(name: str, reason: str) -> File:
    return File(name, 0, partial(_refuse, reason))


def printable(name: str) -> str:
    return name.encode(errors="surrogateescape").decode(errors="backslashreplace")


def is_passed_over(folder: str) -> bool:
    return folder.startswith(".") or folder.casefold() in HOUSEKEEPING


def screened(listed: Iterable[File]) -> Iterator[File]:
    """With tidy names, and with those that are no data turned into skipped ones."""
    for file in listed:
        parts = [part for part in file.name.split("/") if part not in ("", ".")]
        if VERSION_CONTROL.isdisjoint(parts[:-1]):
            yield _screened(file, parts)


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
    return name.startswith("._") or name in (".DS_Store", "Thumbs.db", "desktop.ini", "lock.mdb")


def _refuse(reason: str) -> NoReturn:
    raise UnreadableError(reason)


def _screened(file: File, parts: list[str]) -> File:
    name = "/".join(parts)
    if ".." in parts:
        return skipped(name[:MAX_NAME_LENGTH], "its name leads outside the data set")
    if not name or "\0" in name or len(name) > MAX_NAME_LENGTH:
        return skipped(name[:MAX_NAME_LENGTH].replace("\0", "?"), "not a valid file name")
    for depth in (at for at, folder in enumerate(parts[:-1], 1) if is_passed_over(folder)):
        return skipped("/".join(parts[:depth]), PASSED_OVER)
    if is_system_file(parts[-1]):
        return skipped(name, "operating system metadata")
    return file if name == file.name else replace(file, name=name)
