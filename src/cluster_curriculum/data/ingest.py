"""A source becomes a pack.

The pixels go to a nameless file as they come, and from there into the pack, sorted by id.
"""

import os
import tempfile
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from cluster_curriculum.arrays import ID
from cluster_curriculum.data.images import EMPTY
from cluster_curriculum.data.inputs import MARKER, NOT_DATA, Source
from cluster_curriculum.data.loading import Batch, load_batches
from cluster_curriculum.data.pack import Catalogue, Entry, Pack, write_pack
from cluster_curriculum.errors import UserError
from cluster_curriculum.progress import progress
from cluster_curriculum.settings.schema import DataConfig


@dataclass
class _Found:
    """All batches so far, without their pixels."""

    paths: list[str] = field(default_factory=list)
    file_keys: bytearray = field(default_factory=bytearray)
    ids: bytearray = field(default_factory=bytearray)
    skipped: dict[str, str] = field(default_factory=dict)

    def add(self, batch: Batch) -> None:
        self.paths += batch.paths
        self.file_keys += batch.file_keys.tobytes()
        self.ids += batch.ids.tobytes()
        self.skipped |= batch.skipped


def build_pack(source: Source, config: DataConfig, out: Path, cache: str, version: str) -> Pack:
    """Pack the source's images into `out`. What `version` of the code has cached is not decoded."""
    found = _Found()
    with (
        tempfile.TemporaryFile(dir=out) as spool,
        closing(load_batches(source, config, cache, version)) as batches,
        progress("Reading images", source.count) as advance,
    ):
        for batch in batches:
            spool.write(batch.pixels.data)
            found.add(batch)
            advance(len(batch.paths) + len(batch.skipped))
        spool.flush()
        catalogue, places = _catalogue(found, config.resolution, source.origin)
        size = 3 * config.resolution**2
        rows = (os.pread(spool.fileno(), size, place * size) for place in places)
        return write_pack(out, catalogue, rows)


def _catalogue(found: _Found, resolution: int, origin: str) -> tuple[Catalogue, list[int]]:
    """The pack's tables, and each row's place among the images found.

    Of several files with the same pixels, the one whose path sorts first is kept.
    """
    ours = _our_outputs(found)
    skipped = {path: why for path, why in found.skipped.items() if not f"{path}/".startswith(ours)}
    places = [place for place, path in enumerate(found.paths) if not f"{path}/".startswith(ours)]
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


def _our_outputs(found: _Found) -> tuple[str, ...]:
    """What runs and exports wrote inside an archive or in S3, where no walk went around it.

    An export that holds all the images is itself the data set.
    """
    prefixes = []
    for marker in (path for path in found.skipped if path.rpartition("/")[2] == MARKER):
        folder = marker.removesuffix(MARKER)
        if found.skipped[marker] == EMPTY:
            prefixes += [f"{folder}{name}/" for name in NOT_DATA]
        elif not all(path.startswith(folder) for path in found.paths):
            prefixes.append(folder)
    return tuple(prefixes)


def _why_nothing(origin: str, skipped: dict[str, str]) -> str:
    if not skipped:
        return (
            f"{origin} holds no files, not counting run and export folders inside it. "
            "Give the folder, archive or array that holds the images."
        )
    example = {reason: path for path, reason in skipped.items()}
    reasons = "; ".join(
        f"{count:,} x {reason} (such as {example[reason]})"
        for reason, count in Counter(skipped.values()).most_common(3)
    )
    return (
        f"{origin} holds no readable image: {reasons}. "
        "Give a folder of images, or the archive or .npy file itself."
    )
