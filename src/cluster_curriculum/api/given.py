"""Images and marks that a program holds in memory become files, which all else then reads."""

import hashlib
import os
import shutil
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from cluster_curriculum.data import npy
from cluster_curriculum.data.signatures import IMAGE_SUFFIXES, UnreadableError
from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance.marks import WORDS, Sheet, write_marks
from cluster_curriculum.store import files

Location = str | PathLike[str]
Images = Location | Iterable[Any]
"""Or an array or tensor of images, or a list of paths, of arrays or of PIL images."""
Marks = Location | Mapping[Any, str | bool]
"""Or "keep", "drop" or "only" by path, folder, subject, or an image's place in its list."""

KINDS = "Give a path, a list of paths, an array of images, or a list of arrays or PIL images."


@dataclass(frozen=True)
class Stored:
    spec: str
    names: Mapping[Any, str]
    """What each item of a list is called there, by its place and by its path."""


def store_images(images: Any, into: Path) -> Stored:
    """Each is named by its content, so giving the same again repeats no work."""
    if isinstance(images, str | PathLike):
        return Stored(os.fspath(images), {})
    if isinstance(images, Mapping | bytes) or not isinstance(images, Iterable):
        raise UserError(f"Cannot read images from a {type(images).__name__}. {KINDS}")
    if getattr(images, "ndim", 0) > 1:
        array = _array(images)
        next(npy.array_files(array, "The array"))  # Refuses a wrong shape before it is stored.
        path = into / f"{files.fingerprint(files.array_digest(array), array.shape)}.npy"
        if not path.exists():
            files.save_array(path, array)
        return Stored(str(path), {at: npy.name(at) for at in range(len(array))})
    if not (items := list(images)):
        raise UserError("The list of images is empty.")
    into.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=into, prefix="draft-") as scratch:
        (draft := Path(scratch, "images")).mkdir()
        all_paths = all(isinstance(item, str | PathLike) for item in items)
        names, digest = (_link if all_paths else _write)(items, draft)
        if not (folder := into / digest).exists():
            shutil.move(draft, folder)
    return Stored(str(folder), names)


def store_marks(marks: Mapping[Any, Any], images: Stored, into: Path) -> Path:
    lines = []
    for key, mark in marks.items():
        word = WORDS[bool(mark)] if isinstance(mark, bool | np.bool_) else str(mark).lower()
        if word not in ("keep", "drop", "only"):
            raise UserError(f'The mark of {key!r} must be "keep", "drop" or "only", not {mark!r}.')
        name = os.fspath(key) if isinstance(key, str | PathLike) else key
        if not isinstance(name := images.names.get(name, name), str):
            raise UserError(f"The marks name {key!r}, which is no path, and no place in a list.")
        lines.append((name, word))
    path = into / f"marks-{files.fingerprint(lines)}.csv"
    if not path.exists():
        write_marks(path, lines)
    elif Sheet.read(path).marks() != Sheet.blank(path).added(lines).marks():
        raise UserError(
            f"These marks have been edited since, in {path}. Give that file as `marks`, or "
            "delete it."
        )
    return path


def _array(images: Any) -> Any:
    array = np.asarray(images.detach().cpu() if hasattr(images, "detach") else images)
    if array.dtype.kind not in "buif" or not array.size:
        raise UserError(f"Cannot read {str(images)[:60]!r} as pixels. {KINDS}")
    return array


def _link(items: list[Location], draft: Path) -> tuple[dict[Any, str], str]:
    """Below the folder that holds them all, with the captions that lie beside them."""
    paths = [Path(os.path.abspath(Path(item).expanduser())) for item in items]  # noqa: PTH100
    for path in (path for path in paths if not path.is_file()):
        raise UserError(f"There is no file at {path}. A list of images holds only files.")
    root = Path(os.path.commonpath([path.parent for path in paths]))
    beside = defaultdict(list)
    for other in (
        other for folder in {path.parent for path in paths} for other in folder.iterdir()
    ):
        if other.suffix.lower() not in IMAGE_SUFFIXES and other.is_file():
            beside[other.with_suffix("")].append(other)
    keys = (key for path in paths for key in (path, path.with_suffix("")))
    linked = sorted({*paths, *(other for key in keys for other in beside[key])})
    for path in linked:
        (link := draft / path.relative_to(root)).parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(path)
    names = [path.relative_to(root).as_posix() for path in paths]
    by_path = {os.fspath(item): name for item, name in zip(items, names, strict=True)}
    return dict(enumerate(names)) | by_path, files.fingerprint(list(map(str, linked)))


def _write(items: list[Any], draft: Path) -> tuple[dict[Any, str], str]:
    digest = hashlib.sha256()
    for at, item in enumerate(items):
        if isinstance(item, Image.Image):
            upright = ImageOps.exif_transpose(item)
            item = upright if upright.mode[0] in "IF" else upright.convert("RGBA")
        (file,) = npy.array_files(_array(item)[None], f"Image {at} of the list")
        try:
            (draft / npy.name(at)).write_bytes(content := file.read())
        except UnreadableError as error:
            raise UserError(f"Image {at} of the list {error}.") from None
        digest.update(content)
    return {at: npy.name(at) for at in range(len(items))}, digest.hexdigest()[:16]
