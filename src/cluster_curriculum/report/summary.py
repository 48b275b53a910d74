"""result.json."""

from typing import Any

from pydantic import BaseModel, Field

from cluster_curriculum.curriculum.selection import SubjectScores
from cluster_curriculum.errors import UserError
from cluster_curriculum.store import files


class ModelRow(BaseModel):
    """One model. Its scores are those of `Scores`."""

    size: int
    kimg: float
    seconds: float
    diverged: str | None
    weights: str | None
    score: float | None
    common_score: float | None
    precision: float | None
    recall: float | None
    copied: float | None
    contrast: float | None = None
    subjects: list[SubjectScores] = Field([])
    left_out: str | None = None
    model: str
    evaluation: str
    """The names of two outputs in the run folder."""


class ControlRow(ModelRow):
    arm: str
    seed: int


class DataVersion(BaseModel):
    origin: str
    version: str
    digest: str
    images: int
    duplicates: int
    skipped: int


class Summary(BaseModel):
    format_version: int = files.FORMAT_VERSION
    metric: str
    reference: DataVersion | str
    rule: str
    critical_size: int
    main_size: int
    best_size: int | None
    noise: float | None = None
    too_short: bool = False
    stages: list[ModelRow]
    controls: list[ControlRow]
    data: DataVersion
    ranking: dict[str, Any]
    settings: dict[str, Any]

    @property
    def best(self) -> ModelRow | None:
        return next((row for row in self.stages if row.size == self.best_size), None)

    def stage(self, size: int | None) -> ModelRow:
        """The stage of `size` images, or else the best."""
        stages, wanted = {row.size: row for row in self.stages}, size or self.best_size
        if wanted not in stages:
            problem = "No stage was chosen" if wanted is None else f"No stage has {wanted} images"
            raise UserError(f"{problem}. --size takes one of {', '.join(map(str, stages))}.")
        return stages[wanted]

    @property
    def has_clean_set(self) -> bool:
        return not isinstance(self.reference, str)
