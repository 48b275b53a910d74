"""One ranked mix, beside its truth."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from cluster_curriculum.arrays import Floats, Mask
from cluster_curriculum.drivers import local
from cluster_curriculum.drivers.job import Job
from cluster_curriculum.guidance.guide import Guide
from cluster_curriculum.ranking.likeness import Likeness
from cluster_curriculum.settings.schema import Config, GuidanceConfig
from findings.truth import read_rows, read_want

CLASS = 30
"""Smaller classes are not judged alone."""


@dataclass(frozen=True)
class Mix:
    name: str
    job: Job
    truth: list[dict[str, str]]
    """For each row of the pack."""

    @classmethod
    def rank(cls, folder: Path, out: Path, config: Config, said: bool = True) -> Self:
        """With the words of its want.txt, if it has one and they are to be `said`."""
        if said:
            config = config.model_copy(update={"want": read_want(folder) or config.want})
        job = local.rank(str(folder / "images"), out / folder.name, config)
        rows = read_rows(folder / "truth.csv")
        return cls(folder.name, job, [rows[path] for path in job.get("ingest").pack.paths])

    def column(self, name: str) -> NDArray[np.str_]:
        return np.array([row.get(name, "") for row in self.truth])

    @cached_property
    def wanted(self) -> Mask:
        return self.column("wanted") == "1"

    @cached_property
    def scores(self) -> Floats:
        return np.load(self.job.get("rank") / "scores.npy")

    @cached_property
    def kept(self) -> Mask:
        return np.load(self.job.get("rank") / "reasons.npy") == 0

    @cached_property
    def worst_class(self) -> float:
        names, counts = np.unique(
            (classes := self.column("class"))[self.wanted], return_counts=True
        )
        shares = (
            self.kept[self.wanted & (classes == name)].mean() for name in names[counts >= CLASS]
        )
        return float(min(shares, default=np.nan))

    def auroc(self, scores: Floats, marked: Sequence[int] = ()) -> float:
        """On the images that are not `marked`."""
        wanted = np.delete(self.wanted, list(marked))
        if wanted.all() or not wanted.any():
            return np.nan
        return float(roc_auc_score(wanted, np.delete(scores, list(marked))))

    def guide(self, method: str = "auto") -> Guide:
        features, rows = self.job.get("embed"), self.job.get("centrality").screened.eligible
        before = replace(self.job.get("wish").standing, defects=self.job.get("defects").reasons)
        likeness = Likeness(features.rows, features.unrelated, rows, self.job.config.seed)
        return Guide(likeness, before, GuidanceConfig.model_validate({"method": method}))
