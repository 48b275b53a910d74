"""Vision transformers for a CPU: 8-bit matrix products on ONNX Runtime, one image on each core.

An image goes through alone, so no other has a say in how its activations are scaled to 8 bits. The
graph is laid out here because exporting PyTorch's would take ten seconds each time.
"""

import math
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
import onnxruntime
import torch
import torch.nn.functional as F
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor

from cluster_curriculum.arrays import Floats
from cluster_curriculum.backbones.backbone import Backbone

HEAD_WIDTH = 64
LARGEST_WEIGHT = 63
"""Seven bits: without VNNI, x86 adds pairs of products in 16 bits, which eight would overflow."""
FUSED = "com.microsoft"
IMAGES_A_THREAD = 16


@dataclass(frozen=True)
class Transformer:
    weights: dict[str, Tensor]
    """Under timm's names."""
    mean: tuple[float, ...]
    std: tuple[float, ...]
    activation: str
    epsilon: float
    delicate: str
    """A pattern for the layers in which a few activations dwarf the rest. They keep float32."""


def in_int8(network: Transformer, size: int, recipe: str = "") -> Backbone:
    onnxruntime.disable_telemetry_events()
    options, threads = onnxruntime.SessionOptions(), torch.get_num_threads()
    options.intra_op_num_threads = 1
    model = _Graph(network).model(size)
    session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])

    def one(image: Any) -> Floats:
        return session.run(None, {"image": image})[0].ravel()

    def forward(batch: Tensor) -> Floats:
        with ThreadPoolExecutor(threads) as pool:
            return np.stack(list(pool.map(one, batch.numpy())))

    dimension = len(one(np.zeros((size, size, 3), np.uint8)))
    return Backbone(
        forward, IMAGES_A_THREAD * threads, dimension, size, torch.device("cpu"), recipe
    )


class _Graph:
    """Each method adds nodes, and gives the name of their result."""

    def __init__(self, network: Transformer) -> None:
        self.network = network
        self.weights = {name: weight.float() for name, weight in network.weights.items()}
        self.width, _, self.patch, _ = self.weights["patch_embed.proj.weight"].shape
        self.nodes: list[Any] = []
        self.constants: list[TensorProto] = []

    def model(self, size: int) -> bytes:
        x = self.tokens("image", size // self.patch)
        if "norm_pre.weight" in self.weights:
            x = self.norm(x, "norm_pre")
        depth = sum(name.endswith("norm1.weight") for name in self.weights)
        for index in range(depth):
            x = self.block(x, f"blocks.{index}", only_first=index == depth - 1)
        x = self.norm(x, "norm")
        if "head.weight" in self.weights:
            x = self.node("MatMul", x, self.weights["head.weight"].T)
        image = helper.make_tensor_value_info("image", TensorProto.UINT8, [size, size, 3])
        feature = helper.make_tensor_value_info(x, TensorProto.FLOAT, None)
        graph = helper.make_graph(self.nodes, "transformer", [image], [feature], self.constants)
        sets = [helper.make_opsetid("", 20), helper.make_opsetid(FUSED, 1)]
        return helper.make_model(graph, opset_imports=sets, ir_version=9).SerializeToString()

    def tokens(self, image: str, side: int) -> str:
        """The class token and the patches, in float32, with their places as timm resizes them."""
        w, tensor = self.weights, torch.tensor
        x = self.node("Cast", image, to=TensorProto.FLOAT)
        x = self.node("Reshape", x, tensor([side, self.patch, side, 3 * self.patch]))
        x = self.node("Transpose", x, perm=[0, 2, 1, 3])
        x = self.node("Reshape", x, tensor([1, side**2, -1]))
        kernel = w["patch_embed.proj.weight"].permute(2, 3, 0, 1) / tensor(self.network.std)
        bias = w.get("patch_embed.proj.bias", 0) - (kernel * tensor(self.network.mean)).sum(
            (0, 1, 3)
        )
        x = self.node("MatMul", x, kernel.mT.reshape(-1, self.width) / 255)
        grid = w["pos_embed"][:, 1:].mT
        grid = grid.unflatten(2, (math.isqrt(grid.shape[2]), -1))
        places = F.interpolate(grid, side, mode="bicubic", antialias=True).flatten(2).mT
        first = w["cls_token"] + w["pos_embed"][:, :1]
        return self.node("Concat", first, self.node("Add", x, places + bias), axis=1)

    def block(self, x: str, name: str, only_first: bool) -> str:
        """The feature is the class token, so the last block need compute `only_first`."""
        normed = asking = self.norm(x, f"{name}.norm1")
        if only_first:
            x, asking = (self.node("Gather", one, torch.tensor([0]), axis=1) for one in (x, normed))
        thirds = zip((asking, normed, normed), torch.arange(3 * self.width).chunk(3), strict=True)
        q, k, v = (self.linear(one, f"{name}.attn.qkv", rows) for one, rows in thirds)
        heads = self.width // HEAD_WIDTH
        seen = self.node("MultiHeadAttention", q, k, v, domain=FUSED, num_heads=heads)
        x = self.node("Add", x, self.linear(seen, f"{name}.attn.proj", gain=f"{name}.ls1.gamma"))
        wide = self.linear(self.norm(x, f"{name}.norm2"), f"{name}.mlp.fc1")
        wide = self.node(self.network.activation, wide, domain=FUSED)
        return self.node("Add", x, self.linear(wide, f"{name}.mlp.fc2", gain=f"{name}.ls2.gamma"))

    def linear(self, x: str, name: str, rows: Any = slice(None), gain: str = "") -> str:
        weight, bias = (self.weights[f"{name}.{part}"][rows] for part in ("weight", "bias"))
        if gain in self.weights:
            weight, bias = weight * self.weights[gain][:, None], bias * self.weights[gain]
        if re.search(self.network.delicate, name):
            return self.node("Add", self.node("MatMul", x, weight.T), bias)
        steps = weight.abs().amax(1).clamp(1e-12) / LARGEST_WEIGHT
        levels = (weight.T / steps).round().to(torch.int8)
        return self.node("DynamicQuantizeMatMul", x, levels, steps, "", bias, domain=FUSED)

    def norm(self, x: str, name: str) -> str:
        scale, shift = (self.weights[f"{name}.{part}"] for part in ("weight", "bias"))
        return self.node("LayerNormalization", x, scale, shift, epsilon=self.network.epsilon)

    def node(self, kind: str, *inputs: str | Tensor, **attributes: Any) -> str:
        names = [one if isinstance(one, str) else self.constant(one) for one in inputs]
        self.nodes.append(helper.make_node(kind, names, [f"n{len(self.nodes)}"], **attributes))
        return self.nodes[-1].output[0]

    def constant(self, tensor: Tensor) -> str:
        self.constants.append(numpy_helper.from_array(tensor.numpy(), f"c{len(self.constants)}"))
        return self.constants[-1].name
