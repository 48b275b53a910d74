"""Copies of the original files of chosen rows, in a folder of their own.

The folder's marker lists each exported file with its digest. That is how a later export knows that
all it replaces are untouched copies of images that the source still has.
"""

import shutil
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from filelock import FileLock, Timeout

from cluster_curriculum.data.images import UnreadableError
from cluster_curriculum.data.inputs import MARKER, File, Source, content_key, is_system_file
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.errors import UserError
from cluster_curriculum.progress import progress
from cluster_curriculum.store import files, s3

WORK = ".partial-export"


def export(source: Source, pack: Pack, rows: Iterable[int], out: Path) -> None:
    """Make `out` hold exactly these rows' files. It must be new, empty or their export."""
    wanted = {pack.paths[row]: pack.file_keys[row].tobytes().hex() for row in rows}
    out = out.expanduser().resolve()
    if Path(source.origin).is_relative_to(out) or out.is_file():
        raise UserError(f"{out} holds the images themselves, or is a file. Choose a new folder.")
    _earlier_export(out, pack)
    work = out / WORK
    work.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(work / "lock", blocking=False):
            try:
                # The marker keeps these copies from being read as data, even after a kill.
                files.write_json(work / MARKER, {"exported": {}})
                shutil.rmtree(work / "files", ignore_errors=True)
                _swap(out, work, pack, _copy_all(source, wanted, work / "files"))
            finally:
                shutil.rmtree(work, ignore_errors=True)
    except Timeout as error:
        raise UserError(f"Another export is writing to {out}. Wait for it to end.") from error


def _earlier_export(out: Path, pack: Pack) -> list[Path]:
    """The files now in `out`, once it is certain that nothing is lost by deleting them."""
    try:
        listed: dict[str, str] = files.read_json(out / MARKER)["exported"]
    except (FileNotFoundError, KeyError, UserError):
        listed = {}
    present = [path for path in _contents(out) if not is_system_file(path.name)]
    for path in present:
        name = path.relative_to(out).as_posix()
        if name not in listed or path.is_symlink() or _key(path.read_bytes()) != listed[name]:
            raise UserError(
                f"{out} holds files that an export did not write, such as {name!a}. "
                "Choose a new or empty folder."
            )
    if present and not set(listed.values()) <= {key.hex() for key in pack.file_keys.tolist()}:
        raise UserError(
            f"{out} holds an export of other images. Delete it, or choose a new folder."
        )
    return present


def _contents(out: Path) -> Iterator[Path]:
    for path in out.rglob("*"):
        top, *below = path.relative_to(out).parts
        ours = top == MARKER or (top == WORK and below)
        if not ours and (path.is_symlink() or not path.is_dir()):
            yield path


def _copy_all(source: Source, wanted: dict[str, str], folder: Path) -> dict[str, str]:
    """Copy the wanted paths into `folder`. Returns each copy's name and digest."""
    missing, copied = set(wanted), {}
    chosen = (file for file in source.files() if file.path in wanted)
    threads = s3.CONNECTIONS if source.remote else 4
    with ThreadPoolExecutor(threads) as pool, progress("Exporting", len(wanted)) as advance:
        while batch := list(islice(chosen, 4 * threads)):
            for file, key in zip(batch, pool.map(partial(_copy, folder), batch), strict=True):
                if key != wanted[file.path]:
                    raise _changed(source, file.path)
                missing.remove(file.path)
                copied[file.name] = key
            advance(len(batch))
    if missing:
        raise _changed(source, min(missing))
    return copied


def _copy(folder: Path, file: File) -> str | None:
    """The digest of what was written, or None if the file can no longer be read."""
    try:
        content = file.read()
    except UnreadableError:
        return None
    (folder / file.name).parent.mkdir(parents=True, exist_ok=True)
    with (folder / file.name).open("xb") as copy:
        copy.write(content)
    return _key(content)


def _swap(out: Path, work: Path, pack: Pack, copied: dict[str, str]) -> None:
    """All old files go before any new one comes, and the marker always lists those present."""
    for path in _earlier_export(out, pack):
        path.unlink()
        _remove_empty_parents(path, out)
    files.write_json(work / "record", {"exported": copied})
    (work / "record").replace(out / MARKER)
    for name in copied:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (work / "files" / name).replace(out / name)


def _remove_empty_parents(path: Path, out: Path) -> None:
    with suppress(OSError):
        for parent in path.relative_to(out).parents[:-1]:
            (out / parent).rmdir()


def _key(content: bytes) -> str:
    return content_key(content).hex()


def _changed(source: Source, path: str) -> UserError:
    return UserError(
        f"{path} in {source.origin} has changed or gone since it was ingested, so nothing was "
        "exported. Put it back, or run again on the images as they are now."
    )
