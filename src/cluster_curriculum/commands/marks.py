"""A marks file against this version of the data, which may not be the one that was marked."""

import logging
from collections import ChainMap
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import cast

from cluster_curriculum.data.pack import Pack
from cluster_curriculum.guidance.locator import Locator
from cluster_curriculum.guidance.marks import SHOWN, Marked, read_marks, tidy
from cluster_curriculum.steps.outputs import (
    Ingested,
)
from cluster_curriculum.store import migration
from cluster_curriculum.store.paths import PathHistory

log = logging.getLogger(__name__)


def file_keys(pack: Pack) -> Iterator[tuple[str, bytes]]:
    return ((tidy(path), key) for path, key, _ in pack.files())


def locate(file: Path | None, data: Ingested, history: PathHistory, cache: str) -> Marked:
    marks = read_marks(file) if file else []
    return locator(file, data, history, cache).locate(marks) if file and marks else Marked()


def locator(file: Path, data: Ingested, history: PathHistory, cache: str) -> Locator:
    """It knows the data's paths, and what became of the other paths in `file`.

    A path that no version of the data has had stays unknown, since it is likely a typo.
    """
    pack, present = data.pack, Locator(data.pack.rows, is_group=data.pack.has_group)
    marks = read_marks(file) if file.exists() else []
    absent = {mark.path: mark.line for mark in marks if not present.candidates(mark)}
    if not absent:
        return present
    known = history.recall(list(absent))
    if older := migration.former_files([*absent.keys() - known.keys()], pack, cache):
        with suppress(OSError):
            history.remember(older.items())
    sought = set((known | older).values())
    rows = {key: row for _, key, row in pack.files() if key in sought}
    renamed = {path: rows[key] for path, key in (known | older).items() if key in rows}
    retired = (known | older).keys() - renamed.keys()
    for path in sorted(retired, key=absent.__getitem__)[:SHOWN]:
        log.warning("%s, line %d: %r is no longer in the data.", file, absent[path], path)
    if len(retired) > SHOWN:
        log.warning("Nor are %s more marked images.", f"{len(retired) - SHOWN:,}")
    return Locator(ChainMap(renamed, cast(dict[str, int], pack.rows)), retired, pack.has_group)
