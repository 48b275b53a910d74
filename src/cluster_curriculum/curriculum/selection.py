"""Which stage wins."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

MAX_COPIED = 0.2


@dataclass(frozen=True)
class Scores:
    """How one model did. All but `size` are None when its training diverged."""

    size: int
    score: float | None = None
    """The distance to the configured reference: by default the model's own curriculum."""
    common_score: float | None = None
    """The distance to the reference that all models share: the clean set, or the kept images."""
    precision: float | None = None
    recall: float | None = None
    """Both against the common reference."""
    copied: float | None = None
    """The share of samples that copy a training image."""

    @property
    def left_out(self) -> str | None:
        if self.score is None:
            return "diverged"
        return "memorised" if (self.copied or 0) > MAX_COPIED else None


def merit(stage: Scores, guarded: bool, main_size: int) -> float:
    """What selection minimises.

    A stage's own curriculum is a biased judge: it cannot see the variety that a small subset gave
    up. The kept images can, but may hold junk too, so up to the cut the guarded rule gives each an
    equal say. Beyond it a curriculum holds junk, and drawing that well is no merit.
    """
    if stage.left_out or stage.score is None or stage.common_score is None:
        return math.inf
    if not guarded:
        return stage.score
    return stage.common_score if stage.size > main_size else (stage.score + stage.common_score) / 2


def choose(stages: Sequence[Scores], guarded: bool, main_size: int) -> Scores | None:
    """The best stage that is not left out."""
    best = min(stages, key=lambda stage: merit(stage, guarded, main_size))
    return None if best.left_out else best
