"""How well each subject is drawn, by any model."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import torch

from cluster_curriculum.arrays import Indices
from cluster_curriculum.metrics.coverage import matches, thinned
from cluster_curriculum.metrics.sets import ImageSet, distance

MOST = 30
"""Only so many get a distance, the largest first."""
FEWEST = 8
"""A subject that is due fewer samples than this cannot be told lost."""


def by_subject(
    kind: str, real: ImageSet, subjects: Indices, names: Sequence[str], fake: ImageSet
) -> Iterator[tuple[str, float, float, float, float | None]]:
    """Name, share of `real`, share of `fake`, recall and distance. SWD gives no distance."""
    reals, fakes = thinned(real.features), thinned(fake.features)
    of_real = thinned(torch.from_numpy(subjects))
    nearest, recalled = matches(reals, fakes, real.device)
    counts = np.bincount(of_real)
    for place, subject in enumerate(np.argsort(-counts, kind="stable").tolist()):
        if (share := counts[subject] / len(reals)) * len(fakes) < FEWEST:
            return
        ours, theirs, score = of_real == subject, of_real[nearest] == subject, None
        if place < MOST and kind != "swd" and min(int(ours.sum()), int(theirs.sum())) > 1:
            parts = replace(real, features=reals[ours]), replace(fake, features=fakes[theirs])
            score = distance(kind, *parts)
        drawn, recall = (float(mask.double().mean()) for mask in (theirs, recalled[ours]))
        yield names[subject], float(share), drawn, recall, score
