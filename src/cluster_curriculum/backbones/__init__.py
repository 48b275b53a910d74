"""The pretrained networks that turn images into features, for ranking and for scoring."""

from functools import lru_cache

import numpy as np
import torch

from cluster_curriculum.backbones.backbone import Backbone
from cluster_curriculum.backbones.weights import DINO_PATCH, hub_weights
from cluster_curriculum.devices import pick_dtype
from cluster_curriculum.settings.schema import FeaturesConfig, MetricConfig
from cluster_curriculum.store import files

NATIVE_SIZES = {"dinov2": 224, "resnet34": 224, "inception": 299, "fid": 299}
INT8_SIZE = 126
"""Under a third of the arithmetic of 224 px."""
IMAGENET_COLOURS = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
UNRELATED = {
    "dinov2": {28: 0.49, 56: 0.2, 112: 0.06, 140: 0.03, 224: 0.0},
    "resnet34": {32: 0.43, 64: 0.35, 112: 0.41, 224: 0.52},
}
"""By input size, the mean cosine between features of web clutter and of photos of pets."""


def load_backbone(config: FeaturesConfig | MetricConfig, device: torch.device) -> Backbone:
    """A score must not depend on the machine, so its network never runs in bf16 or int8.

    On a GPU float16 has the mantissa that float32 convolutions use there anyway. FID keeps float32.
    """
    name, size = config.backbone, NATIVE_SIZES[config.backbone]
    if isinstance(config, MetricConfig):
        section, dtype = "metric", torch.float16 if device.type == "cuda" else torch.float32
    elif (name, config.precision, device.type) == ("dinov2", "auto", "cpu"):
        section, dtype, size = "features", torch.int8, INT8_SIZE
    else:
        section, dtype = "features", pick_dtype(config.precision, device)
    weights = config.weights, config.weights_digest()
    return _load(name, config.resolution or size, *weights, section, dtype, device)


def is_coarse(config: FeaturesConfig, backbone: Backbone) -> bool:
    """Whether it sees the images small to save time, and not because the user said so."""
    return not config.resolution and backbone.size < NATIVE_SIZES[config.backbone]


def unrelated_cosine(name: str, size: int) -> float:
    """That of two pictures which have nothing in common."""
    measured = UNRELATED[name]
    return float(np.interp(size, list(measured), list(measured.values())))


@lru_cache(maxsize=3)
def _load(
    name: str,
    size: int,
    weights: str | None,
    digest: str | None,
    section: str,
    dtype: torch.dtype,
    device: torch.device,
) -> Backbone:
    """Each kind is imported only here, since its library takes seconds to load."""
    if name == "fid":
        from cluster_curriculum.backbones.fid import fid_network, fid_weights

        return Backbone.of(fid_network(fid_weights(weights)), 2048, size, device, name)
    if name == "dinov2":
        size = DINO_PATCH * round(size / DINO_PATCH)
    recipe = files.fingerprint(name, size, digest, str(dtype))
    with hub_weights(name, weights, section) as tensors:
        if dtype == torch.int8:
            from cluster_curriculum.backbones.int8 import Transformer, in_int8

            delicate = r"blocks\.[02]\.mlp\.fc2"
            network = Transformer(tensors, *IMAGENET_COLOURS, "Gelu", 1e-6, delicate)
            return in_int8(network, size, recipe)
        from cluster_curriculum.backbones.timm_models import Preprocessed, timm_model

        model = timm_model(name, size, tensors)
    return Backbone.of(Preprocessed(model, size, dtype), model.num_features, size, device, recipe)
