"""ranking.csv, and its sums by subject and by reason."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.ranking.reasons import Reason
from cluster_curriculum.store import files

HEADER = ("path", "rank", "score", "subject", "kept", "reason")
SHOWN = 30
"""The most subjects that get a line of their own."""


class SubjectRow(NamedTuple):
    name: str
    images: int
    kept: int


def write(
    out: Path,
    column: Callable[[str, Indices], Iterable[str]],
    names: Sequence[str],
    scores: Floats,
    reasons: Indices,
    subjects: Indices,
) -> Path:
    order = np.argsort(-scores, kind="stable")
    cells, words = [files.text_cell(name) for name in names], {r: r.words for r in Reason}
    columns = (values[order].tolist() for values in (scores, subjects, reasons))
    rows = (
        (files.path_cell(path), place, score, cells[subject], int(not reason), words[reason])
        for place, (path, score, subject, reason) in enumerate(
            zip(column("path", order), *columns, strict=True), 1
        )
    )
    files.write_csv(out / "ranking.csv", HEADER, rows)
    return out / "ranking.csv"


def after_choice(reasons: Indices, chosen: Indices) -> Indices:
    """The reasons once the rows of `chosen` are the subset."""
    reasons = np.where(reasons == 0, Reason.BEYOND_THE_CHOSEN_SUBSET, reasons)
    reasons[chosen] = Reason.NONE
    return reasons


def subject_rows(names: Sequence[str], subjects: Indices, reasons: Indices) -> list[SubjectRow]:
    sums = (np.bincount(rows, minlength=len(names)) for rows in (subjects, subjects[reasons == 0]))
    return [SubjectRow(*row) for row in zip(names, *(one.tolist() for one in sums), strict=True)]


def reason_counts(reasons: Indices) -> dict[str, int]:
    """The commonest first."""
    counts = np.bincount(reasons[reasons > 0])
    order = np.argsort(-counts, kind="stable").tolist()
    return {Reason(code).words: int(counts[code]) for code in order if counts[code]}


def evenly(rows: Indices, count: int) -> Indices:
    """At most `count` of them, from the first to the last."""
    return rows[np.linspace(0, len(rows) - 1, min(len(rows), count)).astype(int)]


def counted(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {words}" for words, count in counts.items())


def lines(subjects: Sequence[SubjectRow], reasons: Mapping[str, int]) -> Iterator[str]:
    """What a terminal shows."""
    rows = shortened(subjects)
    width = max(len(name) for name in ("Subject", *(row.name for row in rows)))
    yield f"{'Subject':{width}} {'Images':>9} {'Kept':>9}"
    yield from (f"{name:{width}} {images:9,} {kept:9,}" for name, images, kept in rows)
    yield totals(rows, reasons)


def totals(subjects: Sequence[SubjectRow], reasons: Mapping[str, int]) -> str:
    kept, total = sum(row.kept for row in subjects), sum(row.images for row in subjects)
    return f"Kept {kept:,} of {total:,} images." + f" Dropped: {counted(reasons)}." * bool(reasons)


def shortened(subjects: Sequence[SubjectRow]) -> list[SubjectRow]:
    rows = [row for row in subjects if row.images]
    if len(rest := rows[SHOWN:]) < 2:
        return rows
    sums = sum(row.images for row in rest), sum(row.kept for row in rest)
    return [*rows[:SHOWN], SubjectRow(f"{len(rest):,} more", *sums)]
