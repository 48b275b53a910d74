"""Whether one picture is a crop of another: the best window is found, and the pixels compared."""

from functools import cache

import numpy as np

from cluster_curriculum.arrays import Floats, Indices, Mask, Pixels
from cluster_curriculum.ranking.thumbnails import RE_ENCODING, ROUNDING

SIDE = 32
MARGINS = np.arange(0, 0.21, 0.0125)
"""The shares of a side that may have been cut off at each end."""
ROUNDS = 3
SLACK = 2
"""A window is never quite exact, so it may differ this many times as much as a plain copy."""


def are_crops(images: Pixels, a: Indices, b: Indices) -> Mask:
    """Pair by pair, and either way round. `images` are whole pictures, stretched to `SIDE`."""
    first, second = (np.asarray(images[rows], np.float32).transpose(0, 3, 1, 2) for rows in (a, b))
    return _is_window(first, second) | _is_window(second, first)


def _is_window(part: Floats, whole: Floats) -> Mask:
    windows, target, source = _windows(), part.mean(axis=1), whole.mean(axis=1)
    target = target - target.mean(axis=(1, 2), keepdims=True)
    down = np.zeros(len(part), int)
    for _ in range(ROUNDS):
        across = _best_window(target, windows[down] @ source)
        down = _best_window(target.mT, windows[across] @ source.mT)
    cut = windows[down][:, None] @ whole @ windows[across][:, None].mT
    difference, shown = _halved(cut - part), _halved(part)
    allowed = SLACK * (ROUNDING + RE_ENCODING * np.ptp(shown, axis=(2, 3)).max(axis=1))
    return np.abs(difference).max(axis=(1, 2, 3)) <= allowed


def _best_window(target: Floats, source: Floats) -> Indices:
    """For each pair the window W for which source W' correlates best with the centred target."""
    windows, count = _windows(), len(target)
    source = source - source.mean(axis=(1, 2), keepdims=True)
    product = (target.mT @ source).reshape(count, -1) @ windows.reshape(len(windows), -1).T
    energy = (source.mT @ source).reshape(count, -1) @ _grams().T
    total = source.sum(axis=1) @ windows.sum(axis=1).T
    return (product / np.sqrt(np.maximum(energy - total**2 / SIDE**2, 1))).argmax(axis=1)


@cache
def _windows() -> Floats:
    """For each pair of margins, the matrix that stretches what lies between them to a side."""
    start, end = (margin.reshape(-1, 1) for margin in np.meshgrid(MARGINS, MARGINS))
    places = start * SIDE + (np.arange(SIDE) + 0.5) * (1 - start - end) - 0.5
    distances = np.abs(places.clip(0, SIDE - 1)[:, :, None] - np.arange(SIDE))
    return np.maximum(1 - distances, 0).astype(np.float32)


@cache
def _grams() -> Floats:
    return (_windows().mT @ _windows()).reshape(-1, SIDE**2)


def _halved(pictures: Floats) -> Floats:
    return pictures.reshape(-1, 3, SIDE // 2, 2, SIDE // 2, 2).mean(axis=(3, 5))
