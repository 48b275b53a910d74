"""The files of a local folder, through links and around our own outputs."""

import errno
import os
import stat
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, TypeAlias

from cluster_curriculum.data.inputs import (
    MARKER,
    NOT_DATA,
    PASSED_OVER,
    VERSION_CONTROL,
    File,
    is_passed_over,
    is_run_folder,
    read_image,
    skipped,
)
from cluster_curriculum.data.signatures import UnreadableError
from cluster_curriculum.errors import UserError

Found: TypeAlias = tuple[str, os.stat_result | str]
"""A relative name, with its file's status or the reason why it is not read."""

REASONS = {
    errno.EACCES: "no permission to read it",
    errno.EPERM: "no permission to read it",
    errno.ENOENT: "a broken link",
    errno.ENOTDIR: "a broken link",
    errno.ELOOP: "a loop of links",
}
"""Errors that concern one file. Any other means a failing disk, and stops the run."""
WENT_AWAY = "went away while the images were read"
CLOCK_TICK_SECONDS = 2
"""A file this young could change again and keep its times, on the coarsest file systems."""


def stamp(status: os.stat_result) -> tuple[int, int, int, int]:
    """The change time is there because `cp -p` and `rsync` put the modification time back."""
    return status.st_size, status.st_ino, status.st_mtime_ns, status.st_ctime_ns


def walk(root: Path, exclude: Sequence[Path] = ()) -> Iterator[Found]:
    """Everything below `root`, a resolved path, in a fixed order. Each folder is read once."""
    excluded = {path.resolve() for path in exclude}
    seen = set(root.parents)
    pending = deque([("", root)])
    while pending:
        prefix, folder = pending.popleft()
        if folder in seen:
            yield prefix.rstrip("/"), "a link to a folder that is already read, or to one above"
            continue
        seen.add(folder)
        try:
            if prefix and _is_output(folder, root, excluded):
                continue
            ours = NOT_DATA if is_run_folder(folder) else ()
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError as error:
            if not prefix:
                raise
            yield prefix.rstrip("/"), _reason(error)
            continue
        for entry in (entry for entry in entries if entry.name not in ours):
            status = _status(entry)
            if isinstance(status, str) or stat.S_ISREG(status.st_mode):
                yield prefix + entry.name, status
            elif not stat.S_ISDIR(status.st_mode):
                yield prefix + entry.name, "not a regular file"
            elif is_passed_over(entry.name):
                if entry.name not in VERSION_CONTROL and not _is_output(
                    Path(entry), root, excluded
                ):
                    yield prefix + entry.name, PASSED_OVER
            else:
                # Links wait until the end, so that a folder is known by its real name.
                enqueue = pending.append if entry.is_symlink() else pending.appendleft
                enqueue((f"{prefix}{entry.name}/", Path(entry.path).resolve()))


def _is_output(folder: Path, root: Path, excluded: set[Path]) -> bool:
    """A link can lead into the middle of an output folder, so its parents count too."""
    return any(
        place in excluded
        or ((place / MARKER).is_file() and not is_run_folder(place))
        or (place.name in NOT_DATA and is_run_folder(place.parent))
        for place in (folder, *folder.parents)
        if not root.is_relative_to(place)
    )


def _status(entry: os.DirEntry[str]) -> os.stat_result | str:
    try:
        status = entry.stat()
        return status if os.access(entry, os.R_OK) else REASONS[errno.EACCES]
    except OSError as error:
        return _reason(error)


def _reason(error: OSError) -> str:
    if error.errno not in REASONS:
        raise error
    return REASONS[error.errno]


def local_file(root: Path, began: float, name: str, status: Sequence[int] | str) -> File:
    """From a name and its `stamp` or reason, as listed at the time `began`."""
    if isinstance(status, str):
        return skipped(name, status)
    path, (size, *_, changed_ns) = f"{root}/{name}", status
    settled = began - changed_ns / 1e9 > CLOCK_TICK_SECONDS
    tag = ascii((path, status)) if settled else None
    return File(name, size, partial(_read, path, size), tag, partial(open_unchanged, path, status))


@contextmanager
def open_unchanged(path: str, status: Sequence[int]) -> Iterator[IO[bytes]]:
    """An archive that is cut while it is read would seem to hold damaged files."""
    with Path(path).open("rb") as file:
        yield file
        now = stamp(os.fstat(file.fileno()))
        if now[:-1] != tuple(status[:-1]):
            raise UserError(f"{path} changed while it was read. Run again once it is complete.")


def _read(path: str, size: int) -> bytes:
    try:
        with open(path, "rb") as file:  # noqa: PTH123 (making a Path costs as much as the read)
            return read_image(file, size)
    except OSError as error:
        if error.errno not in REASONS:
            raise
        raise UnreadableError(WENT_AWAY) from error
