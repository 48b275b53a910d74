"""Watermarks, by example: a few of the set's own images are stamped, to see how features move."""

import numpy as np

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.ranking.blocks import blocks
from cluster_curriculum.ranking.graph import unit_length

SAMPLE = 8192
RIDGE = 0.1
"""Of the mean variance, and more where there are fewer images than axes."""


def watermark_scores(features: Floats, examples: Floats, usual: Indices) -> Floats:
    """How far each image lies towards the stamped ones, in robust standard deviations of the set.

    `examples` are the features of the first images, stamped. This is Fisher's discriminant, with
    the `usual` rows for the set.
    """
    sample = unit_length(features[usual[:SAMPLE]]).astype(np.float64)
    shift = (unit_length(examples) - unit_length(features[: len(examples)])).mean(axis=0)
    scatter = np.atleast_2d(np.cov(sample.T, bias=True))
    scarcity = max(len(scatter) / len(sample), 1) ** 2
    ridge = RIDGE * scarcity * np.trace(scatter) / len(scatter) + 1e-9
    axis = np.linalg.solve(scatter + ridge * np.eye(len(scatter)), shift)
    along = np.concatenate([unit_length(features[rows]) @ axis for rows in blocks(*features.shape)])
    along -= np.median(along[usual])
    return along / max(1.4826 * float(np.median(np.abs(along[usual]))), 1e-9)
