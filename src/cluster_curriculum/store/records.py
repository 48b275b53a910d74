"""Records in shards, by row. Those that lie in a shared cache are fetched when first read."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cluster_curriculum.arrays import Indices
from cluster_curriculum.errors import GoneError, UserError
from cluster_curriculum.store import s3, shards

PLACE = [("key", "V16"), ("shard", "<u4"), ("start", "<u4"), ("size", "<u4")]
SLACK = 0.25
"""To save requests, a fetch reads through the smallest gaps, up to this share of what is wanted."""


class Records:
    def __init__(self, folder: Path, table: NDArray[np.void], names: Sequence[str]) -> None:
        """`table` has the fields of `PLACE`. A shard's name is a file in `folder`, or an address.

        What is fetched goes to its own offset in a sparse file.
        """
        self.table, self.names = table, names
        self._paths = [folder / name.rpartition("/")[2] for name in names]
        self._away = np.zeros(len(names), bool)
        for at, name in enumerate(names):
            if "/" in name and not self._paths[at].exists():
                self._away[at], self._paths[at] = True, folder / f"fetched-{at}"
        self._fetched = np.zeros(len(table), bool)

    def fetch(self, rows: Indices) -> None:
        """Many rows at once take far fewer requests than the same rows bit by bit."""
        if not self._away.any():
            return
        rows = rows[self._away[self.table["shard"][rows]] & ~self._fetched[rows]]
        if len(rows):
            with ThreadPoolExecutor(s3.CONNECTIONS) as pool:
                list(pool.map(self._copy, *spans(self.table[rows]).T.tolist()))
            self._fetched[rows] = True

    def read(self, rows: Indices) -> Iterator[tuple[int, bytes]]:
        """Each with its position in `rows`, in the order in which they lie."""
        self.fetch(rows)
        places = self.table[rows][["shard", "start", "size", "key"]].tolist()
        order = sorted(range(len(places)), key=places.__getitem__)
        for number, group in groupby(order, key=lambda at: places[at][0]):
            with (path := self._paths[number]).open("rb", 0) as file:
                for at in group:
                    _, start, size, key = places[at]
                    stored = os.pread(file.fileno(), size + shards.CHECKSUM_BYTES, start)
                    if (record := shards.unseal(key, stored)) is not None:
                        yield at, record
                    elif self._away[number]:
                        raise GoneError(f"{self.names[number]} is gone or damaged.")
                    else:
                        path.unlink(missing_ok=True)
                        raise UserError(f"{path} was damaged. Run the same command again.")

    def _copy(self, number: int, start: int, stop: int) -> None:
        if (content := s3.read_anywhere(self.names[number], start, stop)) is None:
            raise GoneError(f"{self.names[number]} is gone or damaged.")
        self._paths[number].touch()
        with self._paths[number].open("r+b") as file:
            file.seek(start)
            file.write(content)


def spans(places: NDArray[np.void]) -> Indices:
    """The shard, start and stop of each read that fetches these places."""
    shard, start, size = np.unique(
        np.c_[places["shard"], places["start"], places["size"]], axis=0
    ).T
    stop = start.astype(np.int64) + size + shards.CHECKSUM_BYTES
    gaps = np.where(shard[1:] == shard[:-1], start[1:] - stop[:-1], np.inf)
    order = np.argsort(gaps, kind="stable")
    breaks = np.sort(order[gaps[order].cumsum() > SLACK * size.sum()])
    first, last = np.append(0, breaks + 1), np.append(breaks, len(gaps))
    return np.c_[shard[first], start[first], stop[last]]
