"""The lists that the page shows: images, subjects, folders, marks and the map."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, Field, NonNegativeInt

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.ranking.classes import members
from cluster_curriculum.ranking.reasons import Reason
from cluster_curriculum.report.table import evenly, reason_counts
from cluster_curriculum.review import layout
from cluster_curriculum.review.album import Album
from cluster_curriculum.review.session import Outcome, Session

MOST = 5000
"""The longest list, and so the largest selection."""
SUGGESTIONS = 12
PICTURES = 8
"""Of a subject or a folder."""
ALIKE = (24, 240)
"""The fewest and the most like an image. Between those, all that are as alike as neighbours."""
REASONS = {reason.words: reason for reason in Reason}

Json = dict[str, Any]


class Query(BaseModel):
    show: str = "all"
    """`all`, `kept`, `out`, `cut`, `suggested`, or a reason's words."""
    subject: str = ""
    folder: str = ""
    search: str = ""
    like: NonNegativeInt | None = None
    start: NonNegativeInt | None = None
    count: Annotated[int, Field(ge=1, le=MOST)] = 60


@dataclass(frozen=True)
class Views:
    session: Session
    album: Album

    def images(self, query: Query) -> Json:
        """`cut` is how many of the listed images come before the cut, if they are in that order."""
        now, start, cut = self.session.outcome(), query.start or 0, None
        if query.show == "suggested":
            rows = self.session.guide.suggest(now.marked, SUGGESTIONS)
            return {"total": len(rows), "start": 0, "tiles": self.tiles(rows, now)}
        if query.like is not None:
            likeness = self.session.guide.likeness
            scores = likeness.closest(np.array([query.like]))
            close = np.count_nonzero(scores >= likeness.usual)
            rows = page(scores, 0, int(np.clip(close, *ALIKE)))
        else:
            rows, scores = self._filtered(query, now), now.scores
            kept = int(np.count_nonzero(now.reasons[rows] == 0))
            if query.show == "cut" and query.start is None:
                start = max(kept - query.count // 2, 0)
            cut = kept - start if 0 < kept < len(rows) else None
        shown = rows[page(scores[rows], start, query.count)]
        return {"total": len(rows), "start": start, "cut": cut, "tiles": self.tiles(shown, now)}

    def tiles(self, rows: Iterable[int], now: Outcome) -> list[Json]:
        pack, standing = self.album.pack, now.standing
        return [
            {
                "row": row,
                "name": pack.paths[row],
                "subject": standing.names[standing.subjects[row]],
                "reason": Reason(now.reasons[row]).words,
                "mark": now.marks.get(row),
            }
            for row in map(int, rows)
        ]

    def details(self, row: int) -> Json:
        pack = self.album.pack
        size = [int(pack.table[side][row]) for side in ("width", "height")]
        return {"caption": pack.describe(row).caption, "size": size}

    def subjects(self, query: Query) -> Json:
        found = self._subjects
        names = [name for name in found if query.search.casefold() in name.casefold()]
        return self._groups(len(names), {name: found[name] for name in names[: query.count]})

    def folders(self, query: Query) -> Json:
        names = [name for name in self.album.folders if query.search.casefold() in name.casefold()]
        return self._groups(len(names), {n: self.album.under(n) for n in names[: query.count]})

    def marks(self, query: Query) -> Json:
        """The latest first."""
        ledger = self.session.ledger
        marks = [mark for mark in ledger.marks() if query.search.casefold() in mark.path.casefold()]
        listed = [
            {"name": mark.spelling, "mark": mark.word, "row": row if isinstance(row, int) else None}
            for mark in marks[::-1][: query.count]
            for row in [ledger.target(mark)]
        ]
        return {"total": len(marks), "marks": listed}

    def map(self, _: Query) -> Json:
        rows, cells = self._map
        tiles = self.tiles(rows, self.session.outcome())
        placed = [tile | {"cell": cell} for tile, cell in zip(tiles, cells.tolist(), strict=True)]
        return {"columns": layout.COLUMNS, "tiles": placed}

    def _filtered(self, query: Query, now: Outcome) -> Indices:
        inside = np.ones(len(now.reasons), bool)
        if query.show in ("kept", "out"):
            inside &= (now.reasons == 0) == (query.show == "kept")
        elif query.show == "cut":  # Defects are no close calls.
            inside &= now.standing.defects == 0
        elif query.show in REASONS:
            inside &= now.reasons == REASONS[query.show]
        if query.search:
            inside &= self.album.matching(query.search)
        if query.subject:
            rows = self._subjects.get(query.subject, np.empty(0, int))
        else:
            rows = self.album.under(query.folder) if query.folder else np.arange(len(inside))
        return rows[inside[rows]]

    def _groups(self, total: int, groups: dict[str, Indices]) -> Json:
        now = self.session.outcome()
        marks = now.marked.groups
        loosely = {name.casefold(): word for name, word in marks.items()}
        cards = [
            {
                "name": name,
                "images": len(rows),
                "kept": len(kept),
                "reasons": list(reason_counts(now.reasons[rows]).items()),
                "mark": marks.get(name) or loosely.get(name.casefold()),
                "pictures": evenly(kept if len(kept) else rows, PICTURES).tolist(),
            }
            for name, rows in groups.items()
            for kept in [rows[now.reasons[rows] == 0]]
        ]
        return {"total": total, "groups": cards}

    @cached_property
    def _subjects(self) -> dict[str, Indices]:
        """Neither marks nor words move an image to another subject."""
        standing = self.session.outcome().standing
        pairs = zip(standing.names, members(standing.subjects), strict=False)
        return {name: rows for name, rows in pairs if len(rows)}

    @cached_property
    def _map(self) -> tuple[Indices, Indices]:
        """Rows are in the order of their digests, so the first ones are a random sample."""
        rows = np.arange(min(len(self.album.pack), layout.PLACED))
        return rows, layout.cells(self.session.guide.likeness.at(rows))


def page(scores: Floats, start: int, count: int) -> Indices:
    """A part of `np.argsort(-scores, kind="stable")`, without sorting a million for it."""
    if start >= len(falling := -scores):
        return np.empty(0, int)
    ends = [start, min(start + count, len(falling)) - 1]
    first, last = np.partition(falling, ends)[ends]
    rows = np.flatnonzero((first <= falling) & (falling <= last))
    tied_before = start - np.count_nonzero(falling < first)
    return rows[np.argsort(falling[rows], kind="stable")][tied_before:][:count]
