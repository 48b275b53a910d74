"""Atomic writes, and the version that every stored format carries."""

import csv
import hashlib
import json
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from cluster_curriculum.errors import UserError

FORMAT_VERSION = 2
FORMULA_PREFIXES = ("=", "+", "-", "@", "\t", "\r")


@contextmanager
def atomic(path: Path, durable: bool = True) -> Iterator[Path]:
    """Yield a temporary path that becomes `path` once it is whole, and if `durable` on disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".partial-{secrets.token_hex(4)}-{path.name}")
    try:
        yield partial
        if durable:
            with partial.open("rb") as file:
                os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_bytes(path: Path, content: bytes) -> None:
    with atomic(path) as partial:
        partial.write_bytes(content)


def write_once(path: Path, content: bytes) -> None:
    """A file that is there stays."""
    write_bytes(draft := path.with_name(f".partial-{secrets.token_hex(4)}"), content)
    with suppress(FileExistsError):
        path.hardlink_to(draft)
    draft.unlink()


def write_array(path: Path, dtype: DTypeLike, shape: Sequence[int], parts: Iterable[bytes]) -> None:
    """An .npy file by plain writes: through a memory map, a full disk would be a SIGBUS."""
    header = {
        "descr": np.lib.format.dtype_to_descr(np.dtype(dtype)),
        "fortran_order": False,
        "shape": tuple(shape),
    }
    with atomic(path) as partial, partial.open("wb", buffering=1 << 20) as file:
        np.lib.format.write_array_header_1_0(file, header)
        file.writelines(parts)


def save_array(path: Path, array: NDArray[Any]) -> None:
    write_array(path, array.dtype, array.shape, [array.tobytes()])


def copy(source: Path, target: Path) -> None:
    with atomic(target) as partial:
        shutil.copyfile(source, partial)


def link(source: Path, target: Path) -> None:
    """A second name for a file that never changes, or a copy where there can be none."""
    with atomic(target) as partial:
        try:
            partial.hardlink_to(source)
        except OSError:
            shutil.copyfile(source, partial)


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def array_digest(array: NDArray[Any]) -> str:
    return hashlib.sha256(array.tobytes()).hexdigest()[:32]


def write_json(path: Path, record: dict[str, Any]) -> None:
    """Store a record under the current format version. NaN is refused: JSON has none."""
    text = json.dumps({"format_version": FORMAT_VERSION, **record}, indent=2, allow_nan=False)
    write_bytes(path, f"{text}\n".encode())


def read_json(path: Path) -> dict[str, Any]:
    """The record that `write_json` stored, with its `format_version`."""
    try:
        record: dict[str, Any] = json.loads(path.read_bytes())
    except ValueError as error:
        raise UserError(f"{path} is damaged ({error}). Delete it and run again.") from error
    check_version(record.get("format_version"), path)
    return record


def check_version(version: object, path: Path) -> None:
    if version not in range(1, FORMAT_VERSION + 1):
        raise UserError(
            f"{path} has format version {version}, and this release reads up to "
            f"{FORMAT_VERSION}. If a newer release wrote it, upgrade cluster-curriculum."
        )


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with atomic(path) as partial, partial.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(header)
        writer.writerows(rows)


def read_numbers(path: Path) -> list[dict[str, float]]:
    """The rows of a table of numbers that `write_csv` stored."""
    with path.open(newline="", encoding="utf-8") as file:
        return [{name: float(cell) for name, cell in row.items()} for row in csv.DictReader(file)]


def path_cell(path: str) -> str:
    """A file name as a CSV cell that no spreadsheet takes for a formula."""
    return f"./{path}" if path.startswith(FORMULA_PREFIXES) else path


def text_cell(text: str) -> str:
    """Any other text as such a cell."""
    return f"'{text}" if text.startswith(FORMULA_PREFIXES) else text


def fingerprint(*parts: object) -> str:
    """A short, stable digest of JSON-like values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]
