"""The pretrained networks that turn images into features, for ranking and for scoring."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import timm
import torch
import torch.nn.functional as F
from pytorch_fid import inception
from safetensors import SafetensorError
from safetensors.torch import load_file
from timm.layers.conv_bn_act import ConvNormAct
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval
from torchvision.models.inception import BasicConv2d

from cluster_curriculum.arrays import Floats
from cluster_curriculum.devices import pick_dtype
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.schema import FeaturesConfig, MetricConfig
from cluster_curriculum.store import files

HUB_MODELS = {
    "dinov2": "vit_small_patch14_dinov2.lvd142m",
    "resnet34": "resnet34.tv_in1k",
    "inception": "inception_v3.tv_in1k",
}
NATIVE_SIZES = {"dinov2": 224, "resnet34": 224, "inception": 299, "fid": 299}
UNRELATED = {
    "dinov2": {28: 0.49, 56: 0.2, 112: 0.06, 224: 0.0},
    "resnet34": {32: 0.43, 64: 0.35, 112: 0.41, 224: 0.52},
}
"""By input size, the mean cosine between features of web clutter and of photos of pets."""
DINO_PATCH = 14
FID_SHA256 = "6726825d0af5f729cebd5821db510b11b1cfad8faad88a03f1befd49fb9129b2"


@dataclass(frozen=True)
class Backbone:
    network: nn.Module
    """Takes N x 3 x H x W in [0, 1], and gives N x `dimension`."""
    dimension: int
    size: int
    device: torch.device
    recipe: str = ""
    """Equal for backbones that give the same features."""

    def __post_init__(self) -> None:
        self.network.eval().to(self.device).to(memory_format=torch.channels_last)

    @property
    def batch(self) -> int:
        """On a CPU, small enough for the activations to stay in cache."""
        at_224, most = (256, 512) if self.device.type == "cuda" else (4, 64)
        return min(max(at_224 * 224**2 // self.size**2, 4), most)

    def _parts(self, batches: Iterable[Tensor]) -> Iterator[Floats]:
        """Features of batches of N x R x R x 3 uint8 images, in order.

        The network always sees the same batch size, padded if need be. Kernels are chosen by
        shape, so only then is an image's feature the same to the bit whatever came with it.
        """
        waiting: Tensor | None = None
        for batch in batches:
            waiting = batch if waiting is None else torch.cat([waiting, batch])
            while len(waiting) >= self.batch:
                yield self._forward(waiting[: self.batch])
                waiting = waiting[self.batch :]
        if waiting is not None and len(waiting):
            padding = waiting.new_zeros(self.batch - len(waiting), *waiting.shape[1:])
            yield self._forward(torch.cat([waiting, padding]))[: len(waiting)]

    def features(
        self, batches: Iterable[Tensor], advance: Callable[[float], None] = lambda _: None
    ) -> Floats:
        parts = []
        for part in self._parts(batches):
            parts.append(part)
            advance(len(part))
        return np.concatenate(parts)

    @torch.inference_mode()
    def _forward(self, batch: Tensor) -> Floats:
        images = batch.to(self.device).contiguous().permute(0, 3, 1, 2).float() / 255
        return self.network(images).float().flatten(1).cpu().numpy()


def load_backbone(config: FeaturesConfig | MetricConfig, device: torch.device) -> Backbone:
    """A score must not depend on the machine, so its network never runs in bf16.

    On a GPU float16 has the mantissa that float32 convolutions use there anyway. FID keeps float32.
    """
    section, dtype = "metric", torch.float16 if device.type == "cuda" else torch.float32
    if isinstance(config, FeaturesConfig):
        section, dtype = "features", pick_dtype(config.precision, device)
    size = config.resolution or NATIVE_SIZES[config.backbone]
    weights = config.weights, config.weights_digest()
    return _load(config.backbone, size, *weights, section, dtype, device)


def unrelated_cosine(config: FeaturesConfig) -> float:
    """That of two pictures which have nothing in common."""
    measured = UNRELATED[config.backbone]
    return float(np.interp(config.resolution, list(measured), list(measured.values())))


@lru_cache(maxsize=2)
def _load(
    name: str,
    size: int,
    weights: str | None,
    digest: str | None,
    section: str,
    dtype: torch.dtype,
    device: torch.device,
) -> Backbone:
    if name == "fid":
        return Backbone(fid_network(fid_weights(weights)), 2048, size, device, name)
    if name == "dinov2":
        size = DINO_PATCH * round(size / DINO_PATCH)
    model = _fold_batch_norm(_hub_model(name, size, weights, section))
    recipe = files.fingerprint(name, size, digest, str(dtype))
    return Backbone(_Preprocessed(model, size, dtype), model.num_features, size, device, recipe)


class _Preprocessed(nn.Module):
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


def _hub_model(name: str, size: int, weights: str | None, section: str) -> Any:
    hub_name = HUB_MODELS[name]
    options: dict[str, Any] = {"img_size": size} if name == "dinov2" else {}
    try:
        overlay = {"state_dict": load_file(weights)} if weights else {}
        return timm.create_model(
            hub_name, pretrained=True, pretrained_cfg_overlay=overlay, num_classes=0, **options
        )
    except (OSError, RuntimeError, SafetensorError) as error:
        problem = f"read from {weights}" if weights else "downloaded"
        raise UserError(
            f"The {name} weights could not be {problem} ({type(error).__name__}). Fetch "
            f"model.safetensors from huggingface.co/timm/{hub_name} and set {section}.weights "
            "to its path."
        ) from error


def _fold_batch_norm(network: Any) -> Any:
    """In either Inception. timm's batch norm also holds the activation."""
    for block in list(network.eval().modules()):
        if isinstance(block, BasicConv2d | ConvNormAct):
            block.conv = fuse_conv_bn_eval(block.conv, block.bn)
            block.bn = getattr(block.bn, "act", nn.Identity())
    return network


def fid_network(weights: Path) -> nn.Module:
    """pytorch-fid's InceptionV3, which takes its weights only from torch's download folder."""
    downloads = torch.hub.get_dir()
    with TemporaryDirectory() as scratch:
        torch.hub.set_dir(scratch)
        try:
            _fid_download().parent.mkdir()
            _fid_download().symlink_to(weights.resolve())
            network = _fold_batch_norm(inception.InceptionV3())
        finally:
            torch.hub.set_dir(downloads)
    network.register_forward_hook(lambda _module, _inputs, outputs: outputs[0])
    return network


def _fid_download() -> Path:
    return Path(torch.hub.get_dir(), "checkpoints", inception.FID_WEIGHTS_URL.rpartition("/")[2])


def fid_weights(given: str | None) -> Path:
    url, path = inception.FID_WEIGHTS_URL, Path(given or _fid_download())
    way_out = (
        f"Fetch {url} and set metric.weights to its path. Or set metric.backbone=inception, "
        "which scores a Frechet distance that is not FID."
    )
    try:
        if not given and not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            torch.hub.download_url_to_file(url, str(path), hash_prefix=FID_SHA256)
        digest = files.digest(path)
    except (OSError, RuntimeError) as error:
        raise UserError(f"The FID weights could not be had ({error}). {way_out}") from error
    if digest != FID_SHA256:
        raise UserError(f"{path} is not the FID weights: its checksum differs. {way_out}")
    return path
