"""What the ranking finds. Reading it back needs none of the libraries that found it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cluster_curriculum.arrays import Floats, Indices, Mask

CLUTTER, EVERYTHING = "clutter", "everything"


@dataclass(frozen=True)
class Screened:
    originals: Indices
    """For each image, the one that stands for it and its copies."""
    blank: Mask
    flood: Mask
    """Repeated so often that it is a placeholder, unless it shows what is wanted."""

    @cached_property
    def eligible(self) -> Indices:
        """One row for each distinct picture that is neither. There is at least one."""
        return np.unique(self.originals[~self.blank & ~self.flood])

    @property
    def clumps(self) -> Indices:
        """-1, or the label of the image's clump of copies. Clump 0 is the largest."""
        sizes = np.bincount(self.originals)
        places = np.argsort(np.argsort(-sizes, kind="stable"))
        return np.where(sizes > 1, places, -1)[self.originals]


class Name(NamedTuple):
    word: str
    field: str
    """What kind of thing that is, such as `animals`."""


@dataclass(frozen=True)
class Subjects:
    names: list[str]
    """The last is `CLUTTER`."""
    of: Indices
    """Each image's subject."""
    centrality: Floats
    """Not negative. Among several subjects, the image's percentile within its own."""
    belongs: Floats
    """The belief that it belongs to any subject."""
    related: Floats
    """The same, without the subjects that have nothing to do with most of the set."""
    closed_classes: list[int]
