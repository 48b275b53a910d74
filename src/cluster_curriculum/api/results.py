"""What `run`, `rank` and `load` give."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import numpy as np

from cluster_curriculum.arrays import Floats
from cluster_curriculum.commands.results import Results
from cluster_curriculum.ranking.reasons import Reason
from cluster_curriculum.report import table
from cluster_curriculum.report.page import render
from cluster_curriculum.report.pictures import jpeg
from cluster_curriculum.report.summary import Summary
from cluster_curriculum.report.verdict import verdict
from cluster_curriculum.steps.outputs import Ingested, Ranking
from cluster_curriculum.store.folder import RunFolder

SAMPLES_SIDE = 512


@dataclass(frozen=True)
class Result:
    """A finished run. It can stand for its folder in any function here."""

    metric: str
    critical_size: int
    best_size: int
    stages: list[dict[str, Any]] = field(repr=False)
    controls: list[dict[str, Any]] = field(repr=False)
    report: Path
    paths: list[str] = field(repr=False)
    """The chosen images, best first, as ranking.csv names them."""
    _summary: Summary = field(repr=False)

    @classmethod
    def of(cls, root: Path) -> Self:
        summary = (results := Results(RunFolder(root))).summary()
        best, (ranking, data) = summary.stage(None), results.ranked()
        return cls(
            **summary.model_dump(include={"metric", "critical_size", "stages", "controls"}),
            best_size=best.size,
            report=root / "report.html",
            paths=list(data.pack.column("path", ranking.rows[: best.size])),
            _summary=summary,
        )

    @property
    def verdict(self) -> str:
        return " ".join(verdict(self._summary))

    def __fspath__(self) -> str:
        return str(self.report.parent)

    def _repr_html_(self) -> str:
        summary = self._summary
        grid = RunFolder(Path(self)).path(summary.stage(None).evaluation) / "samples.png"
        subjects = [table.SubjectRow(**row) for row in summary.ranking.get("subjects", ())]
        samples = jpeg(grid.read_bytes(), SAMPLES_SIDE) if grid.exists() else None
        return _shown(subjects, summary.ranking.get("reasons", {}), summary, samples)


@dataclass(frozen=True)
class Ranked:
    paths: list[str] = field(repr=False)
    """Best first."""
    scores: Floats = field(repr=False)
    critical_size: int
    main_size: int
    """How many of `paths`, from the first on, are kept."""
    subjects: list[str] = field(repr=False)
    reasons: list[str] = field(repr=False)
    """Why each is not kept. Empty for those that are."""
    _ranking: Ranking = field(repr=False)

    @classmethod
    def of(cls, ranking: Ranking, data: Ingested, critical_size: int) -> Self:
        scores, subjects, reasons = (
            np.load(ranking / f"{name}.npy") for name in ("scores", "subjects", "reasons")
        )
        order = np.argsort(-scores, kind="stable")
        return cls(
            paths=list(data.pack.column("path", order)),
            scores=scores[order],
            critical_size=min(critical_size, ranking.count),
            main_size=ranking.main_size,
            subjects=[ranking.subjects[at].name for at in subjects[order]],
            reasons=[Reason(code).words for code in reasons[order]],
            _ranking=ranking,
        )

    @property
    def kept(self) -> list[str]:
        return self.paths[: self.main_size]

    def _repr_html_(self) -> str:
        return _shown(self._ranking.subjects, self._ranking.reasons, None, None)


def _shown(
    subjects: list[table.SubjectRow],
    reasons: dict[str, int],
    summary: Summary | None,
    samples: bytes | None,
) -> str:
    counts = table.totals(subjects, reasons) if subjects else ""
    rows = table.shortened(subjects)
    return render("notebook.html", summary, subjects=rows, counts=counts, samples=samples)
