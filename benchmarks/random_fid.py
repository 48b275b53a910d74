"""Random weights for pytorch-fid's network, since its real ones cannot be had everywhere."""

from unittest import mock

import torch
from pytorch_fid import inception
from torch import Tensor, nn
from torchvision.models import Inception3


def random_fid_weights() -> dict[str, Tensor]:
    """They keep the activations' scale, and give batch norm something to do."""
    with (
        mock.patch.object(inception, "load_state_dict_from_url"),
        mock.patch.object(Inception3, "load_state_dict"),
    ):
        network = inception.fid_inception_v3()
    random = torch.Generator().manual_seed(0)
    for module in network.modules():
        if isinstance(module, nn.Conv2d):
            nn.init.kaiming_normal_(module.weight, generator=random)
        elif isinstance(module, nn.BatchNorm2d):
            for name in ("running_mean", "bias"):
                nn.init.normal_(getattr(module, name), std=0.05, generator=random)
            for name in ("running_var", "weight"):
                nn.init.uniform_(getattr(module, name), 0.8, 1.2, generator=random)
    return network.state_dict()


def pytorch_fid_network(weights: dict[str, Tensor]) -> nn.Module:
    """The network exactly as pytorch-fid builds it."""
    with mock.patch.object(inception, "load_state_dict_from_url", return_value=weights):
        return inception.InceptionV3().eval()
