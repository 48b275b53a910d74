"""The embedded sample: 1,400 shoes and 600 other items of Fashion-MNIST, shuffled.

They are the first of each kind in Zalando's training set. Its licence lies beside the sample.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cluster_curriculum.data import npy
from cluster_curriculum.data.inputs import is_run_folder
from cluster_curriculum.settings.schema import Config

SPEC = "demo"
SAMPLE = Path(__file__).parent / "sample" / "shoes-clothes.npy"


def is_spec(spec: str) -> bool:
    """The user's own `demo` comes first, but not a run folder."""
    return spec == SPEC and (not Path(SPEC).exists() or is_run_folder(Path(SPEC)))


def with_its_wish(config: Config) -> Config:
    """The sample is shoes among other things, so it wants `main` unless told otherwise."""
    sample = is_spec(config.images) or Path(config.images).parts[-3:] == SAMPLE.parts[-3:]
    return config.model_copy(update={"want": "main"}) if sample and not config.want else config


def pixels() -> NDArray[np.uint8]:
    """2000 x 28 x 28."""
    return np.load(SAMPLE)


def truth() -> dict[str, bool]:
    """For each path, whether it shows a shoe."""
    wanted = np.load(SAMPLE.with_name("wanted.npy"))
    return {npy.name(index): bool(shoe) for index, shoe in enumerate(wanted)}
