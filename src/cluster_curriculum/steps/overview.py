"""The report of a folder that has only been ranked, and the page that both reports share."""

import shlex
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from cluster_curriculum.arrays import Indices
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.report import gallery, plots, table
from cluster_curriculum.report.page import render
from cluster_curriculum.report.pictures import jpeg
from cluster_curriculum.report.summary import Summary
from cluster_curriculum.settings.options import options
from cluster_curriculum.settings.reading import flat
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

FILES = 50
"""At most this many duplicates are listed, and as many skipped files."""
GRIDS, GRID_SIDE = 9, 768
EXAMPLES, EXAMPLE_SIDE = 6, 64
"""Of each subject."""

Grid = tuple[str, bool, Path]
"""A model's caption, whether it is the chosen one, and its samples."""


def overview(
    ingested: Ingested,
    central: Central,
    percolated: Percolated,
    ranking: Ranking,
    settings: Config,
    work: Workspace,
) -> Report:
    write_page(ingested, central, percolated, ranking, settings, None, [], work.out)
    return Report(folder=work.out, ranking=ranking.content)


def write_page(
    ingested: Ingested,
    central: Central,
    percolated: Percolated,
    ranking: Ranking,
    settings: Config,
    result: Summary | None,
    grids: list[Grid],
    out: Path,
) -> None:
    """The first of the `grids` are shown, if there are many."""
    pack, best_size = ingested.pack, result.best_size if result else None
    centrality, curves = (files.read_numbers(step / "plot.csv") for step in (ranking, percolated))
    pictures = {
        "curve": plots.curve_png(centrality, ranking.main_size, result),
        "percolation": plots.percolation_png(curves, percolated.critical_radius, best_size),
    }
    for name, picture in pictures.items():
        files.write_bytes(out / f"{name}.png", picture)
    order, reasons = ranking.rows, np.load(ranking / "reasons.npy")
    chosen = order[: best_size or ranking.main_size]
    page = render(
        "report.html",
        result,
        title="/".join(Path(ingested.origin).parts[-2:]),
        date=f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC",
        images=shlex.quote(ingested.origin),
        options=shlex.join(options(settings.recipe)),
        settings=flat(settings.recipe),
        data=ingested,
        central=central,
        percolated=percolated,
        ranking=ranking,
        has_marks=(ranking / "marks.csv").exists(),
        size=len(chosen),
        counts=table.totals(ranking.subjects, ranking.reasons),
        subjects=list(_subjects(pack, ranking, reasons)),
        dropped=list(gallery.dropped(pack, order, table.after_choice(reasons, chosen))),
        kept=gallery.kept(pack, chosen),
        plots=pictures,
        grids=[(*about, jpeg(path.read_bytes(), GRID_SIDE)) for *about, path in grids[:GRIDS]],
        hidden_grids=len(grids[GRIDS:]),
        entries=[
            entry
            for status in ("skipped", "duplicate")
            for entry in islice(pack.entries(status), FILES)
        ],
    )
    files.write_bytes(out / "report.html", page.encode())


def _subjects(pack: Pack, ranking: Ranking, reasons: Indices) -> Iterator[tuple[Any, ...]]:
    """The lines that a terminal shows, each with its reasons and a few pictures."""
    shown = table.shortened(ranking.subjects)
    lines = np.cumsum([row.images > 0 for row in ranking.subjects]).clip(1, len(shown)) - 1
    line_of = lines[np.load(ranking / "subjects.npy")]
    for line, row in enumerate(shown):
        rows = np.flatnonzero(line_of == line)
        examples = gallery.pictures(pack, rows[:EXAMPLES], EXAMPLE_SIDE)
        yield row, table.reason_counts(reasons[rows]), examples
