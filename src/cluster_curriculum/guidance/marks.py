"""The marks file, as people and spreadsheets save it."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, Self

from cluster_curriculum.errors import UserError
from cluster_curriculum.store import files

HEADER = ("path", "mark")
Word = Literal["keep", "drop", "only"]
WORDS: dict[bool, Word] = {True: "keep", False: "drop"}
SHOWN = 10
"""The most lines that one message names."""
STRAY_MARK = re.compile(r"(^|[,;|\s])(keep|drop|only)$")


@dataclass(frozen=True)
class Mark:
    path: str
    """Tidy."""
    keep: bool
    line: int
    spelling: str = field(default="", compare=False, repr=False)
    """The path as it was typed, which tells apart files whose tidy names are the same."""
    only: bool = False
    """A keep which also says that nothing else is wanted."""

    @property
    def word(self) -> Word:
        return "only" if self.only else WORDS[self.keep]


@dataclass(frozen=True)
class Marked:
    """The rows of the kept and of the dropped images, each in ascending order."""

    keep: list[int] = field(default_factory=list)
    drop: list[int] = field(default_factory=list)
    only: list[int] = field(default_factory=list)
    """Those of `keep` that are marked `only`."""
    groups: dict[str, str] = field(default_factory=dict)
    """The mark on each folder or subject."""

    @property
    def digest(self) -> str:
        return files.fingerprint(self.keep, self.drop, self.only, self.groups)


@dataclass(frozen=True)
class Sheet:
    """Every cell of a marks file, so that an edit keeps titles, notes and extra columns."""

    file: Path
    records: dict[int, list[str]]
    """Cells by the line on which their record starts."""
    header_line: int = 1
    delimiter: str = ","
    encoding: str = "utf-8"

    @classmethod
    def read(cls, file: Path) -> Self:
        try:
            content = file.read_bytes()
            text = content.decode("utf-8-sig")
        except OSError as error:
            raise UserError(f"Cannot read the marks file {file}: {error.strerror}.") from error
        except UnicodeDecodeError as error:
            raise UserError(f"{file} is not UTF-8 text. Save it as 'CSV UTF-8'.") from error
        # Without its byte-order mark, Excel would garble the file when it next opens it.
        encoding = "utf-8-sig" if content.startswith(codecs.BOM_UTF8) else "utf-8"
        for delimiter in ",;\t|":
            for line, cells in _records(text, delimiter, file, strict=False):
                if set(HEADER) <= set(map(_word, cells)):
                    # Strict, or one unclosed quote would swallow every mark below it.
                    records = dict(_records(text, delimiter, file, strict=True))
                    return cls(file, records, line, delimiter, encoding)
        raise UserError(f"{file} has no header row. Put the line 'path,mark' above the marks.")

    @classmethod
    def blank(cls, file: Path) -> Self:
        return cls(file, {1: list(HEADER)})

    @cached_property
    def _columns(self) -> list[int]:
        names = [_word(cell) for cell in self.records[self.header_line]]
        if any(names.count(name) > 1 for name in HEADER):
            raise UserError(
                f"{self.file}, line {self.header_line}: keep one 'path' and one 'mark' column."
            )
        return [names.index(name) for name in HEADER]

    def marks(self) -> list[Mark]:
        """A row with an empty mark cell is an image that is not marked yet."""
        marks, problems = [], []
        for line, cells in self.records.items():
            path, cell = (cells[at] if at < len(cells) else "" for at in self._columns)
            word = _word(cell)
            if line <= self.header_line or (_word(path), word) == HEADER:
                continue
            if not word:
                if any(STRAY_MARK.search(_word(other)) for other in cells[: self._columns[1] + 2]):
                    problems.append(f"line {line}: put the mark of {path!r} in the mark column")
            elif word not in (*WORDS.values(), "only"):
                problems.append(f"line {line}: the mark {cell!r} must be keep, drop or only")
            elif not path.strip():
                problems.append(f"line {line}: the mark {cell!r} has no path")
            else:
                spelling = path.removeprefix("./")
                marks.append(Mark(tidy(path), word != "drop", line, spelling, word == "only"))
        refuse(str(self.file), problems)
        return marks

    def added(self, marks: Iterable[tuple[str, str]]) -> Self:
        """With a new row at the end for each (path, word)."""
        records = dict(self.records)
        for line, (path, word) in enumerate(marks, max(records) + 1):
            cells = dict(zip(self._columns, (files.path_cell(path), word), strict=True))
            records[line] = [cells.get(at, "") for at in range(len(records[self.header_line]))]
        return replace(self, records=records)

    def changed(self, words: Mapping[int, str | None]) -> Self:
        """With the marks on these lines changed. A cleared row stays if it holds anything else."""
        records = dict(self.records)
        for line, word in words.items():
            records[line] = cells = list(records[line])
            cells[self._columns[1]] = word or ""
            if sum(map(bool, cells)) == 1:
                del records[line]
        return replace(self, records=records)

    def save(self) -> None:
        text = io.StringIO()
        csv.writer(text, delimiter=self.delimiter).writerows(self.records.values())
        files.write_bytes(self.file.resolve(), text.getvalue().encode(self.encoding))


def read_marks(file: Path) -> list[Mark]:
    return Sheet.read(file).marks()


def write_marks(file: Path, marks: Iterable[tuple[str, str]]) -> None:
    Sheet.blank(file).added(marks).save()


def tidy(path: str) -> str:
    """The one spelling of a path: forward slashes, no leading ./, composed accents."""
    return unicodedata.normalize("NFC", path.strip().replace("\\", "/").removeprefix("./"))


def refuse(what: str, problems: Sequence[str]) -> None:
    if problems:
        more = [f"and {len(problems) - SHOWN:,} more"] * (len(problems) > SHOWN)
        lines = [f"Correct or delete these lines of {what}:", *problems[:SHOWN], *more]
        raise UserError("\n  ".join(lines))


def _records(
    text: str, delimiter: str, file: Path, strict: bool
) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise UserError(
            f"{file}, line {line}: not valid CSV ({error}). Check its quotes."
        ) from error


def _word(cell: str) -> str:
    return cell.strip().strip('"').casefold()
