"""Files become pixels, by the cheapest way that is open.

A file whose tag the cache knows is not even read. One whose content it knows is not decoded.
Threads do this for a batch each, and hand what is left to the decoders.
"""

import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from itertools import compress

import numpy as np

from cluster_curriculum.arrays import ID, Ids, Pixels
from cluster_curriculum.data.decoders import Decoders, cores
from cluster_curriculum.data.images import DRAWN_BY, NO_MEMORY, UnreadableError
from cluster_curriculum.data.inputs import File, Source, content_key
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.schema import DataConfig
from cluster_curriculum.store import s3
from cluster_curriculum.store.cache import SHARD_BYTES, RowCache, Rows

BATCH_BYTES = 4 << 20
BATCH_FILES = 256
REMOTE_BATCH_FILES = 16
BYTES_IN_FLIGHT = 256 << 20
SAVE_SECONDS = 10
"""The most decoding that a kill can cost."""


@dataclass(frozen=True)
class Batch:
    """The N images that some files gave, and the reasons of the files that gave none."""

    paths: list[str]
    file_keys: Ids
    ids: Ids
    pixels: Pixels
    skipped: dict[str, str]


class _Memo:
    """A cache that takes a few rows at a time, from any thread, and saves them in large shards."""

    def __init__(self, location: str, namespace: str) -> None:
        self.cache = RowCache(location, namespace)
        self._waiting: deque[tuple[Ids, Rows]] = deque()
        self._saved_at = time.monotonic()

    def add(self, keys: Ids, rows: Rows) -> None:
        if len(keys):
            self._waiting.append((keys, rows))

    def save_if_due(self) -> None:
        waiting = sum(rows.nbytes for _, rows in self._waiting.copy())
        if waiting > SHARD_BYTES / 2 or time.monotonic() - self._saved_at >= SAVE_SECONDS:
            self.close()

    def close(self) -> None:
        if taken := [self._waiting.popleft() for _ in range(len(self._waiting))]:
            keys, rows = zip(*taken, strict=True)
            self.cache.add(np.concatenate(keys), np.concatenate(rows))
        self._saved_at = time.monotonic()


@dataclass(frozen=True)
class _Loader:
    resolution: int
    samples: bool
    decoders: Decoders
    keys_by_tag: _Memo
    pixels_by_key: _Memo

    def load(self, files: list[File]) -> Batch:
        tags = _digests((file.tag or "").encode() for file in files)
        keys = np.zeros(len(files), ID)
        pixels = np.empty((len(files), self.resolution, self.resolution, 3), np.uint8)
        known = self.keys_by_tag.cache.fill(tags, keys)
        good = self.pixels_by_key.cache.fill(keys, pixels)

        contents, skipped = {}, {}
        for index in np.flatnonzero(~good).tolist():
            try:
                contents[index] = self._read(files[index])
            except UnreadableError as error:
                skipped[index] = str(error)
        read = list(contents)
        keys[read] = _digests(contents.values())
        pixels[read], reasons = self._pixels(keys[read], list(contents.values()))
        skipped |= {read[place]: reason for place, reason in reasons.items()}
        for index in (index for index, reason in skipped.items() if reason == NO_MEMORY):
            raise UserError(
                f"{files[index].path} is {NO_MEMORY}. Free some, lower data.max_pixels, "
                "or remove the file."
            )
        good[[index for index in read if index not in skipped]] = True

        new = good & ~known & [file.tag is not None for file in files]
        self.keys_by_tag.add(tags[new], keys[new])
        pixels = pixels[good]
        return Batch(
            [file.path for file in compress(files, good)],
            keys[good],
            _digests(image.tobytes() for image in pixels),
            pixels,
            {files[index].path: reason for index, reason in skipped.items()},
        )

    def _read(self, file: File) -> bytes:
        content = file.read()
        if not self.samples and f"tEXtSoftware\0{DRAWN_BY}".encode() in content[:128]:
            raise UnreadableError(f"drawn by {DRAWN_BY}")
        return content

    def _pixels(self, keys: Ids, contents: list[bytes]) -> tuple[Pixels, dict[int, str]]:
        """A row for each file, and by position the reasons of those whose row is blank."""
        pixels = np.zeros((len(keys), self.resolution, self.resolution, 3), np.uint8)
        missing = np.flatnonzero(~self.pixels_by_key.cache.fill(keys, pixels)).tolist()
        results = self.decoders.decode([contents[index] for index in missing])
        reasons = {}
        for index, result in zip(missing, results, strict=True):
            if isinstance(result, str):
                reasons[index] = result
            else:
                pixels[index] = np.frombuffer(result, np.uint8).reshape(pixels.shape[1:])
        decoded = [index for index in missing if index not in reasons]
        self.pixels_by_key.add(keys[decoded], pixels[decoded])
        return pixels, reasons


def load_batches(
    source: Source, config: DataConfig, cache: str, version: str
) -> Generator[Batch, None, None]:
    """The source's files in order, with a bound on the batches and bytes that wait in memory."""
    threads = max(cores() + 1, s3.CONNECTIONS if source.remote else 0)
    most = REMOTE_BATCH_FILES if source.remote else BATCH_FILES
    namespace = f"pixels-{version}-{config.resolution}px-{config.max_pixels}"
    running: deque[tuple[Future[Batch], int]] = deque()

    def oldest() -> Batch:
        batch = running.popleft()[0].result()
        pixels_by_key.save_if_due()
        keys_by_tag.save_if_due()
        return batch

    with (
        closing(_Memo(cache, "any-file-keys" if source.samples else "file-keys")) as keys_by_tag,
        closing(_Memo(cache, namespace)) as pixels_by_key,
        closing(Decoders(config.resolution, config.max_pixels)) as decoders,
    ):
        loader = _Loader(config.resolution, source.samples, decoders, keys_by_tag, pixels_by_key)
        pool = ThreadPoolExecutor(threads)
        try:
            for files, size in _batches(source.files(), most, 3 * config.resolution**2):
                while running and (
                    len(running) >= 2 * threads
                    or size + sum(held for _, held in running) > BYTES_IN_FLIGHT
                ):
                    yield oldest()
                running.append((pool.submit(loader.load, files), size))
            while running:
                yield oldest()
        finally:
            pool.shutdown(cancel_futures=True)


def _batches(files: Iterable[File], most: int, row_bytes: int) -> Iterator[tuple[list[File], int]]:
    """Lists of files, each with the bytes that its files and their pixels take."""
    batch, size = [], 0
    for file in files:
        batch.append(file)
        size += file.size + row_bytes
        if len(batch) == most or size >= BATCH_BYTES:
            yield batch, size
            batch, size = [], 0
    if batch:
        yield batch, size


def _digests(contents: Iterable[bytes]) -> Ids:
    return np.frombuffer(b"".join(map(content_key, contents)), ID)
