"""A model as an ONNX file, from `z` (N x latent, float32) to `images` (N x R x R x 3, uint8)."""

import io
import logging
import warnings
from contextlib import redirect_stderr

import numpy as np
import onnxruntime
import torch
from torch import Tensor, nn

from cluster_curriculum.errors import UserError
from cluster_curriculum.models.protocol import LatentModel

TOLERANCE = 2
"""In levels of 255, between onnxruntime's images and torch's."""


class _Images(nn.Module):
    def __init__(self, model: LatentModel) -> None:
        super().__init__()
        self.model = model

    def forward(self, z: Tensor) -> Tensor:
        return self.model.images(z)


def export(model: LatentModel) -> bytes:
    """Of a model on the CPU. It is tried in onnxruntime, at another batch size."""
    z = torch.randn(5, model.latent, generator=torch.Generator().manual_seed(0))
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"), redirect_stderr(io.StringIO()):
        program = torch.onnx.export(
            _Images(model).eval(),
            (z[:2].clone(),),
            input_names=["z"],
            output_names=["images"],
            dynamic_shapes=({0: "N"},),
            verbose=False,
        )
    assert program
    for node in program.model.graph:
        node.metadata_props.clear()  # Stack traces, with the paths of this machine.
    content = program.model_proto.SerializeToString()
    onnxruntime.disable_telemetry_events()
    session = onnxruntime.InferenceSession(content, providers=["CPUExecutionProvider"])
    (images,) = session.run(None, {"z": z[2:].numpy()})
    if np.abs(images.astype(int) - model.images(z[2:]).numpy()).max() > TOLERANCE:
        raise UserError("onnxruntime draws other images than torch. Upgrade it and onnxscript.")
    return content
