"""Features that behave like those of scraped photos, for benchmarks."""

import numpy as np

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.ranking.blocks import blocks

LATENT = 24
"""The intrinsic dimension."""
CLUSTERS = 60


def clustered_features(
    m: int, d: int, seed: int = 0, background: float = 0.1, out: Floats | None = None
) -> tuple[Floats, Indices]:
    """m x d float32 features, and each row's cluster, or -1 for the `background` share.

    Overlapping clusters of unequal size and spread lie in a space of low dimension, which one
    random ReLU layer bends into d dimensions. Noise is added in all of them. `out`, which may be
    a memory map, receives the features.
    """
    rng = np.random.default_rng(seed)
    centres = np.vstack([rng.normal(0, 0.7, (CLUSTERS, LATENT)), np.zeros(LATENT)])
    spreads = np.vstack([rng.uniform(0.3, 1.0, (CLUSTERS, LATENT)), np.full(LATENT, 1.5)])
    layer = rng.normal(0, LATENT**-0.5, (LATENT, d)).astype(np.float32)
    labels = rng.choice(CLUSTERS, m, p=rng.dirichlet(np.full(CLUSTERS, 2.0)))
    labels[rng.random(m) < background] = -1

    features = np.empty((m, d), np.float32) if out is None else out
    for rows in blocks(m, d):
        cluster = labels[rows]
        latent = rng.normal(centres[cluster], spreads[cluster]).astype(np.float32)
        noise = rng.standard_normal((len(cluster), d), np.float32)
        features[rows] = np.maximum(latent @ layer, 0) + 0.1 * noise
    return features, labels
