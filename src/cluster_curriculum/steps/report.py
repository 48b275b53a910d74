"""Gathers what the report shows from a run folder."""

from pathlib import Path

import numpy as np
from PIL import Image

from cluster_curriculum import files
from cluster_curriculum.arrays import Indices
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.report import plots
from cluster_curriculum.report.page import Strip, render
from cluster_curriculum.report.pictures import png
from cluster_curriculum.report.verdict import ARMS
from cluster_curriculum.steps.folder import GRID, Record
from cluster_curriculum.steps.job import Job

STRIP = 32
THUMBNAIL = 64
CLUMPS = 5
FILES = 50
"""At most this many duplicates are listed, and as many skipped files."""


def write_report(job: Job, folder: Path, result: Record | None) -> None:
    """report.html and its two plots. Without a `result` they show the ranking alone."""
    packed, ranked, surveyed = (job.folder.get(s) for s in ("ingest", "rank", "plan/survey"))
    pack, order = Pack(packed.folder), np.load(ranked / "order.npy")
    best_size = result["best_size"] if result else None
    pictures = {
        "curve": plots.curve_png(
            files.read_numbers(ranked / "plot.csv"), surveyed["main_size"], result
        ),
        "percolation": plots.percolation_png(
            files.read_numbers(surveyed / "plot.csv"), surveyed["critical_radius"], best_size
        ),
    }
    for name, picture in pictures.items():
        files.write_bytes(folder / f"{name}.png", picture)
    clumps = np.load(job.folder.get("rank/centrality") / "clumps.npy")
    members = [np.flatnonzero(clumps == label) for label in range(min(ranked["clumps"], CLUMPS))]
    page = render(
        result,
        data=packed.record,
        ranking=ranked.record,
        survey=surveyed.record,
        plots=pictures,
        grids=_grids(job, result) if result else [],
        strips=_strips(pack, order, best_size or surveyed["main_size"]),
        clumps=[_strip(f"A clump of {len(rows):,}", pack, rows[: STRIP // 2]) for rows in members],
        entries=[
            entry
            for status in ("skipped", "duplicate")
            for entry in [entry for entry in pack.manifest if entry.status == status][:FILES]
        ],
    )
    files.write_bytes(folder / "report.html", page.encode())


def _grids(job: Job, result: Record) -> list[tuple[str, bool, bytes]]:
    stages = [
        (f"{row['size']:,} images", row["size"] == result["best_size"], row)
        for row in result["stages"]
    ]
    controls = [
        (f"Control: {ARMS[row['arm']]}", False, row)
        for row in result["controls"]
        if row["arm"] != "chosen" and row["seed"] == job.config.seed
    ]
    return [
        (caption, chosen, (job.folder.open(row["evaluation"]) / GRID).read_bytes())
        for caption, chosen, row in stages + controls
        if not row["diverged"]
    ]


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
    def thumbnail(row: int) -> bytes:
        return png(np.asarray(Image.fromarray(pack.images[row]).resize((THUMBNAIL, THUMBNAIL))))

    return Strip(caption, [(pack.paths[row], thumbnail(row)) for row in rows])
