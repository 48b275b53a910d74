"""Names for the array types that the packages hand each other."""

from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray


class Pixels(Protocol):
    """Images, N x R x R x 3 uint8: an array, or what reads the rows that it is asked for."""

    @property
    def shape(self) -> tuple[int, ...]: ...

    def __len__(self) -> int: ...

    def __getitem__(self, index: Any, /) -> NDArray[np.uint8]: ...


Floats: TypeAlias = NDArray[np.floating[Any]]
Indices: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]

Ids: TypeAlias = NDArray[np.void]
"""Content digests of 16 bytes each (dtype `ID`). They sort, and work with `np.searchsorted`."""

ID = np.dtype("V16")
