"""The networks as timm defines them."""

from typing import Any

import timm
import torch
import torch.nn.functional as F
from timm.layers.conv_bn_act import ConvNormAct
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval
from torchvision.models.inception import BasicConv2d

from cluster_curriculum.backbones.weights import HUB_MODELS


def timm_model(name: str, size: int, tensors: dict[str, Tensor]) -> Any:
    options: dict[str, Any] = {"img_size": size} if name == "dinov2" else {}
    overlay = {"state_dict": tensors}
    model = timm.create_model(
        HUB_MODELS[name], pretrained=True, pretrained_cfg_overlay=overlay, num_classes=0, **options
    )
    return fold_batch_norm(model)


def fold_batch_norm(network: Any) -> Any:
    """In either Inception. timm's batch norm also holds the activation."""
    for block in list(network.eval().modules()):
        if isinstance(block, BasicConv2d | ConvNormAct):
            block.conv = fuse_conv_bn_eval(block.conv, block.bn)
            block.bn = getattr(block.bn, "act", nn.Identity())
    return network


class Preprocessed(nn.Module):
    """A timm model behind the resizing and normalisation that its own config asks for."""

    mean: Tensor
    std: Tensor

    def __init__(self, model: Any, size: int, dtype: torch.dtype) -> None:
        super().__init__()
        self.model, self.size, self.dtype = model.to(dtype), size, dtype
        for name in ("mean", "std"):
            self.register_buffer(name, torch.tensor(model.pretrained_cfg[name]).view(3, 1, 1))

    def forward(self, images: Tensor) -> Tensor:
        images = F.interpolate(images, self.size, mode="bicubic", antialias=True).clamp(0, 1)
        return self.model(((images - self.mean) / self.std).to(self.dtype))
