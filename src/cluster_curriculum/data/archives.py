"""The files inside a zip or tar archive. They are read in place: nothing is unpacked to disk."""

import errno
import lzma
import os
import stat
import tarfile
import threading
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import IO, Self, cast

from cluster_curriculum.data.images import UnreadableError
from cluster_curriculum.data.inputs import File, read_image, skipped
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.schema import DataConfig

BOMB_BYTES = 256 << 20
BOMB_RATIO = 200
"""A bomb unpacks to more than those bytes, and to more than this many times its size."""
MAX_TAR_HEADER_BYTES = 1 << 20
ZIP_SIGNATURES = (b"PK\3\4", b"PK\5\6", b"PK\7\x08", b"PK00")
ZIP_ENCRYPTED, ZIP_UTF8 = 0x1, 0x800
LINK = "a link or special file inside an archive"


class _DamagedError(Exception):
    """The archive's bytes are wrong, and the disk is not at fault."""


@dataclass
class _Budget:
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


def archive_files(stream: IO[bytes], label: str, config: DataConfig) -> Iterator[File]:
    """The members, whatever the archive is called. They can be read while `stream` is open."""
    budget = _Budget(label, stream.seek(0, os.SEEK_END), config)
    try:
        with _telling_damage():
            stream.seek(0)
            is_zip = stream.read(4) in ZIP_SIGNATURES
            stream.seek(0)
            yield from (_zip_files if is_zip else _tar_files)(stream, budget)
    except _DamagedError as error:
        raise UserError(
            f"{label} is damaged or cut short, or is not a zip, tar (plain, gz, bz2, xz) or .npy "
            "file. Fetch it again, or give a folder of images."
        ) from error


@contextmanager
def _telling_damage() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # gzip and bz2 report bad data with no number, and a bad offset gives an invalid seek.
        if error.errno not in (None, errno.EINVAL):
            raise
        raise _DamagedError from error
    except (
        EOFError,
        ValueError,
        lzma.LZMAError,
        tarfile.TarError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise _DamagedError from error


def _zip_files(stream: IO[bytes], budget: _Budget) -> Iterator[File]:
    archive = zipfile.ZipFile(stream)
    for member in archive.infolist():
        budget.spend(member.file_size)
    turn = threading.Lock()
    for member in archive.infolist():
        name = _zip_name(member)
        if stat.S_ISLNK(member.external_attr >> 16):
            yield skipped(name, LINK)
        elif member.flag_bits & ZIP_ENCRYPTED:
            yield skipped(name, "protected by a password; unpack the archive first")
        elif not name.endswith("/"):
            yield File(name, member.file_size, partial(_read_zipped, archive, member, turn))


def _zip_name(member: zipfile.ZipInfo) -> str:
    """Many tools write UTF-8 without setting its flag, and zipfile then reads it as cp437."""
    name = member.orig_filename
    if not member.flag_bits & ZIP_UTF8:
        name = name.encode("cp437").decode(errors="surrogateescape")
    return name.replace("\\", "/") if member.create_system == 0 else name


def _read_zipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo, turn: threading.Lock) -> bytes:
    try:
        with turn, _telling_damage(), archive.open(member) as stream:
            return read_image(stream, member.file_size)
    except _DamagedError as error:
        raise UnreadableError("damaged inside the archive") from error
    except NotImplementedError as error:
        raise UnreadableError("compressed by an unknown method; unpack the archive") from error


class _StrictMember(tarfile.TarInfo):
    """tarfile takes a damaged header for the end, and loads a long name of any length."""

    @classmethod
    def fromtarfile(cls, archive: tarfile.TarFile) -> Self:
        try:
            return super().fromtarfile(archive)
        except tarfile.HeaderError as error:
            if isinstance(error, tarfile.EOFHeaderError):  # type: ignore[attr-defined]
                raise
            raise tarfile.ReadError(error) from error

    def _proc_member(self, archive: tarfile.TarFile) -> Self:
        if self.size < 0 or (self.size > MAX_TAR_HEADER_BYTES and not self.isreg()):
            raise tarfile.ReadError("impossible header")
        return super()._proc_member(archive)  # type: ignore[misc]


def _tar_files(stream: IO[bytes], budget: _Budget) -> Iterator[File]:
    """A compressed tar can only be read in order, so each member is read as it is reached."""
    with tarfile.open(fileobj=stream, tarinfo=_StrictMember, encoding="utf-8") as archive:
        while member := archive.next():
            archive.members.clear()  # type: ignore[attr-defined]
            budget.spend(member.size + member.offset_data - member.offset)
            if member.isreg():
                yield _tar_file(archive, member)
            elif not member.isdir():
                yield skipped(member.name, LINK)
        # The compression's checksum comes after the padding.
        cast(IO[bytes], archive.fileobj).read(MAX_TAR_HEADER_BYTES)


def _tar_file(archive: tarfile.TarFile, member: tarfile.TarInfo) -> File:
    try:
        content = read_image(cast(IO[bytes], archive.extractfile(member)), member.size)
    except UnreadableError as error:
        return skipped(member.name, str(error))
    return File(member.name, member.size, lambda: content)
