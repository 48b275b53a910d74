"""A generator as an MLflow model. It is stored as safetensors, and nothing in it is pickled."""

from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import mlflow
import numpy as np
import torch
from mlflow.entities import LoggedModelOutput
from mlflow.models import Model, ModelSignature
from mlflow.types import Schema, TensorSpec
from numpy.typing import NDArray

from cluster_curriculum import models
from cluster_curriculum.arrays import Floats
from cluster_curriculum.errors import UserError
from cluster_curriculum.models import protocol
from cluster_curriculum.tracking.runs import Run
from cluster_curriculum.tracking.store import configured_uri, connect, explained

NAME = "generator"


@dataclass(frozen=True)
class LatentsToImages:
    generator: protocol.Model

    def predict(self, model_input: Floats) -> NDArray[np.uint8]:
        """N x latent standard normal values to N x R x R x 3 uint8 images."""
        batches = self.generator.render(torch.tensor(model_input, dtype=torch.float32))
        return torch.cat(list(batches)).numpy()


def _load_pyfunc(path: str) -> LatentsToImages:
    """What `mlflow.pyfunc.load_model` calls."""
    return LatentsToImages(models.trainer().load(Path(path)))


def log_generator(run: Run, path: Path) -> None:
    """Log the generator at `path` as the run's model, unless it has one."""
    client, found = run.client, run.models()
    model = found[0] if found else client.create_logged_model(run.experiment, NAME, run.id)
    if model.status != "READY":
        generator = models.trainer().load(path)
        side = generator.resolution
        signature = ModelSignature(
            Schema([TensorSpec(np.dtype(np.float32), (-1, generator.latent))]),
            Schema([TensorSpec(np.dtype(np.uint8), (-1, side, side, 3))]),
        )
        with TemporaryDirectory() as folder:
            mlflow.pyfunc.save_model(
                folder,
                loader_module=__name__,
                data_path=str(path),
                mlflow_model=Model(run_id=run.id, model_id=model.model_id),
                signature=signature,
                input_example=np.ones((2, generator.latent), np.float32),
                pip_requirements=[f"cluster-curriculum=={version('cluster-curriculum')}"],
            )
            client.log_model_artifacts(model.model_id, folder)
        outputs = client.get_run(run.id).outputs
        if not (outputs and outputs.model_outputs):
            client.log_outputs(run.id, [LoggedModelOutput(model.model_id, step=0)])
        client.finalize_logged_model(model.model_id, "READY")


def download_generator(model_uri: str, folder: Path, tracking_uri: str | None = None) -> Path:
    """Fetch a model's weights file. None of the model's own code is run."""
    uri = configured_uri(tracking_uri)
    if uri is None:
        raise UserError(f"Set MLFLOW_TRACKING_URI to the MLflow store that holds {model_uri}.")
    with explained(uri, f"cannot give {model_uri}"):
        connect(uri)
        mlflow.artifacts.download_artifacts(
            model_uri, dst_path=str(folder), tracking_uri=uri, registry_uri=uri
        )
    for path in folder.rglob("data/*"):
        return path
    raise UserError(f"{model_uri} is not a generator that cluster-curriculum logged.")
