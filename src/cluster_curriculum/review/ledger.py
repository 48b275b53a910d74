"""Changes to the marks file, which is the only record of the marks."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import BaseModel, Field

from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance.locator import Locator
from cluster_curriculum.guidance.marks import Mark, Marked, Sheet, Word, tidy


class Change(BaseModel, strict=True):
    name: str = Field(min_length=1)
    """An image's path, a folder or a subject. A row's number would not outlive the ranking."""
    mark: Word | None
    was: Word | Literal["any"] | None = "any"
    """It is passed over unless this is the present mark, so an undo spares what came since."""


class RefusedError(UserError):
    """The change itself is at fault, so it is no use to send it again."""


@dataclass(frozen=True)
class Ledger:
    """It reads the file anew each time, so that edits from elsewhere are never lost."""

    file: Path
    locator: Locator

    def marks(self) -> list[Mark]:
        return self._sheet().marks()

    def marked(self) -> Marked:
        return self.locator.locate(self.marks())

    def apply(self, changes: Sequence[Change], check: Callable[[Marked], object]) -> list[Change]:
        """All of them, or none if `check` raises. Gives the changes that undo them."""
        real = self.file.resolve()
        try:
            with FileLock(real.with_name(f".{real.name}.lock")):
                sheet, undo = self._edited(changes)
                try:
                    check(self.locator.locate(sheet.marks()))
                except UserError as error:
                    check(self.marked())  # A fault that was there already is the user's to correct.
                    raise RefusedError(f"Not saved. {error}") from error
                if undo:
                    sheet.save()
        except OSError as error:
            raise UserError(f"Not saved: cannot write {self.file} ({error.strerror}).") from error
        return undo

    def target(self, mark: Mark) -> int | str:
        """An image's row, or the one spelling of a folder or a subject."""
        if len(rows := self.locator.candidates(mark)) == 1:
            return rows.pop()
        name = mark.path.rstrip("/")
        return name if self.locator.is_group(name) else name.casefold()

    def _edited(self, changes: Sequence[Change]) -> tuple[Sheet, list[Change]]:
        """Every line that names the same thing is changed, or one is added."""
        sheet, present = self._sheet(), defaultdict(list)
        self.locator.locate(marks := sheet.marks())
        for mark in marks:
            present[self.target(mark)].append(mark)
        changed: dict[int, str | None] = {}
        added, undo = [], []
        named = {self.target(Mark(tidy(one.name), True, 0, one.name)): one for one in changes}
        for target, change in named.items():
            own = present[target]
            before = max((mark.word for mark in own), default=None)
            if before != change.mark and change.was in ("any", before):
                changed |= {mark.line: change.mark for mark in own}
                added += [(change.name, change.mark)] if change.mark and not own else []
                undo.append(Change(name=change.name, mark=before, was=change.mark))
        return sheet.changed(changed).added(added), undo

    def _sheet(self) -> Sheet:
        return Sheet.read(self.file) if self.file.exists() else Sheet.blank(self.file)
