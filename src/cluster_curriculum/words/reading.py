"""From CLIP's view of a few images to names for groups, and to a verdict on a user's words."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.ranking.graph import unit_length
from cluster_curriculum.ranking.records import Name
from cluster_curriculum.words.vocabulary import vocabulary

RIVALS = 10
"""A phrase is measured against the mean of so many nouns that fit the image best."""
FEWEST = 8
"""Every group has so many of its images seen."""


def choose(groups: Sequence[Indices], count: int) -> list[Indices]:
    """About `count` images to see, with small groups given more than their share."""
    weights = np.sqrt([len(group) for group in groups])
    quotas = np.maximum(np.round(count * weights / weights.sum()).astype(int), FEWEST)
    return [group[:quota] for group, quota in zip(groups, quotas, strict=True)]


def phrases(words: str) -> list[str]:
    """The alternatives in "cats, dogs or horses"."""
    return [part.strip() for part in re.split(r"[,;]|\bor\b", words) if part.strip()]


@dataclass(frozen=True)
class Reader:
    see: Callable[[Indices], Floats]
    read: Callable[[Sequence[str]], Floats]
    """CLIP's features of these rows, and of these texts."""

    @cached_property
    def _nouns(self) -> Floats:
        return unit_length(self.read([f"a photo of a {name.word}" for name in vocabulary()]))

    def names(self, groups: Sequence[Indices]) -> list[Name]:
        seen = unit_length(self.see(np.concatenate(groups)))
        parts = np.split(seen, np.cumsum([len(group) for group in groups])[:-1])
        return [vocabulary()[int(np.argmax(self._nouns @ part.mean(axis=0)))] for part in parts]

    def margins(self, rows: Indices, phrase: str) -> Floats:
        """By how much the phrase fits each image better than its rivals do, in CLIP's logits."""
        forms = dict.fromkeys([phrase, phrase.removesuffix("s")])
        texts = [f"a photo of {article}{form}" for form in forms for article in ("", "a ")]
        seen = unit_length(self.see(rows))
        rivals = np.sort(seen @ self._nouns.T)[:, -RIVALS:].mean(axis=1)
        return 100 * ((seen @ unit_length(self.read(texts)).T).max(axis=1) - rivals)
