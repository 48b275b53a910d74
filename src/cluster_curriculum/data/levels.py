"""Which values are black and white, in files and arrays that are not 8-bit."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

RANGES = ((0, 1), (-1, 1), (0, 255), (0, 1023), (0, 4095), (0, 16383), (0, 65535))
OVERSHOOT = 0.25
"""Resampling and noise push floats past black and white, by up to this share of the range."""
STRAYS = 0.001
"""The share of floats, at either end, that may lie anywhere."""
DARKEST = 1 / 16
"""Values above 1 that fill less of a range than this are not on its scale."""


def levels(parts: Iterable[NDArray[Any]]) -> tuple[float, float]:
    """Black and white for all the parts: a usual range if one fits, or else their extremes."""
    low, high, floats = np.inf, -np.inf, False
    for part in parts:
        floats = part.dtype.kind == "f"
        if (values := part[np.isfinite(part)]).size:
            ends = (values.min(), values.max())
            if floats:
                ends = tuple(np.quantile(values.astype(np.float32), [STRAYS, 1 - STRAYS]))
            low, high = min(low, float(ends[0])), max(high, float(ends[1]))
    for black, white in RANGES:
        slack = OVERSHOOT * (white - black) * floats
        lit = white == 1 or high >= DARKEST * white
        if lit and max(black - slack, black - OVERSHOOT * high) <= low and high <= white + slack:
            return black, white
    return (low, high) if low < high else (0, abs(high) or 1)


def eight_bit(values: NDArray[Any], black: float, white: float) -> NDArray[np.uint8]:
    """What is not a number becomes black."""
    scaled = (values.astype(np.float32) - black) * (255 / (white - black))
    return np.nan_to_num(scaled).round().clip(0, 255).astype(np.uint8)
