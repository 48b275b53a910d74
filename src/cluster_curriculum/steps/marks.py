"""A marks file against this version of the data, which may not be the one that was marked."""

import hashlib
import logging
from collections import ChainMap
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from cluster_curriculum.arrays import ID, Ids
from cluster_curriculum.cache import RowCache
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.guidance.locator import Locator
from cluster_curriculum.guidance.marks import Mark, tidy

log = logging.getLogger(__name__)

NAMESPACE = "paths"


def remember_paths(pack: Pack, cache: str) -> None:
    """Note which image each path holds, so that marks can outlive this version of the data."""
    keys, ids = _keys(map(tidy, pack.rows)), pack.ids[list(pack.rows.values())]
    memory, rows = RowCache(cache, NAMESPACE), ids.view(np.uint8).reshape(len(ids), -1)
    new = ~memory.fill(keys, np.empty_like(rows))
    memory.add(keys[new], rows[new])


def make_locator(file: Path, marks: Iterable[Mark], pack: Pack, cache: str) -> Locator:
    """It knows the pack's paths, and what became of the other paths in `marks`, read from `file`.

    A path that no version of the data has had stays unknown, since it is likely a typo.
    """
    present = Locator(pack.rows)
    absent = [mark for mark in marks if not present.candidates(mark)]
    ids = np.zeros((len(absent), ID.itemsize), np.uint8)
    known = RowCache(cache, NAMESPACE).fill(_keys([mark.path for mark in absent]), ids)
    renamed, retired = {}, set()
    for mark, image, was_there in zip(absent, ids.view(ID).ravel(), known, strict=True):
        row = min(int(np.searchsorted(pack.ids, image)), len(pack) - 1)
        if was_there and pack.ids[row] == image:
            renamed[mark.path] = row
        elif was_there:
            retired.add(mark.path)
            log.warning("%s, line %d: %r is no longer in the data.", file, mark.line, mark.path)
    return Locator(ChainMap(pack.rows, renamed), retired)


def _keys(paths: Iterable[str]) -> Ids:
    digests = (hashlib.blake2b(path.encode(), digest_size=ID.itemsize).digest() for path in paths)
    return np.frombuffer(b"".join(digests), ID)
