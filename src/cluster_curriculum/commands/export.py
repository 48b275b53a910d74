"""The chosen images, for another tool to train on."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from cluster_curriculum.arrays import Indices
from cluster_curriculum.commands.results import Results
from cluster_curriculum.data.export import target
from cluster_curriculum.data.images import Recipe
from cluster_curriculum.data.ingest import build_pack
from cluster_curriculum.data.inputs import Source
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.data.sources import open_source
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps import table
from cluster_curriculum.store.folder import RunFolder


def export(
    root: Path,
    out: Path,
    size: int | None = None,
    images: str | None = None,
    kind: str = "folder",
    resolution: int | None = None,
) -> int:
    """By default the chosen subset, or after `rank` alone the kept images. Gives their number."""
    if kind not in target.FORMATS:
        raise UserError(f"--format is one of {', '.join(target.FORMATS)}, not {kind!r}.")
    if resolution and (kind != "stylegan" or resolution.bit_count() > 1):
        raise UserError("--resolution takes a power of two, and goes with --format stylegan.")
    results = Results(RunFolder(root))
    results.require_same_marks()
    (ranking, data), report = results.ranked(), results.report()
    size = size or (report and report.summary.best_size) or ranking.main_size
    if size > ranking.count:
        raise UserError(f"--size is {size}, but only {ranking.count} images are usable.")
    config, cache = Config(**data.settings).ingest, results.folder.noted_marks()[1]
    pack, rows = data.pack, ranking.rows[:size]
    with (
        open_source(images or data.origin, config, [out, cache]) as source,
        TemporaryDirectory() as scratch,
    ):
        if source.digest != f"{data.origin} {data.version}":
            # Captions may have been corrected since, and those of today are the ones to export.
            version = table.code_version("ingest")
            pack = build_pack(source, config, Path(scratch), cache, version, pixels="none")
            if not images and pack.names != data.names:
                raise UserError(
                    f"The images in {data.origin} have changed since they were ranked. Run "
                    "again, or name them with --images to export the earlier choice."
                )
            rows = _same_rows(source, data.pack, rows, pack)
        recipe = Recipe(resolution or config.resolution, config.fit, config.max_pixels)
        target.export(source, pack, rows, out, kind, recipe)
    return len(rows)


def _same_rows(source: Source, then: Pack, rows: Indices, now: Pack) -> Indices:
    """Where the chosen files are in a newer catalog."""
    wanted = dict(zip(then.column("path", rows), then.table["key"][rows].tolist(), strict=True))
    found = {path: row for path, key, row in now.files() if wanted.get(path) == key}
    if missing := wanted.keys() - found.keys():
        raise target.changed(source, min(missing))
    return np.array(list(dict.fromkeys(found[path] for path in wanted)), np.int64)
