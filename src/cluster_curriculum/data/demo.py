"""The embedded sample: 1,400 shoes and 600 other items of Fashion-MNIST, shuffled.

They are the first of each kind in Zalando's training set. Its licence lies beside the sample.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cluster_curriculum.data import npy
from cluster_curriculum.data.inputs import MARKER

SPEC = "demo"


def is_spec(spec: str) -> bool:
    """The user's own `demo` comes first, but not a run folder, whose marker is an empty file."""
    marker = Path(SPEC, MARKER)
    return spec == SPEC and (
        not Path(SPEC).exists() or (marker.is_file() and not marker.stat().st_size)
    )


def pixels() -> NDArray[np.uint8]:
    """2000 x 28 x 28."""
    return _load("shoes-clothes")


def truth() -> dict[str, bool]:
    """For each path, whether it shows a shoe."""
    return {npy.name(index): bool(wanted) for index, wanted in enumerate(_load("wanted"))}


def _load(name: str) -> NDArray[np.uint8]:
    return np.load(Path(__file__).parent / "sample" / f"{name}.npy")
