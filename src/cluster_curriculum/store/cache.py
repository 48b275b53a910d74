"""Rows of numbers by content key, kept between runs in a folder or in S3.

A shard is a file that is written once: its keys, then each row followed by a checksum of key and
row. It is named after its content, so writers need no lock. Rows of different types or shapes,
and different layouts, live in different folders and never meet.
"""

import hashlib
import logging
import re
import threading
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cluster_curriculum.arrays import ID, Ids, Indices, Mask
from cluster_curriculum.store import s3

log = logging.getLogger(__name__)

Rows: TypeAlias = NDArray[Any]

LAYOUT = 1
SHARD_BYTES = 64 << 20
READ_BYTES = 16 << 20
GAP_BYTES = 256 << 10
"""Reading through unwanted rows is cheaper than a new request, up to this many bytes."""
CHECKSUM_BYTES = 4
SHARD_NAME = re.compile(r"/([1-9]\d*)-[0-9a-f]{32}\.rows$")


@dataclass(frozen=True)
class _Shard:
    address: str
    count: int


@dataclass(frozen=True)
class _Index:
    """Where each key is. A key may be in several shards."""

    shards: list[_Shard]
    starts: Indices
    """The place of each shard's first row, with the rows of all shards counted in one run."""
    keys: Ids
    """Sorted."""
    places: Indices


class RowCache:
    """A failing cache costs only time: what cannot be read is a miss, what cannot be kept is lost.

    The shards are listed once, at the first `fill`: later rows are for the next RowCache to find.
    Threads may share one.
    """

    def __init__(self, location: str, namespace: str) -> None:
        self._root = f"{location.rstrip('/')}/{namespace}"
        self._indexes: dict[str, _Index] = {}
        self._lock = threading.Lock()
        self._failed = False

    def fill(self, keys: Ids, out: Rows) -> Mask:
        """Write the row of `keys[i]` into `out[i]` wherever it is cached, and say where."""
        found = np.zeros(len(keys), bool)
        index = self._index(self._folder(out))
        candidate = np.searchsorted(index.keys, keys, "left")
        last = np.searchsorted(index.keys, keys, "right")
        # Further rounds try other copies of the rows that turned out to be damaged.
        while len(wanted := np.flatnonzero(~found & (candidate < last))):
            places = index.places[candidate[wanted]]
            for shard, rows, chosen in _spans(index, places, _record_bytes(out)):
                targets = wanted[chosen]
                found[targets] = self._copy(shard, rows, keys[targets], out, targets)
            candidate += 1
        return found

    def add(self, keys: Ids, rows: Rows) -> None:
        """Keep `rows[i]` under `keys[i]`. Each call writes at least one shard, so add in bulk."""
        if len(keys) != len(rows):
            raise ValueError(f"{len(keys)} keys for {len(rows)} rows")
        folder = self._folder(rows)
        step = max(1, SHARD_BYTES // _record_bytes(rows))
        for start in range(0, len(keys), step):
            if self._failed:
                break
            name, content = _encode(keys[start : start + step], rows[start : start + step])
            try:
                s3.write_anywhere(f"{folder}/{name}", content)
            except OSError as error:
                self._give_up(error)

    def _folder(self, rows: Rows) -> str:
        shape = "x".join(map(str, rows.shape[1:]))
        return f"{self._root}/v{LAYOUT}-{rows.dtype.name}-{shape}"

    def _index(self, folder: str) -> _Index:
        with self._lock:
            if folder not in self._indexes:
                self._indexes[folder] = self._read_index(folder)
            return self._indexes[folder]

    def _read_index(self, folder: str) -> _Index:
        shards, heads = [], bytearray()
        for shard in self._shards(folder):
            head = self._read(shard, 0, shard.count * ID.itemsize)
            if len(head) == shard.count * ID.itemsize:
                shards.append(shard)
                heads += head
        keys = np.frombuffer(heads, ID)
        places = np.argsort(keys)
        starts = np.cumsum([0, *(shard.count for shard in shards)])
        return _Index(shards, starts, keys[places], places)

    def _shards(self, folder: str) -> list[_Shard]:
        try:
            addresses = _list(folder)
        except OSError as error:
            self._give_up(error)
            return []
        matches = filter(None, map(SHARD_NAME.search, addresses))
        return [_Shard(match.string, int(match[1])) for match in matches]

    def _copy(self, shard: _Shard, rows: Indices, keys: Ids, out: Rows, targets: Indices) -> Mask:
        """Copy the sound ones among a shard's `rows` (ascending) to `out[targets]`."""
        size = _record_bytes(out)
        first, count = int(rows[0]), int(rows[-1] - rows[0]) + 1
        start = shard.count * ID.itemsize + first * size
        content = self._read(shard, start, start + count * size).ljust(count * size, b"\0")
        records = np.frombuffer(content, np.uint8).reshape(count, size)[rows - first]
        values, checksums = records[:, :-CHECKSUM_BYTES], records[:, -CHECKSUM_BYTES:]
        sound: Mask = (_checksums(keys, values) == checksums).all(axis=1)
        out[targets[sound]] = values[sound].view(out.dtype).reshape(-1, *out.shape[1:])
        return sound

    def _read(self, shard: _Shard, start: int, stop: int) -> bytes:
        """As many of these bytes as can be had."""
        try:
            return b"" if self._failed else _read(shard.address, start, stop)
        except s3.UnreachableError as error:
            self._give_up(error)
        except OSError as error:
            log.debug("Cannot read %s: %s", shard.address, error)
        return b""

    def _give_up(self, error: OSError) -> None:
        """Stop trying, or every later call would wait for the same time-outs."""
        if not self._failed:
            log.warning("Going on without the cache at %s. %s", self._root, error)
        self._failed = True


def _record_bytes(rows: Rows) -> int:
    return rows.dtype.itemsize * int(np.prod(rows.shape[1:])) + CHECKSUM_BYTES


def _checksums(keys: Ids, values: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """N x 4 bytes, from N keys and N x B bytes."""
    pairs = zip(keys.tolist(), values, strict=True)
    sums = np.array([zlib.crc32(value, zlib.crc32(key)) for key, value in pairs], "<u4")
    return sums.view(np.uint8).reshape(-1, CHECKSUM_BYTES)


def _encode(keys: Ids, rows: Rows) -> tuple[str, bytes]:
    """A shard's name and content."""
    values = np.ascontiguousarray(rows).reshape(len(rows), -1).view(np.uint8)
    checksums = _checksums(keys, values)
    digest = hashlib.sha256(keys.tobytes() + checksums.tobytes()).hexdigest()[:32]
    records = np.hstack([values, checksums])
    return f"{len(keys)}-{digest}.rows", b"".join([keys.tobytes(), records.data])


def _spans(index: _Index, places: Indices, size: int) -> Iterator[tuple[_Shard, Indices, Indices]]:
    """Group places into single reads: the shard, its rows, and which of `places` those are."""
    order = np.argsort(places)
    shards = np.searchsorted(index.starts, places[order], "right") - 1
    rows = places[order] - index.starts[shards]
    apart = (
        (np.diff(shards) != 0)
        | ((np.diff(rows) - 1) * size > GAP_BYTES)
        | (np.diff(rows * size // READ_BYTES) != 0)
    )
    for span in np.split(np.arange(len(places)), np.flatnonzero(apart) + 1):
        yield index.shards[shards[span[0]]], rows[span], order[span]


def _list(folder: str) -> list[str]:
    if s3.is_uri(folder):
        return [item.uri for item in s3.objects(folder)]
    return [path.as_posix() for path in Path(folder).glob("*.rows")]


def _read(address: str, start: int, stop: int) -> bytes:
    if s3.is_uri(address):
        return s3.read(address, start, stop)
    with Path(address).open("rb") as file:
        file.seek(start)
        return file.read(stop - start)
