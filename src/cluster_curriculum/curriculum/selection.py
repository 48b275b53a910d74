"""Which stage wins."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median

MAX_COPIED = 0.2
LOST = 0.25
"""A subject is lost if it gets under this part of its share of the samples."""


@dataclass(frozen=True)
class SubjectScores:
    """A sample belongs to the subject of the kept image that is nearest to it."""

    name: str
    share: float
    """Of the kept images."""
    drawn: float
    """Of the samples."""
    recall: float
    score: float | None
    """The distance between its images and its samples."""

    @property
    def lost(self) -> bool:
        return self.drawn < LOST * self.share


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
    contrast: float | None = None
    """The distance between the curriculum's real images and the kept ones."""
    subjects: list[SubjectScores] = field(default_factory=list)

    @property
    def left_out(self) -> str | None:
        if self.score is None:
            return "diverged"
        return "memorised" if (self.copied or 0) > MAX_COPIED else None


@dataclass(frozen=True)
class Choice:
    best: Scores | None
    noise: float | None = None
    """The least difference in merit that counts."""
    too_short: bool = False
    """Whether all the subsets differ from the cut by less than that."""


@dataclass(frozen=True)
class Rule:
    cut: int
    guarded: bool
    own_reference: bool
    beyond_cut: bool
    """Whether a stage beyond the cut may win."""
    least_noise: float
    """As a share of the cut's merit."""

    def merit(self, stage: Scores) -> float:
        """What selection minimises.

        A stage's own curriculum is a biased judge: it cannot see the variety that a small subset
        gave up. The kept images can, but may hold junk too, so each gets an equal say.
        """
        if stage.left_out or stage.score is None or stage.common_score is None:
            return math.inf
        if self.guarded and self.own_reference:
            return (stage.score + stage.common_score) / 2
        return stage.score

    def choose(self, stages: Sequence[Scores]) -> Choice:
        """The stage nearest to the cut among those that are within the noise of the best."""
        sound = [stage for stage in stages if not stage.left_out]
        allowed = [stage for stage in sound if self.beyond_cut or stage.size <= self.cut]
        if not (allowed := allowed or sound[:1] * (stages[0].size > self.cut)):
            return Choice(None)
        if not self.guarded:
            return Choice(min(allowed, key=self.merit))
        nearest, *others = sorted(allowed, key=lambda s: (abs(s.size - self.cut), -s.size))
        noise = max(self.least_noise * abs(self.merit(nearest)), self._roughness(sound))
        distinct = [stage for stage in others if (stage.contrast or 0) > noise]
        enough = min(map(self.merit, [nearest, *distinct])) + noise
        best = next(stage for stage in [nearest, *distinct] if self.merit(stage) <= enough)
        return Choice(best, noise, too_short=bool(others) and not distinct)

    def _roughness(self, stages: Sequence[Scores]) -> float:
        """Twice the usual distance of a merit from the line between its neighbours'.

        A median of three or more passes over the one bend where junk begins.
        """
        points, off = [(stage.size, self.merit(stage)) for stage in stages], []
        for (left, a), (at, b), (right, c) in zip(points, points[1:], points[2:], strict=False):
            off.append(abs(b - a - (c - a) * (at - left) / (right - left)))
        return 2 * median(off) if len(off) >= 3 else 0
