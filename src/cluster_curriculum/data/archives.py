"""The files inside a zip or tar archive. They are read in place, in order."""

import errno
import lzma
import os
import shutil
import stat
import struct
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Self, cast

from cluster_curriculum.data.inputs import File, printable, read_image, skipped
from cluster_curriculum.data.signatures import SPLIT_ZIP, UnreadableError
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.schema import DataConfig

BOMB_BYTES = 256 << 20
BOMB_RATIO = 200
"""A bomb unpacks to more than those bytes, and to more than this many times its size."""
MAX_TAR_HEADER_BYTES = 1 << 20
ZIP_SIGNATURES = (b"PK\3\4", b"PK\5\6", b"PK\7\x08", b"PK00")
UNICODE_PATH = 0x7075
TAR_PADDING = 1024 + tarfile.RECORDSIZE
"""The zeros that end a tar, unless it was written with larger records."""
ZIP_ENCRYPTED, ZIP_UTF8 = 0x1, 0x800
LINK = "a link or special file inside an archive"

Opener = Callable[[], AbstractContextManager[IO[bytes]]]
Holder = Callable[[str], bool]
Member = File | tuple[str, int, Opener]


class DamagedError(Exception):
    """The archive's bytes are wrong, and the disk is not at fault."""


@dataclass
class Budget:
    """Counts an archive's members, from their headers, against the limits."""

    label: str
    packed: int
    config: DataConfig
    members: int = 0
    unpacked: int = 0

    def spend(self, size: int) -> None:
        self.members += 1
        self.unpacked += size
        if self.members > self.config.max_archive_files:
            raise UserError(
                f"{self.label} holds more than {self.config.max_archive_files:,} files. "
                "If you trust it, raise data.max_archive_files."
            )
        if self.unpacked > self.config.max_archive_gb * 1e9:
            raise UserError(
                f"{self.label} unpacks to more than {self.config.max_archive_gb:g} GB. "
                "If you trust it, raise data.max_archive_gb."
            )
        if self.unpacked > max(BOMB_BYTES, BOMB_RATIO * self.packed):
            raise UserError(
                f"{self.label} unpacks to more than {BOMB_RATIO} times its size, like an archive "
                "bomb. If you trust it, unpack it yourself and give the folder."
            )


def archive_files(stream: IO[bytes], budget: Budget, holds_files: Holder) -> Iterator[File]:
    """The members, each read as it is reached. One that `holds_files` must be opened at once."""
    with _telling_damage():
        stream.seek(0)
        is_zip = stream.read(4) in ZIP_SIGNATURES or budget.label.lower().endswith(".zip")
        stream.seek(0)
        for member in (_zip_members if is_zip else _tar_members)(stream, budget):
            yield member if isinstance(member, File) else _file(*member, holds_files)


def _file(name: str, size: int, open_member: Opener, holds_files: Holder) -> File:
    if holds_files(name):
        return File(name, size, bytes, open=partial(_unpacked, open_member))
    try:
        with open_member() as stream:
            content = read_image(stream, size)
    except UnreadableError as error:
        return skipped(name, str(error))
    return File(name, size, lambda: content)


@contextmanager
def _unpacked(open_member: Opener) -> Iterator[IO[bytes]]:
    with TemporaryFile() as file:
        with _telling_damage(), open_member() as stream:
            shutil.copyfileobj(stream, file)
        yield file


@contextmanager
def _telling_damage() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if isinstance(error, UserError):
            raise
        # gzip and bz2 report bad data with no number, and a bad offset gives an invalid seek.
        if error.errno not in (None, errno.EINVAL):
            raise
        raise DamagedError from error
    except (
        EOFError,
        ValueError,
        lzma.LZMAError,
        tarfile.TarError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise DamagedError from error


def _zip_members(stream: IO[bytes], budget: Budget) -> Iterator[Member]:
    stream.seek(max(stream.seek(0, os.SEEK_END) - (1 << 16), 0))
    _, found, end = stream.read().rpartition(b"PK\5\6")
    stream.seek(0)
    if end[:2] != bytes(2) and len(end) == 18 if found else stream.read(4) == b"PK\7\x08":
        raise UnreadableError(SPLIT_ZIP)
    archive = zipfile.ZipFile(stream)
    for member in archive.infolist():
        budget.spend(member.file_size)
    for member in archive.infolist():
        name = _zip_name(member)
        if stat.S_ISLNK(member.external_attr >> 16):
            yield skipped(name, LINK)
        elif member.flag_bits & ZIP_ENCRYPTED:
            yield skipped(name, "protected by a password; unpack the archive first")
        elif not name.endswith("/"):
            yield name, member.file_size, partial(_open_zipped, archive, member)


def _zip_name(member: zipfile.ZipInfo) -> str:
    """Many tools write UTF-8 without setting its flag, or in an extra field beside another name."""
    raw = member.orig_filename.encode("utf-8" if member.flag_bits & ZIP_UTF8 else "cp437")
    extra = member.extra
    while len(extra) >= 4:
        kind, length = struct.unpack_from("<HH", extra)
        if kind == UNICODE_PATH and extra[5:9] == zlib.crc32(raw).to_bytes(4, "little"):
            raw = extra[9 : 4 + length]
        extra = extra[4 + length :]
    name = raw.decode(errors="surrogateescape")
    # In other encodings, the byte of a backslash may be half of a letter.
    return (
        name.replace("\\", "/") if member.create_system == 0 and printable(name) == name else name
    )


@contextmanager
def _open_zipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[IO[bytes]]:
    try:
        with _telling_damage(), archive.open(member) as stream:
            yield stream
    except DamagedError as error:
        raise UnreadableError("damaged inside the archive") from error
    except NotImplementedError as error:
        raise UnreadableError("compressed by an unknown method; unpack the archive") from error


class _StrictMember(tarfile.TarInfo):
    """tarfile takes zeros or a damaged header for the end, and loads a long name of any length.

    Here more may follow the zeros that end an archive, as after `cat a.tar b.tar`. More zeros than
    an end takes are a part that was never downloaded.
    """

    @classmethod
    def fromtarfile(cls, archive: tarfile.TarFile) -> Self:
        stream = cast(IO[bytes], archive.fileobj)
        start = stream.tell()
        while (block := stream.read(tarfile.BLOCKSIZE)) and not any(block):
            pass
        end = stream.tell() - len(block)
        if end - start > max(TAR_PADDING, 1024 + (end & -end)) or (end == start and not block):
            raise tarfile.ReadError("cut short")
        if not block:
            raise tarfile.EOFHeaderError  # type: ignore[attr-defined]
        try:
            member = cls.frombuf(block, "utf-8", "surrogateescape")
            member.offset = end
            if member.size < 0 or (member.size > MAX_TAR_HEADER_BYTES and not member.isreg()):
                raise tarfile.ReadError("impossible header")
            return member._proc_member(archive)  # type: ignore[attr-defined]
        except tarfile.HeaderError as error:
            raise tarfile.ReadError(error) from error


def _tar_members(stream: IO[bytes], budget: Budget) -> Iterator[Member]:
    with tarfile.open(fileobj=stream, tarinfo=_StrictMember, encoding="utf-8") as archive:
        while member := archive.next():
            archive.members.clear()  # type: ignore[attr-defined]
            budget.spend(member.size + member.offset_data - member.offset)
            if member.isreg():
                yield member.name, member.size, cast(Opener, partial(archive.extractfile, member))
            elif not member.isdir():
                yield skipped(member.name, LINK)
