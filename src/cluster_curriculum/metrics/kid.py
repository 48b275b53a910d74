"""The kernel distance of Binkowski et al. 2018. Unlike Frechet's, it has no bias from set size."""

import math

import torch
from torch import Tensor

BLOCK = 1000
MAX_BLOCKS = 100


def kernel_distance(a: Tensor, b: Tensor, device: torch.device) -> float:
    """The unbiased squared MMD of N x D and M x D features, averaged over random blocks."""
    random = torch.Generator().manual_seed(0)
    blocks = min(math.ceil(max(len(a), len(b)) / BLOCK) ** 2, MAX_BLOCKS)

    def block(features: Tensor) -> Tensor:
        return features[torch.randperm(len(features), generator=random)[:BLOCK]].to(device)

    return sum(_squared_mmd(block(a), block(b)) for _ in range(blocks)) / blocks


def _squared_mmd(a: Tensor, b: Tensor) -> float:
    def within(x: Tensor) -> Tensor:
        return _kernel(x, x).fill_diagonal_(0).sum() / (len(x) * (len(x) - 1))

    return float(within(a) + within(b) - 2 * _kernel(a, b).mean())


def _kernel(a: Tensor, b: Tensor) -> Tensor:
    return ((a @ b.T).double() / a.shape[1] + 1) ** 3
