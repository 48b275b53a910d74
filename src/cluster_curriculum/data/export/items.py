"""An image that waits to be written, and what the formats share."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cluster_curriculum.data.captions import to_json, valid
from cluster_curriculum.data.pack import Described
from cluster_curriculum.data.signatures import image_suffix
from cluster_curriculum.store import files

METADATA = "metadata.jsonl"
UNLABELLED = "unlabelled"
SHARD_BYTES = 500 << 20
SHARD_IMAGES = 10_000
GROUP_IMAGES = 100


@dataclass(frozen=True)
class Item:
    about: Described
    name: str
    """As the source spells it, which need not be UTF-8."""
    image: Path
    parts: dict[str, Path]

    @property
    def suffix(self) -> str:
        with self.image.open("rb") as file:
            return image_suffix(file.read(16)) or ""

    def take(self) -> tuple[bytes, dict[str, bytes]]:
        """The image and its parts, whose room on the disk is then free."""
        contents = [path.read_bytes() for path in (self.image, *self.parts.values())]
        for path in (self.image, *self.parts.values()):
            path.unlink()
        return contents[0], dict(zip(self.parts, contents[1:], strict=True))


def fields(about: Described) -> dict[str, Any]:
    """Its caption as `text`, its class as `label`, and all else under its own name."""
    ours = {"text": about.caption, "label": about.label}
    found = {name: value for name, value in ours.items() if value is not None}
    for name, value in about.fields.items():
        if name not in (*ours, "file_name", "image"):
            found[name] = value
        elif value is not None and str(value).strip() != ours.get(name):
            found[f"source_{name}"] = value
    return found


def write_lines(path: Path, rows: list[dict[str, Any]]) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(f"{to_json(row)}\n" for row in uniform(rows)[1])


def uniform(rows: list[dict[str, Any]]) -> tuple[dict[str, type], list[dict[str, Any]]]:
    """Arrow wants one type in a column, so a column of several types is written as JSON text."""
    seen: dict[str, set[type]] = {}
    for name, value in (pair for row in rows for pair in row.items()):
        huge = type(value) is int and abs(value) >= 2**63
        seen.setdefault(name, set()).update([] if value is None else [str if huge else type(value)])
    kinds = {
        name: float if found == {int, float} else found.pop() if len(found) == 1 else str
        for name, found in seen.items()
    }

    def cell(value: Any, kind: type) -> Any:
        if value is None or kind is not str:
            return value
        return valid(value) if isinstance(value, str) else json.dumps(value)

    return kinds, [
        {name: cell(row.get(name), kind) for name, kind in kinds.items()} for row in rows
    ]


def classes_of(items: list[Item]) -> dict[str, int]:
    """Numbered in order, which for classes that are numbers keeps those from 0 up as they are."""
    names = {item.about.label for item in items}
    ordered = sorted(
        filter(None, names), key=lambda name: name.zfill(20) if name.isdigit() else name
    )
    return (
        {
            name: at
            for at, name in enumerate(dict.fromkeys(ordered + [UNLABELLED] * (None in names)))
        }
        if ordered
        else {}
    )


def shards_of(items: Iterable[Item]) -> Iterator[list[Item]]:
    """Mixed by their content, since a trainer reads a shard in order."""
    shard, size = list[Item](), 0
    for item in sorted(items, key=lambda item: files.fingerprint(item.about.path)):
        if len(shard) == SHARD_IMAGES or size >= SHARD_BYTES:
            yield shard
            shard, size = [], 0
        shard.append(item)
        size += item.image.stat().st_size
    yield shard
