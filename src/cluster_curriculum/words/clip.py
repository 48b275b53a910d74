"""CLIP ViT-B/32, which puts pictures and phrases into one space."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from typing import Any

import open_clip
import torch
from huggingface_hub import hf_hub_download
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import nn
from torchvision.transforms import Normalize

from cluster_curriculum import pixels
from cluster_curriculum.arrays import Floats, Indices, Pixels
from cluster_curriculum.backbones.backbone import Backbone
from cluster_curriculum.devices import pick_device
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.schema import WordsConfig

REPOSITORY, FILE = "timm/vit_base_patch32_clip_224.openai", "open_clip_model.safetensors"
ARCHITECTURE = "ViT-B-32-quickgelu"
SIDE, DIMENSION = 224, 512
COLOURS = open_clip.OPENAI_DATASET_MEAN, open_clip.OPENAI_DATASET_STD
TIMM_NAMES = {
    "conv1": "patch_embed.proj",
    "transformer.resblocks": "blocks",
    "ln_pre": "norm_pre",
    "ln_post": "norm",
    "ln_": "norm",
    "in_proj_": "qkv.",
    "out_proj": "proj",
    "c_fc": "fc1",
    "c_proj": "fc2",
}


@dataclass(frozen=True)
class Clip:
    model: Any
    eye: Backbone

    def see(self, images: Pixels, rows: Indices, advance: Callable[[float], None]) -> Floats:
        return self.eye.features(pixels.chunks(images, rows, SIDE, self.eye.device), advance)

    @torch.inference_mode()
    def read(self, phrases: Sequence[str]) -> Floats:
        """A row for each phrase. Attention is causal, so a start that several share is read once,
        and the padding not at all: the phrases pass as one sequence of their distinct starts.
        """
        tokens, model = open_clip.tokenize(list(phrases)), self.model
        whole = [tuple(row[: row.argmax() + 1].tolist()) for row in tokens]
        starts = sorted({row[: end + 1] for row in whole for end in range(len(row))})
        place = {start: at for at, start in enumerate(starts)}
        hidden = torch.full((len(starts), len(starts)), -torch.inf)
        for at, start in enumerate(starts):
            hidden[at, [place[start[: end + 1]] for end in range(len(start))]] = 0
        states = model.token_embedding.weight[[start[-1] for start in starts]]
        states = states + model.positional_embedding[[len(start) - 1 for start in starts]]
        states = model.transformer(states[None], attn_mask=hidden.to(states))[0]
        last = model.ln_final(states[[place[row] for row in whole]])
        return (last @ model.text_projection).cpu().numpy()


def load_clip(config: WordsConfig, device: str) -> Clip:
    return _load(config.weights, config.weights_digest(), pick_device(device))


@lru_cache(maxsize=1)
def _load(weights: str | None, digest: str | None, device: torch.device) -> Clip:
    settings = open_clip.get_model_config(ARCHITECTURE)
    with torch.device("meta"):
        model = open_clip.CLIP(**settings)
    try:
        model.load_state_dict(load_file(weights or hf_hub_download(REPOSITORY, FILE)), assign=True)
    except (OSError, RuntimeError, SafetensorError) as error:
        problem = f"read from {weights}" if weights else "downloaded"
        raise UserError(
            f"The CLIP weights could not be {problem} ({type(error).__name__}). Fetch {FILE} from "
            f"huggingface.co/{REPOSITORY} and set words.weights to its path. Or give "
            "no words and set words.names=false, which numbers the subjects."
        ) from error
    model.attn_mask = nn.Transformer.generate_square_subsequent_mask(model.context_length)
    model = model.float().eval().requires_grad_(False).to(device)
    if device.type == "cpu":
        from cluster_curriculum.backbones.int8 import Transformer, in_int8

        eye = Transformer(_as_in_timm(model.visual), *COLOURS, "QuickGelu", 1e-5, r"blocks\.0\.")
        return Clip(model, in_int8(eye, SIDE))
    network = nn.Sequential(Normalize(*COLOURS), model.visual)
    return Clip(model, Backbone.of(network, DIMENSION, SIDE, device))


def _as_in_timm(visual: Any) -> dict[str, torch.Tensor]:
    weights = {
        reduce(lambda name, pair: name.replace(*pair), TIMM_NAMES.items(), name): weight
        for name, weight in visual.state_dict().items()
    }
    return weights | {
        "cls_token": visual.class_embedding[None, None],
        "pos_embed": visual.positional_embedding[None],
        "head.weight": visual.proj.T,
    }
