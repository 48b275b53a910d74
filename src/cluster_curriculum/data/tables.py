"""Tables: Parquet that holds images, and metadata files that describe them."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import PurePosixPath
from typing import IO, Any

from cluster_curriculum.data.archives import DamagedError
from cluster_curriculum.data.inputs import File, Note, skipped
from cluster_curriculum.data.signatures import UnreadableError, image_suffix
from cluster_curriculum.errors import UserError

NAMES = ("metadata.jsonl", "metadata.csv", "dataset.json")
FILE_COLUMN = "file_name"
IMAGE_COLUMNS = ("image", "img", "jpg", "png", "webp")
"""Of several columns of images, the first of these is the one to train on."""
HEADER_ROWS = 20

Row = dict[str, Any]


def is_table(name: str) -> bool:
    return name.rpartition("/")[2].lower() in NAMES


def held(name: str, content: bytes) -> File:
    return File(name, len(content), lambda: content)


def notes(stream: IO[bytes], label: str) -> Iterator[Note]:
    """The rows of a metadata file, as Hugging Face's image folders and StyleGAN's zips have it."""
    text = io.TextIOWrapper(stream, "utf-8-sig", newline="")
    read = {"jsonl": _json_lines, "csv": _csv_rows, "json": _stylegan}[
        label.lower().rpartition(".")[2]
    ]
    try:
        yield from _notes(read(text))
    except (ValueError, csv.Error, RecursionError) as error:
        problem = "it is not UTF-8" if isinstance(error, UnicodeError) else error
        raise UserError(f"{label} cannot be read: {problem}. Correct it, or remove it.") from None
    finally:
        text.detach()


def _notes(rows: Iterable[Row]) -> Iterator[Note]:
    note = None
    for row in rows:
        if name := row.pop(FILE_COLUMN, None):
            yield (note := Note(str(name).strip().replace("\\", "/").removeprefix("./"), row, ""))
    if note is None:
        raise UnreadableError(f"a table with no images, and no column {FILE_COLUMN}")


def _json_lines(text: IO[str]) -> Iterator[Row]:
    for number, line in enumerate(text, 1):
        try:
            yield {**json.loads(line)} if line.strip() else {}
        except (json.JSONDecodeError, TypeError):
            raise ValueError(f"line {number} is not a JSON object") from None


def _csv_rows(text: IO[str]) -> Iterator[Row]:
    for delimiter in ",;\t|":
        text.seek(0)
        reader = csv.reader(text, delimiter=delimiter)
        for cells in islice(reader, HEADER_ROWS):
            names = [cell.strip() for cell in cells]
            if FILE_COLUMN in (plain := [name.lower() for name in names]):
                names[plain.index(FILE_COLUMN)] = FILE_COLUMN
                for row in (rest := csv.reader(text, delimiter=delimiter, strict=True)):
                    if any(row[len(names) :]):
                        line = reader.line_num + rest.line_num
                        raise ValueError(f"line {line} has more cells than the header; add quotes")
                    yield {
                        name: cell for name, cell in zip(names, row, strict=False) if name and cell
                    }
                return


def _stylegan(text: IO[str]) -> Iterator[Row]:
    """Many other files go by this name, so one that says nothing of use is no error."""
    try:
        found = json.load(text)
        classes, captions = (
            dict(enumerate(found.get("classes", ()))),
            dict(found.get("captions", ())),
        )
        labels = {name: classes.get(label, label) for name, label in found["labels"] or ()}
    except (ValueError, TypeError, KeyError, AttributeError):
        return
    for name in labels | captions:
        yield {FILE_COLUMN: name, "label": labels.get(name), "text": captions.get(name)}


def parquet_rows(stream: IO[bytes]) -> Iterator[File | Note]:
    """Each row's image, its other binary cells as files beside it, and the rest as a note."""
    import pyarrow as pa
    from pyarrow import parquet

    def is_binary(kind: Any) -> bool:
        inner = kind["bytes"].type if pa.types.is_struct(kind) and "bytes" in kind.names else kind
        return pa.types.is_binary(inner) or pa.types.is_large_binary(inner)

    try:
        table = parquet.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
        schema = table.schema_arrow
        binary = [field.name for field in schema if is_binary(field.type)]
        rows = _named(schema, (row for part in table.iter_batches(64) for row in part.to_pylist()))
        if binary:
            yield from _images(rows, sorted(binary, key=lambda name: name not in IMAGE_COLUMNS))
        else:
            yield from _notes(rows if FILE_COLUMN in schema.names else ())
    except (pa.ArrowException, OSError) as error:
        if isinstance(error, UserError | MemoryError) or getattr(error, "errno", None):
            raise
        raise DamagedError from error


def _named(schema: Any, rows: Iterable[Row]) -> Iterator[Row]:
    """With the names that Hugging Face keeps for a column of class numbers."""
    stored = json.loads((schema.metadata or {}).get(b"huggingface", "{}"))
    features = stored.get("info", {}).get("features", {}).items()
    classes = {
        key: dict(enumerate(kind["names"]))
        for key, kind in features
        if "names" in kind and key in schema.names
    }
    for row in rows:
        yield row | {key: names.get(row[key]) for key, names in classes.items()}


def _images(rows: Iterable[Row], columns: list[str]) -> Iterator[File | Note]:
    taken: set[int] = set()
    for number, row in enumerate(rows):
        cells = [
            cell if isinstance(cell := row.pop(key), dict) else {"bytes": cell} for key in columns
        ]
        given = PurePosixPath((cells[0].get("path") or "").replace("\\", "/"))
        stem = given.stem.lstrip(".").replace("\0", "")[:1000] or f"{number:07}"
        while hash(stem) in taken:
            stem += f"~{number}"
        taken.add(hash(stem))
        if not (content := cells[0]["bytes"]):
            yield skipped(
                stem, "a row with a path but no image" if given.name else "a row with no image"
            )
            continue
        yield (image := held(stem + (image_suffix(content) or ".jpg"), content))
        yield Note(image.path, row)
        for key, cell in zip(columns[1:], cells[1:], strict=True):
            if other := cell["bytes"]:
                yield held(f"{stem}.{key.replace('/', '_')}{image_suffix(other) or ''}", other)
