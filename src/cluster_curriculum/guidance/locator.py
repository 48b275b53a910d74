"""From the names in a marks file to the rows of the images, and to folders and subjects."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from cluster_curriculum.guidance.marks import WORDS, Mark, Marked, refuse, tidy


@dataclass(frozen=True)
class Locator:
    rows: Mapping[str, int]
    """The row of every path, duplicates included."""
    retired: Container[str] = ()
    """The tidy paths of images that have left the data. Their marks are passed over."""
    is_group: Callable[[str], bool] = lambda _: False
    """Whether a name is that of a folder or a class."""

    def candidates(self, mark: Mark) -> set[int]:
        """The rows that a mark could mean: just one, unless it is unknown or ambiguous."""
        for path in (mark.spelling, mark.path):
            if path in self.rows:
                return {self.rows[path]}
        return self._untidy.get(mark.path, set())

    def locate(self, marks: Iterable[Mark]) -> Marked:
        first: dict[int, Mark] = {}
        groups: dict[str, Mark] = {}
        problems = []
        for mark in marks:
            where = f"line {mark.line}: {mark.path!r}"
            match list(self.candidates(mark)):
                case [row] if mark.only and first.get(row, mark).keep:
                    first[row] = mark
                case [row] if (earlier := first.setdefault(row, mark)).keep != mark.keep:
                    problems.append(
                        f"{where} is marked {WORDS[mark.keep]}, but line {earlier.line} marks "
                        f"the same image ({earlier.path!r}) {WORDS[earlier.keep]}"
                    )
                case [] if self.names_a_group(mark):
                    earlier = groups.setdefault(name := mark.path.rstrip("/"), mark)
                    if earlier.keep != mark.keep:
                        problems.append(f"{where} is marked otherwise on line {earlier.line}")
                    elif mark.only:
                        groups[name] = mark
                case [] if mark.path not in self.retired:
                    problems.append(f"{where} is not among the images; see manifest.csv for paths")
                case [_, _, *_]:
                    problems.append(f"{where} fits several images; copy its path from manifest.csv")
        refuse("the marks file", problems)
        return Marked(
            keep=sorted(row for row, mark in first.items() if mark.keep),
            drop=sorted(row for row, mark in first.items() if not mark.keep),
            only=sorted(row for row, mark in first.items() if mark.only),
            groups={name: mark.word for name, mark in groups.items()},
        )

    def names_a_group(self, mark: Mark) -> bool:
        """A bare word may be a subject, which only the ranking can tell."""
        bare = not {".", "/"} & set(mark.path) and mark.path not in self.retired
        return bare or self.is_group(mark.path.rstrip("/"))

    @cached_property
    def _untidy(self) -> Mapping[str, set[int]]:
        """The rows of the files whose own names are not tidy, by tidy name."""
        found = defaultdict(set)
        for path in self.rows:
            if (name := tidy(path)) != path:
                found[name].add(self.rows[path])
        return found
