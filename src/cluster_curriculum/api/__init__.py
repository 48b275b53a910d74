"""The Python interface. `cluster_curriculum` exports these."""

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path
from typing import Any

import numpy as np

from cluster_curriculum.arrays import Floats
from cluster_curriculum.commands.results import Results
from cluster_curriculum.commands.sample import opened, steered
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.drivers import local
from cluster_curriculum.errors import UserError
from cluster_curriculum.models import Kind
from cluster_curriculum.ranking.reasons import Reason
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.store.folder import RunFolder

Location = str | PathLike[str]


@dataclass(frozen=True)
class Result:
    """The heart of result.json."""

    metric: str
    critical_size: int
    best_size: int
    stages: list[dict[str, Any]]
    controls: list[dict[str, Any]]
    report: Path


@dataclass(frozen=True)
class Ranked:
    paths: list[str]
    """Best first."""
    scores: Floats
    critical_size: int
    main_size: int
    """How many of `paths`, from the first on, are kept."""
    subjects: list[str]
    reasons: list[str]
    """Why each is not kept. Empty for those that are."""


def run(
    images: Location,
    out: Location,
    *,
    want: str | None = None,
    avoid: str | None = None,
    preset: str | None = None,
    params: Location | None = None,
    settings: Mapping[str, Any] | None = None,
    marks: Location | None = None,
    trainer: str | None = None,
) -> Result:
    """The main job, as `curriculum run`. `settings` has dotted keys, such as "gan.kimg"."""
    config = _config(preset, params, settings, want=want, avoid=avoid, trainer=trainer)
    job = local.run(fspath(images), _expanded(out), config, _path(marks))
    names = {"metric", "critical_size", "best_size", "stages", "controls"}
    found = job.get("report").summary.model_dump(include=names)
    return Result(**found, report=_expanded(out) / "report.html")


def rank(
    images: Location,
    out: Location,
    *,
    want: str | None = None,
    avoid: str | None = None,
    preset: str | None = None,
    params: Location | None = None,
    settings: Mapping[str, Any] | None = None,
    marks: Location | None = None,
) -> Ranked:
    """Stop after ranking and percolation, as `curriculum rank`."""
    config = _config(preset, params, settings, want=want, avoid=avoid)
    job = local.rank(fspath(images), _expanded(out), config, _path(marks))
    ranking, paths = job.get("rank"), job.get("ingest").pack.paths
    scores, subjects, reasons = (
        np.load(ranking / f"{name}.npy") for name in ("scores", "subjects", "reasons")
    )
    order = np.argsort(-scores, kind="stable")
    critical = min(job.get("percolation").critical_size, ranking.count)
    return Ranked(
        paths=[paths[row] for row in order],
        scores=scores[order],
        critical_size=critical,
        main_size=ranking.main_size,
        subjects=[ranking.subjects[at].name for at in subjects[order]],
        reasons=[Reason(code).words for code in reasons[order]],
    )


def load_images(folder: Location) -> Pack:
    """A run's images: `.paths`, and `.images` (N x R x R x 3, uint8, read lazily)."""
    if data := Results(RunFolder(_expanded(folder))).ingested:
        return data.pack
    raise UserError(f"{folder} has no finished 'ingest' step. Run `curriculum ingest` first.")


def load_generator(
    where: Location, size: int | None = None, *, subject: str | None = None, truncation: float = 1
) -> Any:
    """The best generator of a run folder (or its stage of `size`), a file or an MLflow model URI.

    It is a torch module that maps N x `.latent` standard normal values to N x 3 x R x R images,
    nominally in [-1, 1]. It draws its `.subjects` in the data's proportions, or only `subject`.
    """
    with opened(fspath(where), size, Kind()) as model:
        return steered(model, subject, truncation)


def _config(
    preset: str | None,
    params: Location | None,
    settings: Mapping[str, Any] | None,
    **said: str | None,
) -> Config:
    given = {key: text for key, text in said.items() if text}
    return load_config(preset, _path(params), {**(settings or {}), **given}, images=False)


def _path(location: Location | None) -> Path | None:
    return None if location is None else _expanded(location)


def _expanded(location: Location) -> Path:
    return Path(location).expanduser()
