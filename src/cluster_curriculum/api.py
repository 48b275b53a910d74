"""The Python interface. `cluster_curriculum` exports these."""

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from cluster_curriculum.arrays import Floats
from cluster_curriculum.config import Config
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.params import load_config
from cluster_curriculum.steps import results, whole
from cluster_curriculum.steps.folder import RunFolder

if TYPE_CHECKING:
    from cluster_curriculum.gan.networks import Generator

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
    """Most central first."""
    scores: Floats
    critical_size: int
    main_size: int
    """How many of `paths` make up the main cluster."""


def run(
    images: Location,
    out: Location,
    *,
    preset: str | None = None,
    params: Location | None = None,
    settings: Mapping[str, Any] | None = None,
    marks: Location | None = None,
) -> Result:
    """The main job, as `curriculum run`. `settings` has dotted keys, such as "gan.kimg"."""
    whole.run(fspath(images), _expanded(out), _config(preset, params, settings), _path(marks))
    found = results.load_result(_expanded(out))
    names = ("metric", "critical_size", "best_size", "stages", "controls")
    return Result(**{name: found[name] for name in names}, report=_expanded(out) / "report.html")


def rank(
    images: Location,
    out: Location,
    *,
    preset: str | None = None,
    params: Location | None = None,
    settings: Mapping[str, Any] | None = None,
    marks: Location | None = None,
) -> Ranked:
    """Stop after ranking and percolation, as `curriculum rank`."""
    config = _config(preset, params, settings)
    surveyed = whole.rank_only(fspath(images), _expanded(out), config, _path(marks))
    ranked, paths = RunFolder(_expanded(out)).get("rank"), load_images(out).paths
    order, scores = np.load(ranked / "order.npy"), np.load(ranked / "scores.npy")
    sizes = surveyed["critical_size"], surveyed["main_size"]
    return Ranked([paths[row] for row in order], scores[order], *sizes)


def load_images(folder: Location) -> Pack:
    """A run's images: `.paths`, and `.images` (N x R x R x 3, uint8, read lazily)."""
    return results.load_images(_expanded(folder))


def load_generator(where: Location, size: int | None = None) -> "Generator":
    """The best generator of a run folder (or its stage of `size`), or of an MLflow model URI.

    It maps N x `.latent` standard normal values to N x 3 x R x R images, nominally in [-1, 1].
    """
    return results.load_generator(fspath(where), size)


def _config(
    preset: str | None, params: Location | None, settings: Mapping[str, Any] | None
) -> Config:
    return load_config(preset, _path(params), settings or {})


def _path(location: Location | None) -> Path | None:
    return None if location is None else _expanded(location)


def _expanded(location: Location) -> Path:
    return Path(location).expanduser()
