"""What `mlflow.pyfunc.load_model` runs."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import safetensors
import torch
from numpy.typing import NDArray

from .generator import Generator


@dataclass(frozen=True)
class LatentsToImages:
    generator: Generator

    def predict(
        self, model_input: Any, params: Mapping[str, Any] | None = None
    ) -> NDArray[np.uint8]:
        """N x latent standard normal values to N x R x R x 3 uint8 images."""
        params = params or {}
        steered = self.generator.steered(params.get("subject") or None, params.get("truncation", 1))
        z = torch.tensor(model_input, dtype=torch.float32)
        return torch.cat(list(steered.render(z))).numpy()


def read(path: str) -> tuple[dict[str, torch.Tensor], dict[str, Any]]:
    """A file's tensors and header."""
    with safetensors.safe_open(path, "pt") as file:
        header = json.loads(file.metadata()["header"])
        return {name: file.get_tensor(name) for name in file.offset_keys()}, header


def _load_pyfunc(path: str) -> LatentsToImages:
    tensors, header = read(path)
    return LatentsToImages(Generator.restore(tensors, header["record"]))
