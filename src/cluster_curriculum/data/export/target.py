"""An export's folder, which is replaced only where nothing is lost by that.

Its marker lists each file with its digest, and the originals' keys. That is how a later export
knows that all it replaces is untouched, and made of images that the source still has.
"""

import shutil
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from pathlib import Path

from filelock import FileLock, Timeout

from cluster_curriculum.arrays import Indices
from cluster_curriculum.data.export.folder import folder, listing
from cluster_curriculum.data.export.items import Item
from cluster_curriculum.data.export.parquet import parquet
from cluster_curriculum.data.export.stylegan import stylegan
from cluster_curriculum.data.export.webdataset import webdataset
from cluster_curriculum.data.images import Recipe, content_key
from cluster_curriculum.data.inputs import MARKER, File, Source, is_system_file
from cluster_curriculum.data.pack import Described, Pack
from cluster_curriculum.data.signatures import UnreadableError
from cluster_curriculum.errors import UserError
from cluster_curriculum.progress import progress
from cluster_curriculum.store import files, s3

WORK = ".partial-export"
FORMATS: dict[str, Callable[[list[Item], Path, Recipe], None]] = {
    "folder": folder,
    "webdataset": webdataset,
    "parquet": parquet,
    "stylegan": stylegan,
    "list": listing,
}


def export(source: Source, pack: Pack, rows: Indices, out: Path, kind: str, recipe: Recipe) -> None:
    """Make `out` hold exactly these rows. It must be new, empty or an export of the same images."""
    chosen, keys = (
        [pack.describe(row) for row in rows],
        [k.hex() for k in pack.table["key"][rows].tolist()],
    )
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
                for name in ("staged", "files"):
                    shutil.rmtree(work / name, ignore_errors=True)
                    (work / name).mkdir()
                items = [Item(about, about.path, work, {}) for about in chosen]
                if kind != "list":
                    items = _stage(source, chosen, keys, work / "staged")
                FORMATS[kind](items, work / "files", recipe)
                _swap(out, work, pack, keys)
            finally:
                shutil.rmtree(work, ignore_errors=True)
    except Timeout as error:
        raise UserError(f"Another export is writing to {out}. Wait for it to end.") from error


def _earlier_export(out: Path, pack: Pack) -> list[Path]:
    """The files now in `out`, once it is certain that nothing is lost by deleting them."""
    try:
        record = files.read_json(out / MARKER)
        listed: dict[str, str] = record["exported"]
    except (FileNotFoundError, KeyError, UserError):
        record, listed = {}, {}
    present = [path for path in _contents(out) if not is_system_file(path.name)]
    for path in present:
        name = path.relative_to(out).as_posix()
        if name not in listed or path.is_symlink() or _digest(path) != listed[name]:
            raise UserError(
                f"{out} holds files that an export did not write, such as {name!a}. "
                "Choose a new or empty folder."
            )
    originals = set(record.get("originals", listed.values()))
    if present and originals.difference(key.hex() for _, key, _ in pack.files()):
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


def _stage(source: Source, chosen: list[Described], keys: list[str], into: Path) -> list[Item]:
    """Copy the images and their parts under numbers, since a source can be read only in order."""
    places, names = defaultdict(list), {}
    for number, about in enumerate(chosen):
        for index, path in enumerate([about.path, *about.parts.values()]):
            places[path].append(into / f"{number}-{index}")
    expected = {about.path: key for about, key in zip(chosen, keys, strict=True)}

    def copy(file: File) -> None:
        with suppress(UnreadableError):
            content = file.read()
            if file.path not in expected or content_key(content).hex() == expected[file.path]:
                for place in places[file.path]:
                    place.write_bytes(content)
                names[file.path] = file.name

    wanted = (item for item in source.listing() if isinstance(item, File) and item.path in places)
    threads = s3.CONNECTIONS if source.remote else 4
    with ThreadPoolExecutor(threads) as pool, progress("Exporting", len(places)) as advance:
        while batch := list(islice(wanted, 4 * threads)):
            advance(len(list(pool.map(copy, batch))))
    if missing := places.keys() - names.keys():
        raise changed(source, min(missing))
    return [
        Item(
            about,
            names[about.path],
            into / f"{number}-0",
            {end: into / f"{number}-{index}" for index, end in enumerate(about.parts, 1)},
        )
        for number, about in enumerate(chosen)
    ]


def _swap(out: Path, work: Path, pack: Pack, keys: list[str]) -> None:
    """All old files go before any new one comes, and the marker always lists those present."""
    made = (path for path in (work / "files").rglob("*") if path.is_file())
    copied = {path.relative_to(work / "files").as_posix(): _digest(path) for path in made}
    for path in _earlier_export(out, pack):
        path.unlink()
        _remove_empty_parents(path, out)
    files.write_json(work / "record", {"exported": copied, "originals": keys})
    (work / "record").replace(out / MARKER)
    for name in copied:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (work / "files" / name).replace(out / name)


def _remove_empty_parents(path: Path, out: Path) -> None:
    with suppress(OSError):
        for parent in path.relative_to(out).parents[:-1]:
            (out / parent).rmdir()


def _digest(path: Path) -> str:
    return files.digest(path)[:32]


def changed(source: Source, path: str) -> UserError:
    return UserError(
        f"{path} in {source.origin} has changed or gone since it was ingested, so nothing was "
        "exported. Put it back, or run again on the images as they are now."
    )
