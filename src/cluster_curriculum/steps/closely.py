"""A second look at the images in doubt, where the first was a quick one."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from cluster_curriculum.arrays import Floats
from cluster_curriculum.ranking.likeness import Likeness
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import Features, Pictures, Workspace

FEWEST, SHARE = 512, 0.03


def how_many(images: int) -> int:
    """At most: an image that is beyond doubt gets none."""
    return min(max(FEWEST, round(SHARE * images)), images)


def with_second_look(
    judge: Callable[[Likeness], Floats],
    likeness: Likeness,
    pictures: Pictures,
    features: Features,
    settings: Config,
    work: Workspace,
) -> Likeness:
    """The images of which `judge` gives the least sure belief are seen at the network's own size.

    DINOv2 is trained to give a picture the same features at any size, so the two kinds can mix.
    """
    if not features.coarse:
        return likeness
    doubt = np.abs(judge(likeness)[likeness.eligible])
    most = min(how_many(len(doubt)), np.count_nonzero(doubt < 1))
    if not len(rows := np.sort(likeness.eligible[np.argsort(doubt, kind="stable")[:most]])):
        return likeness
    from cluster_curriculum.steps.features import at_native_size

    mixed, share = features.editable(), len(rows) / len(doubt)
    mixed[rows], unrelated = at_native_size(pictures, rows, settings, work)
    unrelated = share * unrelated + (1 - share) * likeness.unrelated
    return replace(likeness, features=mixed, unrelated=unrelated)
