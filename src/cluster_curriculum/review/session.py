"""What the marks and words come to, which is what `rank` would now keep."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.guidance.guide import Guide
from cluster_curriculum.guidance.marks import Marked
from cluster_curriculum.guidance.standing import Standing
from cluster_curriculum.report.table import reason_counts
from cluster_curriculum.review.ledger import Change, Ledger


class Words(NamedTuple):
    want: str | None = None
    avoid: str | None = None


@dataclass(frozen=True)
class Outcome:
    marked: Marked
    standing: Standing

    @cached_property
    def reasons(self) -> Indices:
        return self.standing.reasons

    @cached_property
    def scores(self) -> Floats:
        return self.standing.scores

    @cached_property
    def marks(self) -> dict[int, str]:
        words = ("keep", "drop", "only")
        return {row: word for word in words for row in getattr(self.marked, word)}


@dataclass
class Session:
    """One thread at a time may use it."""

    ledger: Ledger
    guide: Guide
    words: Words
    wish: Callable[[Words], tuple[Words, Standing]]
    """Gives the words in their tidy form, and the standing before marks that follows from them."""
    command: Callable[[Words], str]
    """The one that trains on what the page shows."""
    _latest: Outcome | None = None

    def outcome(self) -> Outcome:
        standing = self.guide.standing(marked := self.ledger.marked())
        if self._latest is None or self._latest.standing is not standing:
            self._latest = Outcome(marked, standing)
        return self._latest

    def mark(self, changes: Sequence[Change]) -> list[Change]:
        """Gives the changes that undo them."""
        return self.ledger.apply(changes, self.guide.standing)

    def say(self, words: Words) -> None:
        self.words, before = self.wish(words)
        self.guide.start_from(before)

    def state(self) -> dict[str, Any]:
        now = self.outcome()
        return {
            "total": len(now.reasons),
            "kept": int(np.count_nonzero(now.reasons == 0)),
            "reasons": list(reason_counts(now.reasons).items()),
            "marks": len(now.marks) + len(now.marked.groups),
            "file": str(self.ledger.file),
            "command": self.command(self.words),
            **self.words._asdict(),
        }
