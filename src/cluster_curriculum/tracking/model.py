"""A generator as an MLflow model. Nothing in it is pickled."""

import shutil
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import mlflow
import numpy as np
from mlflow.entities import LoggedModelOutput
from mlflow.models import Model, ModelSignature
from mlflow.types import ParamSchema, ParamSpec, Schema, TensorSpec

from cluster_curriculum import models
from cluster_curriculum.errors import UserError
from cluster_curriculum.models.protocol import LatentModel
from cluster_curriculum.store import files
from cluster_curriculum.tracking.runs import Run, description
from cluster_curriculum.tracking.store import configured_uri, connect, explained, own_uri

NAME = "generator"
NEEDS = ("numpy", "safetensors", "torch")


def _load_pyfunc(path: str) -> Any:
    """The models of format 1 name this module as their loader."""
    return models.pyfunc(path)


def log_generator(run: Run, path: Path, about: Mapping[str, object], said: Sequence[str]) -> str:
    """Log the generator at `path` as the run's model, unless it has one. Gives its id."""
    client, found = run.client, run.models()
    page = description(said), {name: str(value) for name, value in about.items()}
    model = found[0] if found else client.create_logged_model(run.experiment, NAME, run.id, *page)
    if model.status != "READY":
        with TemporaryDirectory() as scratch:
            save = _save_file if models.is_own(path) else _save_pyfunc
            save(path, folder := Path(scratch, NAME), Model(run_id=run.id, model_id=model.model_id))
            client.log_model_artifacts(model.model_id, str(folder))
        outputs = client.get_run(run.id).outputs
        if not (outputs and outputs.model_outputs):
            client.log_outputs(run.id, [LoggedModelOutput(model.model_id, step=0)])
        client.finalize_logged_model(model.model_id, "READY")
    return model.model_id


def _save_file(path: Path, folder: Path, model: Model) -> None:
    """That of a user's trainer. It has no loader, so nothing in the registry names their code."""
    files.copy(path, folder / "data" / path.name)
    model.save(str(folder / "MLmodel"))


def _save_pyfunc(path: Path, folder: Path, model: Model) -> None:
    """With the code that draws, under a name of its own: one process may load two versions."""
    generator, sources = models.Kind().load(path), sorted(models.PORTABLE.glob("*.py"))
    assert isinstance(generator, LatentModel)
    code = folder.with_name(f"progan_{files.fingerprint(*map(files.digest, sources))}")
    shutil.copytree(models.PORTABLE, code, ignore=shutil.ignore_patterns("__pycache__"))
    side = generator.resolution
    signature = ModelSignature(
        Schema([TensorSpec(np.dtype(np.float32), (-1, generator.latent))]),
        Schema([TensorSpec(np.dtype(np.uint8), (-1, side, side, 3))]),
        ParamSchema([ParamSpec("subject", "string", ""), ParamSpec("truncation", "double", 1.0)]),
    )
    mlflow.pyfunc.save_model(
        str(folder),
        loader_module=f"{code.name}.pyfunc",
        code_paths=[str(code)],
        data_path=str(path),
        mlflow_model=model,
        signature=signature,
        input_example=np.ones((2, generator.latent), np.float32),
        pip_requirements=[f"{name}=={version(name).partition('+')[0]}" for name in NEEDS],
        metadata={"subjects": generator.subjects},
    )


def download_generator(model_uri: str, folder: Path, tracking_uri: str | None = None) -> Path:
    """Fetch a model's weights file. None of the model's own code is run."""
    uri = configured_uri(tracking_uri) or own_uri()
    with explained(uri, f"(MLFLOW_TRACKING_URI names the store) cannot give {model_uri}"):
        connect(uri)
        mlflow.artifacts.download_artifacts(
            model_uri, dst_path=str(folder), tracking_uri=uri, registry_uri=uri
        )
    for path in folder.rglob("data/*"):
        return path
    raise UserError(f"{model_uri} is not a generator that cluster-curriculum logged.")
