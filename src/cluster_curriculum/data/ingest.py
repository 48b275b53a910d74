"""A source becomes a pack, in one pass and with no second copy.

Newly decoded records go into shards that the cache links to. Those that the cache had come as links
to its shards, and are copied out only where a shard also holds records that are not wanted.
"""

import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal

from cluster_curriculum.data import catalog
from cluster_curriculum.data.images import Recipe
from cluster_curriculum.data.inputs import Note, Source
from cluster_curriculum.data.loading import Loaded, load
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.progress import progress
from cluster_curriculum.settings.schema import DataConfig
from cluster_curriculum.store import files, s3, shards
from cluster_curriculum.store.cache import Cache

DECODED = "decoded.sqlite"
"""What the pack of one shard of a source leaves for the pack of all."""
SAVE_SECONDS = 10
"""The most decoding that a kill can cost."""


def build_pack(
    source: Source,
    config: DataConfig,
    out: Path,
    cache: str,
    version: str,
    pixels: Literal["own", "shared", "none"] = "own",
) -> Pack:
    """What `version` of the code has cached is not decoded.

    The pack has `pixels` of its own, or points to those of a cache that it shares, or has none.
    """
    recipe = Recipe(config.resolution, config.fit, config.max_pixels)
    tags = Cache(cache, f"{'any-' * source.samples}tags-{version}")
    records = Cache(cache, f"images-{version}-{'-'.join(map(str, recipe))}")
    writer = _Shards(out, records, pixels)
    with catalog.writing(out) as tables:
        if source.decoded is None:
            _decode(source, recipe, tags, writer, tables)
        for path in source.decoded or ():
            tables.add_saved(path, writer.point_to)
        if source.is_shard:
            tables.save(out / DECODED, writer.names)
        tables.conclude()
        if not source.is_shard:
            tables.require_images(source.origin)
        writer.leave_only_what_is_used(tables)
        tables.write(out, config.resolution, writer.names)
    return Pack(out)


def _decode(
    source: Source, recipe: Recipe, tags: Cache, writer: "_Shards", tables: catalog.Tables
) -> None:
    seen, saved_at = [], time.monotonic()
    with (
        closing(load(source, recipe, tags, writer.cache)) as batches,
        progress("Reading images", source.count) as advance,
    ):
        try:
            for batch in batches:
                loaded = [item for item in batch if isinstance(item, Loaded)]
                tables.add_files((item, *writer.place(item)) for item in loaded)
                tables.add_notes(item for item in batch if isinstance(item, Note))
                usable = (item for item in loaded if item.record or item.text)
                seen += [(i.tag, i.key + (i.text or b"")) for i in usable if i.tag and i.key]
                advance(len(loaded))
                if time.monotonic() - saved_at >= SAVE_SECONDS:
                    writer.save(fresh=True)
                    tags.put(seen)
                    seen, saved_at = [], time.monotonic()
        finally:
            writer.save(fresh=True)
            tags.put(seen)


class _Shards:
    """The pack's shards, by number."""

    def __init__(self, out: Path, cache: Cache, pixels: str) -> None:
        self.out, self.cache, self.pixels = out, cache, pixels
        self.names: list[str] = []
        self._drafts: dict[bool, tuple[int, shards.Draft]] = {}
        """By whether the records are new to the cache."""
        self._linked: dict[str, int | None] = {}
        self._pointed_to: dict[str, int] = {}

    def place(self, item: Loaded) -> tuple[int, int]:
        """The shard and start of the item's record."""
        if not (item.record and item.key) or (item.hit and self.pixels == "none"):
            return 0, 0
        if item.hit and self.pixels == "shared":
            return self.point_to(item.hit.shard), item.hit.start
        if item.hit and (number := self._link(item.hit.shard)) is not None:
            return number, item.hit.start
        return self._append(item.key, item.record, fresh=not item.hit)

    def point_to(self, address: str) -> int:
        if address not in self._pointed_to:
            self._pointed_to[address] = len(self.names)
            self.names.append(address)
        return self._pointed_to[address]

    def save(self, fresh: bool) -> None:
        if fresh in self._drafts:
            number, draft = self._drafts.pop(fresh)
            self.names[number], content = draft.finish()
            files.write_bytes(path := self.out / self.names[number], content)
            if self.pixels == "shared":  # The cache holds the only copy, so it may not fail.
                self.names[number] = self.cache.address(path.name)
                s3.upload_anywhere(path, self.names[number])
            elif fresh:
                self.cache.adopt(path)
            if self.pixels == "none":
                path.unlink()

    def leave_only_what_is_used(self, tables: catalog.Tables) -> None:
        """A linked shard may hold images that were deleted, or are another data set's."""
        for number in (number for number in self._linked.values() if number is not None):
            path, places = self.out / self.names[number], tables.places(number)
            if len(places) < shards.count(path.name):
                content, self.names[number] = path.read_bytes(), ""
                path.unlink()
                for key, start, size in places:
                    moved = self._append(key, content[start : start + size], fresh=False)
                    tables.move((number, start), moved)
        self.save(fresh=False)

    def _append(self, key: bytes, record: bytes, fresh: bool) -> tuple[int, int]:
        if fresh not in self._drafts:
            self._drafts[fresh] = len(self.names), shards.Draft()
            self.names.append("")
        number, draft = self._drafts[fresh]
        start = draft.append(key, record)
        if draft.full:
            self.save(fresh)
        return number, start

    def _link(self, shard: str) -> int | None:
        if shard not in self._linked:
            self._linked[shard] = None
            with suppress(OSError):
                (self.out / Path(shard).name).hardlink_to(shard)
                self._linked[shard] = len(self.names)
                self.names.append(Path(shard).name)
        return self._linked[shard]
