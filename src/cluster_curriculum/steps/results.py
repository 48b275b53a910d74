"""What users take out of a finished run: the model, its samples and its subset."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import numpy as np

from cluster_curriculum import files
from cluster_curriculum.config import DataConfig
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.errors import UserError
from cluster_curriculum.progress import progress
from cluster_curriculum.steps.folder import GENERATOR, Record, RunFolder

if TYPE_CHECKING:
    from cluster_curriculum.gan.networks import Generator

MODEL_SCHEMES = ("models:/", "runs:/")


def load_result(root: Path) -> Record:
    if not (root / "result.json").is_file():
        raise UserError(f"{root} holds no finished run. Run `curriculum run IMAGES --out {root}`.")
    return files.read_json(root / "result.json")


def load_images(root: Path) -> Pack:
    return RunFolder(root).pack()


def load_generator(where: str, size: int | None = None) -> "Generator":
    """From a run folder, a generator's file, or an MLflow model URI."""
    from cluster_curriculum.gan import storage

    path = Path(where).expanduser()
    if size is not None and not path.is_dir():
        raise UserError(f"--size picks a stage of a run folder, and {where} is none.")
    if where.startswith(MODEL_SCHEMES):
        from cluster_curriculum.tracking.model import download_generator

        with TemporaryDirectory() as scratch:
            return storage.load_generator(download_generator(where, Path(scratch)))
    if path.is_dir() and (path / GENERATOR).is_file() and size is None:
        path /= GENERATOR
    if not path.is_file():
        stage = _stage(load_result(path), size)
        if stage["diverged"]:
            raise UserError(f"The stage of {stage['size']} images has no model: it diverged.")
        path = RunFolder(path).open(stage["model"]) / GENERATOR
    return storage.load_generator(path)


def sample(where: str, count: int, out: Path, size: int | None = None, seed: int = 0) -> None:
    """Write PNG files. None that is already there is overwritten with other content."""
    from cluster_curriculum.devices import pick_device
    from cluster_curriculum.gan import sampling
    from cluster_curriculum.report.pictures import png

    generator = load_generator(where, size).to(pick_device("auto"))
    batches = sampling.draw(generator, sampling.latents(generator, count, seed))
    images = (image for batch in batches for image in batch.cpu().numpy())
    with progress("Sampling", count) as advance:
        for index, image in enumerate(images):
            path, content = out / f"seed{seed}-{index:06}.png", png(image)
            if not path.exists():
                files.write_bytes(path, content)
            elif path.read_bytes() != content:
                raise UserError(f"{path} is another picture. Choose another --out or --seed.")
            advance(1)


def export(root: Path, out: Path, size: int | None = None, images: str | None = None) -> int:
    """Copy the chosen images' original files. After `rank` alone, `size` may be any number."""
    from cluster_curriculum.data.export import export as copy_originals
    from cluster_curriculum.data.sources import open_source

    folder = RunFolder(root)
    if (root / "ranking.csv").exists() and not (root / "result.json").exists():
        packed, surveyed, config = folder.get("ingest"), folder.get("plan/survey"), DataConfig()
        if size is None:
            raise UserError(
                f"{root} holds a ranking but no finished run. Say how many images with --size: "
                f"the main cluster has {surveyed['main_size']}."
            )
        if size > surveyed["images"]:
            raise UserError(f"--size is {size}, but only {surveyed['images']} images are ranked.")
    else:
        result = load_result(root)
        size, config = _stage(result, size)["size"], DataConfig(**result["settings"]["data"])
        packed, surveyed = (folder.open(result["outputs"][name]) for name in ("ingest", "survey"))
    rows = np.load(surveyed / "order.npy")[:size]
    with open_source(images or packed["origin"], config, [root, out]) as source:
        copy_originals(source, Pack(packed.folder), rows, out)
    return len(rows)


def _stage(result: Record, size: int | None) -> Record:
    stages = {stage["size"]: stage for stage in result["stages"]}
    wanted = result["best_size"] if size is None else size
    if wanted not in stages:
        problem = "No stage was chosen" if wanted is None else f"No stage has {wanted} images"
        raise UserError(f"{problem}. --size takes one of {', '.join(map(str, stages))}.")
    return stages[wanted]
