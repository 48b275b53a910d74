"""What the review page shows and changes. The marks file is the only record of the marks."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance.guide import Guide
from cluster_curriculum.guidance.locator import Locator
from cluster_curriculum.guidance.marks import WORDS, Marked, Sheet

PAGE = 60
SUGGESTIONS = 12


@dataclass(frozen=True)
class Tile:
    row: int
    path: str
    rank: int
    """1 for the best image."""
    mark: str | None


@dataclass(frozen=True)
class View:
    """One page of the ranking, and all that is shown around it."""

    total: int
    cut: int
    start: int
    page_size: int
    kept: int
    dropped: int
    can_undo: bool
    ranking: list[Tile]
    suggestions: list[Tile]


@dataclass(frozen=True)
class Standings:
    """The order of `np.argsort(-scores, kind="stable")`, without sorting a million for a page."""

    marked: Marked
    scores: Floats
    suggestions: Indices

    def rows(self, start: int, count: int) -> Indices:
        falling = -self.scores
        ends = [start, min(start + count, len(falling)) - 1]
        first, last = np.partition(falling, ends)[ends]
        rows = np.flatnonzero((first <= falling) & (falling <= last))
        tied_before = start - np.count_nonzero(falling < first)
        return rows[np.argsort(falling[rows], kind="stable")][tied_before:][:count]

    def rank(self, row: int) -> int:
        score = self.scores[row]
        ahead = np.count_nonzero(self.scores[:row] >= score)
        return int(1 + ahead + np.count_nonzero(self.scores[row:] > score))


class Session:
    """Reads the marks file anew for every request, so that edits from elsewhere are never lost."""

    def __init__(self, paths: Sequence[str], locator: Locator, guide: Guide, file: Path) -> None:
        self.file = file
        self._paths = paths
        self._locator = locator
        self._guide = guide
        self._lock = threading.Lock()
        self._history: list[tuple[int, bool | None]] = []
        self._ranking = self._rank(self._marked())

    def view(self, start: int) -> View:
        """The page that starts at position `start`, counted from 0."""
        with self._lock:
            if (marked := self._marked()) != self._ranking.marked:
                self._ranking = self._rank(marked)
            ranking = self._ranking
        words = dict.fromkeys(marked.keep, WORDS[True]) | dict.fromkeys(marked.drop, WORDS[False])

        def tile(row: int, rank: int) -> Tile:
            return Tile(int(row), self._paths[row], rank, words.get(row))

        total = len(self._paths)
        start = max(0, min(start, total - PAGE))
        return View(
            total=total,
            cut=int(np.count_nonzero(ranking.scores > 0)),
            start=start,
            page_size=PAGE,
            kept=len(marked.keep),
            dropped=len(marked.drop),
            can_undo=bool(self._history),
            ranking=[
                tile(row, rank) for rank, row in enumerate(ranking.rows(start, PAGE), start + 1)
            ],
            suggestions=[tile(row, ranking.rank(row)) for row in ranking.suggestions],
        )

    def separation(self) -> float | None:
        return self._guide.separation(self._marked())

    def mark(self, row: int, keep: bool | None) -> None:
        """Keep an image, drop it, or with None clear its mark."""
        with self._lock:
            if (before := self._store(row, keep)) != keep:
                self._history.append((row, before))

    def undo(self) -> None:
        with self._lock:
            if self._history:
                self._store(*self._history[-1])
                self._history.pop()

    def _store(self, row: int, keep: bool | None) -> bool | None:
        """Change every line that names the image, or add one. Returns the mark that it had."""
        sheet = self._sheet()
        marks = sheet.marks()
        self._locator.locate(marks)  # a file with faults is left for the user to correct
        own = [mark for mark in marks if self._locator.candidates(mark) == {row}]
        before = own[0].keep if own else None
        if before == keep:
            return before
        if own:
            sheet = sheet.changed([mark.line for mark in own], keep)
        else:
            sheet = sheet.added([(self._paths[row], bool(keep))])
        try:
            sheet.save()
        except OSError as error:
            raise UserError(f"Not saved: cannot write {self.file} ({error.strerror}).") from error
        return before

    def _sheet(self) -> Sheet:
        return Sheet.read(self.file) if self.file.exists() else Sheet.blank(self.file)

    def _marked(self) -> Marked:
        return self._locator.locate(self._sheet().marks())

    def _rank(self, marked: Marked) -> Standings:
        return Standings(
            marked, self._guide.standing(marked).scores, self._guide.suggest(marked, SUGGESTIONS)
        )
