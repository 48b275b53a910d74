"""The Frechet distance between two Gaussians (Heusel et al. 2017)."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from torch import Tensor

CHUNK_ROWS = 8192


@dataclass(frozen=True)
class Moments:
    mean: Tensor
    covariance: Tensor

    @classmethod
    def fit(cls, features: Tensor, device: torch.device) -> Self:
        """The mean and unbiased covariance of N x D features, in float64 on `device`."""
        count, dimension = features.shape
        mean = features.mean(0).to(device, torch.float64)
        drift, scatter = mean.new_zeros(dimension), mean.new_zeros(dimension, dimension)
        for chunk in features.split(CHUNK_ROWS):
            centred = chunk.to(device, torch.float64) - mean
            drift += centred.sum(0) / count
            scatter.addmm_(centred.T, centred)
        return cls(mean + drift, (scatter - count * drift.outer(drift)) / (count - 1))


def frechet_distance(a: Moments, b: Moments) -> float:
    """|m1 - m2|^2 + tr(S1 + S2 - 2 (S1 S2)^1/2).

    With S1 = R R', the product S1 S2 has the eigenvalues of the symmetric R' S2 R, so the trace
    needs no matrix square root.
    """
    root = _factor(a.covariance)
    overlap = torch.linalg.eigvalsh(root.T @ b.covariance @ root).clamp(min=0).sqrt().sum()
    spread = a.covariance.trace() + b.covariance.trace() - 2 * overlap
    return max(float((a.mean - b.mean).square().sum() + spread), 0.0)


def _factor(covariance: Tensor) -> Tensor:
    """R with R R' = covariance, which is singular when there are fewer images than features."""
    root, failed = torch.linalg.cholesky_ex(covariance)
    if not failed:
        return root
    from scipy.linalg.lapack import dpstrf

    pivoted, order, rank, _ = dpstrf(np.asarray_chkfinite(covariance.cpu().numpy()), lower=True)
    return covariance.new_tensor(pivoted).tril()[order.argsort(), :rank]
