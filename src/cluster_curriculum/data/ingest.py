"""A source becomes a pack.

Threads read and hash batches of files, take what the cache has and hand the rest to the decoders.
The pixels go to a nameless file as they come, and from there into the pack, sorted by id.
"""

import logging
import os
import tempfile
import time
from collections import Counter, deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from itertools import compress
from pathlib import Path
from typing import IO

import numpy as np

from cluster_curriculum.arrays import ID, Ids, Mask, Pixels
from cluster_curriculum.cache import SHARD_BYTES, RowCache
from cluster_curriculum.config import DataConfig
from cluster_curriculum.data import s3
from cluster_curriculum.data.decoders import Decoders, cores
from cluster_curriculum.data.images import RECIPE, UnreadableError
from cluster_curriculum.data.inputs import MARKER, File, Source, content_key
from cluster_curriculum.data.pack import Catalogue, Entry, Pack, write_pack
from cluster_curriculum.errors import UserError
from cluster_curriculum.progress import progress

log = logging.getLogger(__name__)

BATCH_BYTES = 4 << 20
BATCH_FILES = 256
REMOTE_BATCH_FILES = 16
BYTES_IN_FLIGHT = 256 << 20
SAVE_SECONDS = 10
"""The most decoding that a kill can cost."""


@dataclass(frozen=True)
class _Batch:
    """The N images that some files gave, and the reasons of the files that gave none."""

    paths: list[str]
    file_keys: Ids
    ids: bytes
    pixels: Pixels
    decoded: Mask
    """Which were not in the cache."""
    skipped: dict[str, str]


@dataclass
class _Found:
    """All batches so far, without their pixels."""

    paths: list[str] = field(default_factory=list)
    file_keys: bytearray = field(default_factory=bytearray)
    ids: bytearray = field(default_factory=bytearray)
    skipped: dict[str, str] = field(default_factory=dict)
    decoded: int = 0

    def add(self, batch: _Batch) -> None:
        self.paths += batch.paths
        self.file_keys += batch.file_keys.tobytes()
        self.ids += batch.ids
        self.skipped |= batch.skipped
        self.decoded += int(batch.decoded.sum())


class _Saver:
    """Gathers newly decoded images into shards of the cache."""

    def __init__(self, cache: RowCache) -> None:
        self._cache = cache
        self._reset()

    def add(self, batch: _Batch) -> None:
        if batch.decoded.any():
            self._keys.append(batch.file_keys[batch.decoded])
            self._rows.append(batch.pixels[batch.decoded])
            self._bytes += self._rows[-1].nbytes
        if self._bytes > SHARD_BYTES - 2 * BATCH_BYTES or time.monotonic() > self._due:
            self.close()

    def close(self) -> None:
        if self._keys:
            self._cache.add(np.concatenate(self._keys), np.concatenate(self._rows))
        self._reset()

    def _reset(self) -> None:
        self._keys: list[Ids] = []
        self._rows: list[Pixels] = []
        self._bytes = 0
        self._due = time.monotonic() + SAVE_SECONDS


def ingest(source: Source, config: DataConfig, out: Path, cache: str) -> Pack:
    """Pack the source's images into `out`, decoding only the files that `cache` has not seen."""
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryFile(dir=out) as spool:
        found = _read_all(source, config, cache, spool)
        catalogue, places = _catalogue(found, config.resolution, source.origin)
        size = 3 * config.resolution**2
        rows = (os.pread(spool.fileno(), size, place * size) for place in places)
        pack = write_pack(out, catalogue, rows)
    log.debug("Decoded %d of %d images; the cache had the rest.", found.decoded, len(found.paths))
    return pack


def _read_all(source: Source, config: DataConfig, cache: str, spool: IO[bytes]) -> _Found:
    namespace = f"pixels-{RECIPE}-{config.resolution}px-{config.max_pixels}"
    found = _Found()
    # Reading and saving have a cache each, so that a save does not make the reader list again.
    with (
        closing(_Saver(RowCache(cache, namespace))) as saver,
        closing(_load_all(source, config, RowCache(cache, namespace))) as batches,
        progress("Reading images", source.count) as advance,
    ):
        for batch in batches:
            saver.add(batch)
            spool.write(batch.pixels.data)
            found.add(batch)
            advance(len(batch.paths) + len(batch.skipped))
    spool.flush()
    return found


def _load_all(source: Source, config: DataConfig, cache: RowCache) -> Generator[_Batch, None, None]:
    """Load batches side by side, with a bound on the files and bytes that wait in memory."""
    threads = max(cores() + 1, s3.CONNECTIONS if source.remote else 0)
    most = REMOTE_BATCH_FILES if source.remote else BATCH_FILES
    decoders = Decoders(config.resolution, config.max_pixels)
    pool = ThreadPoolExecutor(threads)
    running: deque[tuple[Future[_Batch], int]] = deque()
    try:
        for files, size in _batches(source.files(), most, 3 * config.resolution**2):
            while running and (
                len(running) >= 2 * threads or size + sum(n for _, n in running) > BYTES_IN_FLIGHT
            ):
                yield running.popleft()[0].result()
            running.append((pool.submit(_load, files, config.resolution, cache, decoders), size))
        while running:
            yield running.popleft()[0].result()
    finally:
        pool.shutdown(cancel_futures=True)
        decoders.close()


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


def _load(files: list[File], resolution: int, cache: RowCache, decoders: Decoders) -> _Batch:
    paths, contents, skipped = [], [], {}
    for file in files:
        try:
            contents.append(file.read())
            paths.append(file.path)
        except UnreadableError as error:
            skipped[file.path] = str(error)

    keys = np.frombuffer(b"".join(map(content_key, contents)), ID)
    pixels = np.empty((len(keys), resolution, resolution, 3), np.uint8)
    cached = cache.fill(keys, pixels)
    good = cached.copy()
    missing = np.flatnonzero(~cached)
    for index, result in zip(missing, decoders.decode([contents[i] for i in missing]), strict=True):
        if isinstance(result, str):
            skipped[paths[index]] = result
        else:
            pixels[index] = np.frombuffer(result, np.uint8).reshape(pixels.shape[1:])
            good[index] = True

    pixels = pixels[good]
    ids = b"".join(content_key(image.tobytes()) for image in pixels)
    return _Batch(list(compress(paths, good)), keys[good], ids, pixels, ~cached[good], skipped)


def _catalogue(found: _Found, resolution: int, origin: str) -> tuple[Catalogue, list[int]]:
    """The pack's tables, and each row's place among the images found.

    Of several files with the same pixels, the one whose path sorts first is kept.
    """
    outputs = _output_folders(found)
    skipped = {path: why for path, why in found.skipped.items() if not path.startswith(outputs)}
    places = [place for place, path in enumerate(found.paths) if not path.startswith(outputs)]
    if not places:
        raise UserError(_why_nothing(origin, skipped))
    places.sort(key=found.paths.__getitem__)
    ids, first, rows = np.unique(
        np.frombuffer(found.ids, ID)[places], return_index=True, return_inverse=True
    )
    kept: list[int] = np.array(places)[first].tolist()

    lines = [(Entry(path, "skipped", reason), -1) for path, reason in skipped.items()]
    for place, row in zip(places, rows.tolist(), strict=True):
        path, original = found.paths[place], found.paths[kept[row]]
        same = path == original
        entry = Entry(path, "ok", "") if same else Entry(path, "duplicate", f"same as {original}")
        lines.append((entry, row))
    lines.sort(key=lambda line: line[0].path)
    catalogue = Catalogue(
        resolution,
        ids,
        file_keys=np.frombuffer(found.file_keys, ID)[kept],
        manifest=[entry for entry, _ in lines],
        entry_rows=np.array([row for _, row in lines], np.int64),
    )
    return catalogue, kept


def _output_folders(found: _Found) -> tuple[str, ...]:
    """Our run and export folders inside an archive or in S3, where no walk went around them.

    One that holds all the images is itself the data set: a zipped export, say.
    """
    marked = (path.removesuffix(MARKER) for path in found.skipped if path.endswith(f"/{MARKER}"))
    return tuple(
        folder for folder in marked if not all(path.startswith(folder) for path in found.paths)
    )


def _why_nothing(origin: str, skipped: dict[str, str]) -> str:
    if not skipped:
        return f"{origin} holds no files. Give the folder, archive or array that holds the images."
    example = {reason: path for path, reason in skipped.items()}
    reasons = "; ".join(
        f"{count:,} x {reason} (such as {example[reason]})"
        for reason, count in Counter(skipped.values()).most_common(3)
    )
    return (
        f"{origin} holds no readable image: {reasons}. "
        "Give a folder of images, or the archive or .npy file itself."
    )
