"""The Python interface. `cluster_curriculum` exports these, and each does as its command does."""

from collections.abc import Mapping
from os import PathLike, fspath
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cluster_curriculum.api.given import Images, Location, Marks, store_images, store_marks
from cluster_curriculum.api.results import Ranked, Result
from cluster_curriculum.commands import export as exporting
from cluster_curriculum.commands.results import Results
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.drivers import local
from cluster_curriculum.errors import UserError
from cluster_curriculum.models import Kind
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.store.folder import RunFolder


def run(
    images: Images,
    out: Location,
    *,
    want: str | None = None,
    avoid: str | None = None,
    preset: str | None = None,
    params: Location | None = None,
    settings: Mapping[str, Any] | None = None,
    marks: Marks | None = None,
    trainer: str | None = None,
) -> Result:
    """Find the best model and subset. `settings` has dotted keys, such as "gan.kimg"."""
    config = _config(preset, params, settings, want=want, avoid=avoid, trainer=trainer)
    spec, file = _as_files(images, marks, root := _path(out))
    local.run(spec, root, config, file)
    return Result.of(root)


def rank(
    images: Images,
    out: Location,
    *,
    want: str | None = None,
    avoid: str | None = None,
    preset: str | None = None,
    params: Location | None = None,
    settings: Mapping[str, Any] | None = None,
    marks: Marks | None = None,
) -> Ranked:
    """Find the subjects and what is kept, and train nothing."""
    config = _config(preset, params, settings, want=want, avoid=avoid)
    spec, file = _as_files(images, marks, root := _path(out))
    job = local.rank(spec, root, config, file)
    return Ranked.of(job.get("rank"), job.get("ingest"), job.get("percolation").critical_size)


def load(folder: Location) -> Result:
    """The result of a finished run."""
    return Result.of(_path(folder))


def export(
    folder: Location,
    out: Location,
    *,
    format: str = "folder",
    size: int | None = None,
    images: Location | None = None,
    resolution: int | None = None,
) -> int:
    """Write the chosen images with their captions and classes. Gives their number."""
    _require_count("size", size)
    source = None if images is None else fspath(images)
    return exporting.export(_path(folder), _path(out), size, source, format, resolution)


def sample(
    where: Location,
    count: int = 64,
    *,
    size: int | None = None,
    seed: int = 0,
    subject: str | None = None,
    truncation: float = 1,
    trainer: str | None = None,
) -> NDArray[np.uint8]:
    """`count` x R x R x 3 images from a run's best model, a model's file or an MLflow model URI."""
    from cluster_curriculum.commands.sample import opened, steered

    _require_count("count", count)
    config = _config(None, None, {"seed": seed}, trainer=trainer)
    with opened(fspath(where), size, Kind(config.trainer), "auto") as model:
        batches = steered(model, subject, truncation).draw(count, config.seed)
        return np.concatenate([batch.cpu().numpy() for batch in batches])


def score(
    real: Images,
    fake: Images,
    *,
    preset: str | None = None,
    params: Location | None = None,
    settings: Mapping[str, Any] | None = None,
) -> dict[str, float]:
    """Every metric between two sets of images."""
    from cluster_curriculum.commands.score import score

    config = _config(preset, params, settings)
    with TemporaryDirectory() as scratch:
        first, second = (store_images(images, Path(scratch)).spec for images in (real, fake))
        return score(first, second, config)


def load_images(folder: Location) -> Pack:
    """A run's images: `.paths`, and `.images` (N x R x R x 3, uint8, read lazily)."""
    if data := Results(RunFolder(_path(folder))).ingested:
        return data.pack
    raise UserError(f"{fspath(folder)} holds no images, or damaged ones. Run `curriculum ingest`.")


def load_generator(
    where: Location, size: int | None = None, *, subject: str | None = None, truncation: float = 1
) -> Any:
    """The best generator of a run folder (or its stage of `size`), a file or an MLflow model URI.

    It is a torch module that maps N x `.latent` standard normal values to N x 3 x R x R images,
    nominally in [-1, 1]. It draws its `.subjects` in the data's proportions, or only `subject`.
    """
    from cluster_curriculum.commands.sample import opened, steered

    with opened(fspath(where), size, Kind()) as model:
        return steered(model, subject, truncation)


def _as_files(images: Images, marks: Marks | None, root: Path) -> tuple[str, Path | None]:
    """What is given in memory is kept in the run folder, where `export` and `review` find it."""
    if isinstance(images, str | PathLike) and not isinstance(marks, Mapping):
        return fspath(images), None if marks is None else _path(marks, "marks")
    with (folder := RunFolder(root)).claimed():
        stored = store_images(images, into := folder.path("given"))
        if isinstance(marks, Mapping):
            marks = store_marks(marks, stored, into)
    return _as_files(stored.spec, marks, root)


def _config(
    preset: str | None,
    params: Location | None,
    settings: Mapping[str, Any] | None,
    **said: str | None,
) -> Config:
    given = {key: text for key, text in said.items() if text}
    file = None if params is None else _path(params, "params")
    return load_config(preset, file, {**(settings or {}), **given}, images=False)


def _path(location: object, what: str = "A folder") -> Path:
    if not isinstance(location, str | PathLike):
        raise UserError(f"{what} cannot be given as a {type(location).__name__}. Give a path.")
    return Path(location).expanduser()


def _require_count(name: str, value: int | None) -> None:
    if value is not None and (not isinstance(value, int | np.integer) or value < 1):
        raise UserError(f"{name} must be a whole number from 1, not {value!r}.")
