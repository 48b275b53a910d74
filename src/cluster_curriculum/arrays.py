"""Names for the array types that the packages hand each other."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Pixels: TypeAlias = NDArray[np.uint8]
"""Images, N x R x R x 3."""

Floats: TypeAlias = NDArray[np.floating[Any]]
Indices: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]

Ids: TypeAlias = NDArray[np.void]
"""Content digests of 16 bytes each (dtype `ID`). They sort, and work with `np.searchsorted`."""

ID = np.dtype("V16")
