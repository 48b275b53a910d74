"""The embedded sample: 1,400 shoes and 600 other items of Fashion-MNIST, shuffled.

They are the first of each kind in Zalando's training set. Its licence lies beside the sample.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cluster_curriculum.data import npy
from cluster_curriculum.data.inputs import is_run_folder

SPEC = "demo"
SAMPLE = Path(__file__).parent / "sample" / "shoes-clothes.npy"


def is_spec(spec: str) -> bool:
    """The user's own `demo` comes first, but not a run folder."""
    return spec == SPEC and (not Path(SPEC).exists() or is_run_folder(Path(SPEC)))


def pixels() -> NDArray[np.uint8]:
    """2000 x 28 x 28."""
    return np.load(SAMPLE)


def truth() -> dict[str, bool]:
    """For each path, whether it shows a shoe."""
    wanted = np.load(SAMPLE.with_name("wanted.npy"))
    return {npy.name(index): bool(shoe) for index, shoe in enumerate(wanted)}
