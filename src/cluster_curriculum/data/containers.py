"""Files that hold others: archives, shards, Parquet, LMDB, arrays, and tables about images."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import PurePosixPath
from tempfile import NamedTemporaryFile
from typing import IO

from cluster_curriculum.data import npy, tables
from cluster_curriculum.data.archives import Budget, DamagedError, archive_files
from cluster_curriculum.data.inputs import File, Note, printable, screened, skipped
from cluster_curriculum.data.signatures import UnreadableError, image_suffix, known_other
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.schema import DataConfig

SUFFIXES = (".zip", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz", ".parquet", ".mdb")
"""Among other files, where looking into each would cost too much, a container is known by these."""
MAX_DEPTH = 2
LMDB_MAGIC = b"\xde\xc0\xef\xbe"


def is_container(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def holds_files(name: str) -> bool:
    return is_container(name) or tables.is_table(name)


def expand(
    listed: Iterable[File], config: DataConfig, budget: Budget | None = None, depth: int = 0
) -> Iterator[File | Note]:
    """Each container gives way to its members, under paths such as `00000.tar/0001.jpg`."""
    for file in listed:
        if not file.open or not holds_files(file.name):
            yield file
            continue
        try:
            if depth == MAX_DEPTH:
                raise UnreadableError("an archive within archives; unpack it first")
            with file.open() as stream:
                for item in members(stream, file.path, config, budget, depth + 1):
                    if isinstance(item, File):
                        yield replace(item, name=f"{file.name}/{item.name}")
                    elif item.table == "":
                        folder = file.path.removesuffix(PurePosixPath(file.path).name)
                        yield Note(folder + item.path, item.fields, file.path)
                    else:
                        table = item.table and f"{file.path}/{item.table}"
                        yield Note(f"{file.path}/{item.path}", item.fields, table)
        except UnreadableError as error:
            yield skipped(file.name, str(error))


def members(
    stream: IO[bytes], label: str, config: DataConfig, budget: Budget | None = None, depth: int = 1
) -> Iterator[File | Note]:
    """What one container holds, whatever it is called. An UnreadableError says why it is none."""
    size = stream.seek(0, os.SEEK_END)
    stream.seek(0)
    head = stream.read(64)
    stream.seek(0)
    advice = known_other(head)
    try:
        if advice and not head.startswith(b"PK"):
            raise UnreadableError(advice)
        if head.startswith(b"PAR1"):
            yield from tables.parquet_rows(stream)
        elif tables.is_table(label):
            yield from tables.notes(stream, label)
        elif head.startswith(b"\x93NUMPY") or head[16:20] == LMDB_MAGIC:
            yield from _mapped(stream, label, size, is_array=head[16:20] != LMDB_MAGIC)
        elif label.lower().endswith(".mdb"):
            raise UnreadableError("a database that is not LMDB")
        else:
            budget = replace(budget, label=label) if budget else Budget(label, size, config)
            files = _unique(screened(archive_files(stream, budget, holds_files)))
            yield from expand(files, config, budget, depth)
    except DamagedError as error:
        raise UserError(
            f"{label} is damaged or cut short, or is not a zip, tar (plain, gz, bz2, xz), Parquet, "
            "LMDB or .npy file. Fetch it again, or give a folder of images without it."
        ) from error


def _mapped(stream: IO[bytes], label: str, size: int, is_array: bool) -> Iterator[File]:
    """These two are memory-mapped, so a remote one is fetched first."""
    with ExitStack() as stack:
        if not isinstance(getattr(stream, "name", None), str):
            copy = stack.enter_context(NamedTemporaryFile())
            shutil.copyfileobj(stream, copy)
            copy.flush()
            stream = copy
        if is_array:
            yield from npy.array_files(npy.map_array(stream, label), label)
        else:
            yield from _unique(screened(_lmdb_files(stream.name, size)))


def _lmdb_files(path: str, size: int) -> Iterator[File]:
    """As LSUN is stored: an image file under each key."""
    import lmdb

    try:
        with lmdb.open(path, subdir=False, readonly=True, lock=False) as database:
            if (database.info()["last_pgno"] + 1) * database.stat()["psize"] > size:
                raise DamagedError
            with database.begin() as reading:
                for key, content in reading.cursor():
                    name = printable(key.decode(errors="surrogateescape")).replace("\0", "0")
                    yield tables.held(
                        name.removesuffix(end := image_suffix(content) or "") + end, content
                    )
    except lmdb.Error as error:
        raise DamagedError from error


def _unique(files: Iterable[File]) -> Iterator[File]:
    """A container may hold two files of one name. The later gets its position added."""
    taken: set[int] = set()
    for file in files:
        suffix = PurePosixPath(file.name).suffix
        while file.size and hash(file.path) in taken:
            file = replace(file, name=f"{file.name.removesuffix(suffix)}~{len(taken) + 1}{suffix}")
        taken.add(hash(file.path))
        yield file
