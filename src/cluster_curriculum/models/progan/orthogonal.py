"""Muon's idea (Jordan et al. 2024), placed before Adam: even out a gradient's singular values.

A few directions dominate a layer's gradient, and Adam, which scales each weight alone, leaves that
so. Evened out, the weak directions learn as fast as the strong ones.
"""

import torch
from torch import Tensor

ROUNDS = 3
POLYNOMIAL = 3.4445, -4.775, 2.0315
"""Of s, s^3 and s^5. It raises a small singular value s, and holds a large one near 1."""
FEWEST = 8
"""A layer with fewer rows or columns, such as the colours', has little to even out."""


def orthogonalised(gradient: Tensor, dtype: torch.dtype) -> Tensor:
    """By Newton-Schulz steps on the matrix of outputs x inputs. Its scale is left to Adam."""
    if min(len(gradient), gradient[0].numel()) < FEWEST:
        return gradient
    stored = gradient.movedim(1, -1)
    x = stored.flatten(1)
    x = x.T if (tall := len(x) > x.shape[1]) else x
    x, (first, third, fifth) = (x / x.norm().clamp(1e-20)).to(dtype), POLYNOMIAL
    for _ in range(ROUNDS):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=third, alpha=fifth), x, beta=first)
    return torch.empty_like(stored).copy_((x.T if tall else x).view(stored.shape)).movedim(-1, 1)
