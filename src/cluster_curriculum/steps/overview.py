"""The report of a folder that has only been ranked, and the page that both reports share."""

import io
from itertools import islice
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from cluster_curriculum.arrays import Indices
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.report import plots, table
from cluster_curriculum.report.page import Strip, render
from cluster_curriculum.report.pictures import png
from cluster_curriculum.report.summary import Summary
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Central,
    Ingested,
    Percolated,
    Ranking,
    Report,
    Workspace,
)
from cluster_curriculum.store import files

STRIP = 32
THUMBNAIL = 64
CLUMPS = 5
FILES = 50
"""At most this many duplicates are listed, and as many skipped files."""


def overview(
    ingested: Ingested,
    central: Central,
    percolated: Percolated,
    ranking: Ranking,
    _: Config,
    work: Workspace,
) -> Report:
    write_page(ingested, central, percolated, ranking, None, [], work.out)
    return Report(folder=work.out, ranking=ranking.content)


def write_page(
    ingested: Ingested,
    central: Central,
    percolated: Percolated,
    ranking: Ranking,
    result: Summary | None,
    grids: list[tuple[str, bool, bytes]],
    out: Path,
) -> None:
    pack, best_size = ingested.pack, result.best_size if result else None
    centrality, curves = (files.read_numbers(step / "plot.csv") for step in (ranking, percolated))
    pictures = {
        "curve": plots.curve_png(centrality, ranking.main_size, result),
        "percolation": plots.percolation_png(curves, percolated.critical_radius, best_size),
    }
    for name, picture in pictures.items():
        files.write_bytes(out / f"{name}.png", picture)
    clumps = central.screened.clumps
    members = [np.flatnonzero(clumps == label) for label in range(min(central.clumps, CLUMPS))]
    page = render(
        result,
        data=ingested,
        central=central,
        percolated=percolated,
        ranking=ranking,
        subjects=table.shortened(ranking.subjects),
        dropped=table.counted(ranking.reasons),
        plots=pictures,
        grids=grids,
        strips=_strips(pack, ranking.rows, best_size or ranking.main_size),
        clumps=[_strip(f"A clump of {len(rows):,}", pack, rows[: STRIP // 2]) for rows in members],
        entries=[
            entry
            for status in ("skipped", "duplicate")
            for entry in islice(pack.entries(status), FILES)
        ],
    )
    files.write_bytes(out / "report.html", page.encode())


def _strips(pack: Pack, order: Indices, cut: int) -> list[Strip]:
    dropped, half = order[cut:], STRIP // 2
    spread = dropped[np.linspace(0, len(dropped) - 1, min(len(dropped), STRIP)).astype(int)]
    return [
        _strip("The most central", pack, order[:STRIP]),
        _strip(f"The last ones kept, up to rank {cut:,}", pack, order[:cut][-half:]),
        _strip("The first ones dropped", pack, dropped[:half]),
        _strip(f"Evenly through the {len(dropped):,} dropped, to the very last", pack, spread),
    ]


def _strip(caption: str, pack: Pack, rows: Indices) -> Strip:
    def thumbnail(preview: bytes) -> bytes:
        picture = Image.open(io.BytesIO(preview))
        return png(np.asarray(ImageOps.pad(picture, (THUMBNAIL, THUMBNAIL), color="white")))

    pairs = zip(pack.column("path", rows), map(thumbnail, pack.previews(rows)), strict=True)
    return Strip(caption, list(pairs))
