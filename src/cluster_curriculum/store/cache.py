"""Records by content key, kept between runs as shards in a folder or in S3."""

import logging
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cluster_curriculum.arrays import ID, Ids, Indices, Mask
from cluster_curriculum.store import s3, shards
from cluster_curriculum.store.records import PLACE

log = logging.getLogger(__name__)

READ_BYTES = 16 << 20
GAP_BYTES = 256 << 10
"""Reading through unwanted records is cheaper than a new request, up to this many bytes."""


class Hit(NamedTuple):
    record: bytes
    shard: str
    start: int


@dataclass(frozen=True)
class _Index:
    shards: list[str]
    keys: Ids
    """Sorted. A key may be in several shards."""
    places: Indices
    """For each key its shard, start and stop."""


class Cache:
    """A failing cache costs only time: what cannot be read is a miss, what cannot be kept is lost.

    The shards are listed once, at the first `get`: later records are for the next Cache to find.
    Threads may share one.
    """

    def __init__(self, location: str, namespace: str) -> None:
        self._folder = f"{location.rstrip('/')}/{namespace}"
        self._index: _Index | None = None
        self._lock = threading.Lock()
        self._failed = False

    def get(self, keys: Ids) -> list[Hit | None]:
        index = self._indexed()
        hits: list[Hit | None] = [None] * len(keys)
        candidate, last = (np.searchsorted(index.keys, keys, side) for side in ("left", "right"))
        # Further rounds try other copies of the records that turned out to be damaged.
        while len(wanted := np.flatnonzero(candidate < last)):
            places = index.places[candidate[wanted]]
            for span in _spans(places):
                shard, first = index.shards[places[span[0], 0]], int(places[span[0], 1])
                content = self._read(shard, first, int(places[span, 2].max()))
                for at, (_, start, stop) in zip(wanted[span], places[span].tolist(), strict=True):
                    record = shards.unseal(
                        keys[at].tobytes(), content[start - first : stop - first]
                    )
                    if record is not None:
                        hits[at], last[at] = Hit(record, shard, start), 0
            candidate += 1
        return hits

    def put(self, records: Iterable[tuple[bytes, bytes]]) -> None:
        """Each call writes at least one shard, so add in bulk."""
        draft = shards.Draft()
        for key, record in records:
            draft.append(key, record)
            if draft.full:
                self._save(draft)
                draft = shards.Draft()
        self._save(draft)

    def adopt(self, shard: Path) -> None:
        """Keep a finished shard. On the same disk that takes no more room."""
        with self._giving_up():
            if not self._failed:
                s3.upload_anywhere(shard, self.address(shard.name))

    def address(self, shard: str) -> str:
        return f"{self._folder}/{shard}"

    def places(self, keys: Ids) -> tuple[NDArray[np.void], list[str]]:
        """Where the records lie, as `Records` takes it. One that is not there has no size."""
        index, table = self._indexed(), np.zeros(len(keys), PLACE)
        first, last = (np.searchsorted(index.keys, keys, side) for side in ("left", "right"))
        shard, start, stop = index.places[first[found := first < last]].T
        table["key"], table["shard"][found], table["start"][found] = keys, shard, start
        table["size"][found] = stop - start - shards.CHECKSUM_BYTES
        return table, index.shards

    def fill(self, keys: Ids, out: NDArray[Any]) -> Mask:
        """For records that are rows of one type and shape: copy the cached ones into `out`."""
        hits = self.get(keys)
        found = np.array([hit is not None for hit in hits], bool)
        rows = np.frombuffer(b"".join(hit.record for hit in hits if hit), out.dtype)
        out[found] = rows.reshape(-1, *out.shape[1:])
        return found

    def add(self, keys: Ids, rows: NDArray[Any]) -> None:
        self.put(zip(keys.tolist(), (row.tobytes() for row in rows), strict=True))

    def _save(self, draft: shards.Draft) -> None:
        if draft.ends and not self._failed:
            name, content = draft.finish()
            with self._giving_up():
                s3.write_anywhere(self.address(name), content)

    def _indexed(self) -> _Index:
        with self._lock:
            self._index = self._index or self._read_index()
        return self._index

    def _read_index(self) -> _Index:
        names, keys = list[str](), [np.empty(0, ID)]
        places: list[Indices] = [np.empty((0, 3), np.int64)]
        with self._giving_up():
            for name, size in s3.list_anywhere(self._folder):
                length = shards.count(name) * shards.FOOTER_BYTES
                if (
                    0 < length <= size
                    and len(end := self._read(name, size - length, size)) == length
                ):
                    found, starts, stops = shards.read_footer(end)
                    sound = (starts >= 0) & (starts < stops) & (stops <= size)
                    keys.append(found[sound])
                    places.append(
                        np.column_stack([np.full_like(stops, len(names)), starts, stops])[sound]
                    )
                    names.append(name)
        order = np.argsort(every := np.concatenate(keys))
        return _Index(names, every[order], np.concatenate(places)[order])

    def _read(self, shard: str, start: int, stop: int) -> bytes:
        """As many of these bytes as can be had."""
        try:
            with self._giving_up(s3.UnreachableError):
                if not self._failed:
                    return s3.read_anywhere(shard, start, stop) or b""
        except OSError as error:
            log.debug("Cannot read %s: %s", shard, error)
        return b""

    @contextmanager
    def _giving_up(self, kind: type[OSError] = OSError) -> Iterator[None]:
        """Stop trying, or every later call would wait for the same time-outs."""
        try:
            yield
        except kind as error:
            if not self._failed:
                log.warning("Going on without the cache at %s. %s", self._folder, error)
            self._failed = True


def _spans(places: Indices) -> list[Indices]:
    """Groups of places, each to be fetched by a single read."""
    order = np.lexsort((places[:, 1], places[:, 0]))
    shard, start, stop = places[order].T
    apart = (np.diff(shard) != 0) | (start[1:] - stop[:-1] > GAP_BYTES)
    return np.split(order, np.flatnonzero(apart | (np.diff(start // READ_BYTES) != 0)) + 1)
