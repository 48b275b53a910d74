"""From where a user says that a model is to its file."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from cluster_curriculum.commands.results import Results
from cluster_curriculum.errors import UserError
from cluster_curriculum.models import Kind
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import ModelFile
from cluster_curriculum.store import files, s3
from cluster_curriculum.store.folder import RECORD, RunFolder

MODEL_SCHEMES = ("models:/", "runs:/")


@contextmanager
def model_file(
    where: str, size: int | None = None, to_train: bool = False, tracking_uri: str | None = None
) -> Iterator[Path]:
    """Of a run folder, a model's file or folder, an s3:// file or an MLflow model URI.

    `to_train` prefers the file that holds all the networks, which only a run folder has.
    """
    path, remote = Path(where).expanduser(), where.startswith(MODEL_SCHEMES) or s3.is_uri(where)
    single = remote or path.is_file() or (path / RECORD).exists()
    if size is not None and single:
        raise UserError(f"--size picks a stage of a run folder, and {where} is none.")
    if remote:
        with TemporaryDirectory() as scratch:
            yield _downloaded(where, Path(scratch), tracking_uri)
        return
    if not single:
        stage = Results(folder := RunFolder(path)).summary().stage(size)
        if stage.diverged:
            raise UserError(f"The stage of {stage.size} images has no model: it diverged.")
        path = folder.path(stage.model)
    patterns = ["networks.*"] * to_train + ["generator.*"]
    found = [path] if path.is_file() else [file for one in patterns for file in path.glob(one)]
    if not found:
        raise UserError(f"{path} holds no model.")
    yield found[0]


def _downloaded(where: str, folder: Path, tracking_uri: str | None) -> Path:
    if not s3.is_uri(where):
        from cluster_curriculum.tracking.model import download_generator

        return download_generator(where, folder, tracking_uri)
    if not s3.download(where, path := folder / f"generator{Path(where).suffix}"):
        raise UserError(f"There is no model file at {where}.")
    return path


@contextmanager
def start_model(config: Config) -> Iterator[ModelFile | None]:
    """That of `gan.start_from`."""
    with ExitStack() as stack:
        found = None
        if where := config.gan.start_from:
            try:
                path = stack.enter_context(model_file(where, None, True, config.tracking.uri))
            except UserError as error:
                raise UserError(f"gan.start_from: {error}") from error
            found = ModelFile(path, files.digest(path))
        yield found


def checked_start(config: Config) -> str | None:
    """The digest of `gan.start_from`, once the trainer has accepted it and the settings."""
    with start_model(config) as start:
        Kind(config.trainer).trainer.check(config, start.path if start else None)
        return start.digest if start else None
