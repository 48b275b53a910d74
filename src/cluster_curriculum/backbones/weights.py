"""timm's weights, from the Hugging Face hub or the user's file."""

from collections.abc import Iterator
from contextlib import contextmanager

from huggingface_hub import hf_hub_download
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor

from cluster_curriculum.errors import UserError

HUB_MODELS = {
    "dinov2": "vit_small_patch14_dinov2.lvd142m",
    "resnet34": "resnet34.tv_in1k",
    "inception": "inception_v3.tv_in1k",
}
DINO_PATCH = 14


@contextmanager
def hub_weights(name: str, given: str | None, section: str) -> Iterator[dict[str, Tensor]]:
    """Weights that do not fit the network that the block builds are the user's to mend, too."""
    repository = f"timm/{HUB_MODELS[name]}"
    try:
        yield load_file(given or hf_hub_download(repository, "model.safetensors"))
    except (OSError, KeyError, RuntimeError, SafetensorError) as error:
        problem = f"read from {given}" if given else "downloaded"
        raise UserError(
            f"The {name} weights could not be {problem} ({type(error).__name__}). Fetch "
            f"model.safetensors from huggingface.co/{repository} and set {section}.weights "
            "to its path."
        ) from error
