"""A run's model, and pictures from it."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from cluster_curriculum import models
from cluster_curriculum.commands.results import Results
from cluster_curriculum.errors import UserError
from cluster_curriculum.models.protocol import Model
from cluster_curriculum.progress import progress
from cluster_curriculum.report.pictures import png
from cluster_curriculum.store import files
from cluster_curriculum.store.folder import RunFolder

MODEL_SCHEMES = ("models:/", "runs:/")


def load_model(where: str, size: int | None = None, device: str = "cpu") -> Model:
    """From a run folder, a model's file or folder, or an MLflow model URI."""
    path = Path(where).expanduser()
    own = path.is_file() or (path / "step.json").exists() or where.startswith(MODEL_SCHEMES)
    if size is not None and own:
        raise UserError(f"--size picks a stage of a run folder, and {where} is none.")
    if where.startswith(MODEL_SCHEMES):
        from cluster_curriculum.tracking.model import download_generator

        with TemporaryDirectory() as scratch:
            return models.trainer().load(download_generator(where, Path(scratch)), device)
    if not own:
        stage = Results(folder := RunFolder(path)).summary().stage(size)
        if stage.diverged:
            raise UserError(f"The stage of {stage.size} images has no model: it diverged.")
        path = folder.path(stage.model)
    return models.trainer().load(path, device)


def sample(where: str, count: int, out: Path, size: int | None = None, seed: int = 0) -> None:
    """Write PNG files. None that is already there is overwritten."""
    batches = load_model(where, size, "auto").draw(count, seed)
    with progress("Sampling", count) as advance:
        for index, image in enumerate(image for batch in batches for image in batch.cpu().numpy()):
            path = out / f"seed{seed}-{index:06}.png"
            if not path.exists():
                files.write_bytes(path, png(image))
            elif not np.array_equal(np.asarray(Image.open(path)), image):
                raise UserError(f"{path} is another picture. Choose another --out or --seed.")
            advance(1)
