"""An image's caption and class, from the files beside it, its row of a table, or its folder."""

import base64
import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from cluster_curriculum.data.containers import is_container

CAPTION_FIELDS = ("text", "caption", "txt", "prompt")
LABEL_FIELDS = ("label", "class", "category", "labels", "fine_label", "cls")
SPLITS = frozenset({"train", "training", "val", "valid", "validation", "dev", "test", "testing"})


class About(NamedTuple):
    caption: str | None
    label: str | None
    fields: dict[str, Any]
    """Whatever else is known, by the names that it came with."""


def about(texts: Iterable[tuple[str, str]]) -> About:
    """From an image's texts by suffix. A table's row counts as `.json`."""
    fields: dict[str, Any] = {}
    plain = {}
    for suffix, text in texts:
        plain[suffix] = text.strip()
        with suppress(ValueError, TypeError, RecursionError):
            fields |= {**json.loads(text)} if suffix == ".json" else {}
    caption = plain.get(".txt") or plain.get(".caption") or _first(fields, CAPTION_FIELDS)
    return About(caption, _first(fields, LABEL_FIELDS) or plain.get(".cls") or None, fields)


def _first(fields: dict[str, Any], names: Iterable[str]) -> str | None:
    values = {name.lower(): value for name, value in fields.items()}
    found = (str(values[name]).strip() for name in names if isinstance(values.get(name), str | int))
    return next((valid(text) for text in found if text), None)


def valid(text: str) -> str:
    """JSON can hold half of an emoji, and UTF-8 cannot."""
    return text.encode(errors="replace").decode()


def to_json(fields: dict[str, Any]) -> str:
    def plain(value: object) -> str:
        return base64.b64encode(value).decode() if isinstance(value, bytes) else str(value)

    return json.dumps(fields, default=plain)


def folder_classes(folders: Iterable[str]) -> Callable[[str], str | None]:
    """A folder's class is its name at the first depth where the folders differ."""
    seen: dict[int, str] = {}
    depths = set()
    for folder in folders:
        depths |= {
            at for at, name in enumerate(_names(folder)) if seen.setdefault(at, name) != name
        }
    return lambda folder: dict(enumerate(_names(folder))).get(min(depths, default=-1))


def _names(folder: str) -> list[str]:
    names = filter(None, folder.split("/"))
    return [name for name in names if name.lower() not in SPLITS and not is_container(name)]
