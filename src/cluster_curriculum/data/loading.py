"""Files become records, by the cheapest way that is open.

A file whose tag the cache knows is not even read. One whose content it knows is not decoded.
Threads do this for a batch each, and hand what is left to the decoders.
"""

import re
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from cluster_curriculum.arrays import ID
from cluster_curriculum.data.decoders import Decoders, cores
from cluster_curriculum.data.images import DRAWN_BY, NO_MEMORY, Recipe, content_key
from cluster_curriculum.data.inputs import File, Note, Source
from cluster_curriculum.data.signatures import UnreadableError, check_signature
from cluster_curriculum.errors import UserError
from cluster_curriculum.store import s3
from cluster_curriculum.store.cache import Cache, Hit

BATCH_BYTES = 4 << 20
BATCH_FILES = 256
REMOTE_BATCH_FILES = 16
BYTES_IN_FLIGHT = 256 << 20
TEXT_SUFFIXES = (".txt", ".caption", ".json", ".cls")
SIGNED = re.compile(b"(tEXtSoftware\0|!\xfe.)" + DRAWN_BY.encode())
"""A PNG's Software entry, or a GIF's comment."""


@dataclass(slots=True)
class Loaded:
    """What one file gave: a `record`, or else a `reason`."""

    path: str
    tag: bytes | None
    """Its digest, unless the cache knows it already."""
    key: bytes | None = None
    """Of its content, if that could be read."""
    record: bytes | None = None
    hit: Hit | None = None
    reason: str = ""
    text: bytes | None = None
    """The content of a file that may be a caption."""


@dataclass(frozen=True)
class _Loader:
    samples: bool
    decoders: Decoders
    tags: Cache
    """A file's key by its tag, followed by its text if it has any."""
    records: Cache

    def load(self, batch: list[File | Note]) -> list[Loaded | Note]:
        files = [item for item in batch if isinstance(item, File)]
        loaded = [
            Loaded(file.path, content_key(file.tag.encode()) if file.tag else None)
            for file in files
        ]
        for item, hit in _look_up(self.tags, [(item, item.tag) for item in loaded]):
            item.tag, item.key, text = None, hit.record[: ID.itemsize], hit.record[ID.itemsize :]
            if text:
                self._accept(item, text)
        self._find_records([item for item in loaded if not item.reason])
        unread = [
            pair
            for pair in zip(files, loaded, strict=True)
            if not (pair[1].record or pair[1].reason)
        ]
        images = [(item, content) for file, item in unread if (content := self._read(file, item))]
        self._find_records([item for item, _ in images])
        images = [(item, content) for item, content in images if not item.record]
        answers = self.decoders.decode([content for _, content in images])
        for (item, _), answer in zip(images, answers, strict=True):
            item.record, item.reason = (None, answer) if isinstance(answer, str) else (answer, "")
        for item in (item for item in loaded if item.reason == NO_MEMORY):
            raise UserError(
                f"{item.path} is {NO_MEMORY}. Free some, lower data.max_pixels, or remove the file."
            )
        return [*loaded, *(item for item in batch if isinstance(item, Note))]

    def _read(self, file: File, item: Loaded) -> bytes | None:
        """The content, if it may be an image."""
        try:
            content = file.read()
        except UnreadableError as error:
            item.reason = str(error)
            return None
        item.key = content_key(content)
        return content if self._accept(item, content) else None

    def _accept(self, item: Loaded, content: bytes) -> bool:
        try:
            check_signature(content)
            if not self.samples and SIGNED.search(content, endpos=1024):
                raise UnreadableError(f"drawn by {DRAWN_BY}")
        except UnreadableError as error:
            item.reason = str(error)
        # A caption such as "BMW at night" starts as an image file does.
        if item.path.lower().endswith(TEXT_SUFFIXES) and (item.reason or b"\0" not in content):
            item.text, item.reason = content, item.reason or "text"
        return not item.reason

    def _find_records(self, items: list[Loaded]) -> None:
        for item, hit in _look_up(self.records, [(item, item.key) for item in items]):
            item.record, item.hit = hit.record, hit


def load(
    source: Source, recipe: Recipe, tags: Cache, records: Cache
) -> Generator[list[Loaded | Note], None, None]:
    """The source's files in batches, with a bound on the batches and bytes that wait in memory."""
    threads = max(cores() + 1, s3.CONNECTIONS if source.remote else 0)
    most = REMOTE_BATCH_FILES if source.remote else BATCH_FILES
    running: deque[tuple[Future[list[Loaded | Note]], int]] = deque()
    with closing(Decoders(recipe)) as decoders:
        loader, pool = _Loader(source.samples, decoders, tags, records), ThreadPoolExecutor(threads)
        try:
            for batch, size in _batches(source.listing(), most, 3 * recipe.resolution**2):
                while running and (
                    len(running) >= 2 * threads
                    or size + sum(held for _, held in running) > BYTES_IN_FLIGHT
                ):
                    yield running.popleft()[0].result()
                running.append((pool.submit(loader.load, batch), size))
            while running:
                yield running.popleft()[0].result()
        finally:
            pool.shutdown(cancel_futures=True)


def _batches(
    items: Iterable[File | Note], most: int, row_bytes: int
) -> Iterator[tuple[list[File | Note], int]]:
    """Lists of items, each with the bytes that its files and their pixels take."""
    batch, size = [], 0
    for item in items:
        batch.append(item)
        size += item.size + row_bytes if isinstance(item, File) else 0
        if len(batch) == most or size >= BATCH_BYTES:
            yield batch, size
            batch, size = [], 0
    if batch:
        yield batch, size


def _look_up(cache: Cache, keyed: list[tuple[Loaded, bytes | None]]) -> list[tuple[Loaded, Hit]]:
    asked = [(item, key) for item, key in keyed if key]
    hits = cache.get(np.frombuffer(b"".join(key for _, key in asked), ID))
    return [(item, hit) for (item, _), hit in zip(asked, hits, strict=True) if hit]
