"""What pixels tell better than features do: which images are blank, and which are copies."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cluster_curriculum.arrays import Floats, Indices, Mask, Pixels
from cluster_curriculum.ranking.blocks import blocks

# JPEG keeps less of colour than of brightness.
LUMA_SIDE = 16
CHROMA_SIDE = 4

# In grey levels, of 255.
FAINT = 14
"""Less contrast than this is blank."""
MAX_NOISE = 40
"""A thumbnail of white noise is blank up to this range. Beyond it, it shows a texture."""
SHARP = 64
"""A single pixel that stands out by this much, such as a star or a hairline, is content."""
ROUNDING = 3
"""Re-encoding moves a thumbnail's value by up to this much, plus `RE_ENCODING` of its range."""
RE_ENCODING = 0.08


@dataclass(frozen=True)
class Thumbnails:
    values: Indices
    """m x 288, int16: brightness about its mean at 16 x 16, then colour at 4 x 4."""
    ranges: Floats
    """The span of each thumbnail, in the channel where it is widest."""
    contrasts: Floats
    """`ranges`, but 0 for mere noise, and at least `SHARP` for fine detail."""

    def blank(self) -> Mask:
        """The images that show nothing. Where nearly all are faint, the bar is lowered to suit."""
        return self.contrasts < min(FAINT, float(np.quantile(self.contrasts, 0.9)) / 4)

    def match(self, a: Indices, b: Indices, slack: float = 1) -> Mask:
        """Whether images `a` and `b`, pair by pair, differ only as re-encoded copies do.

        The largest difference decides. A mean would match any two small objects on white.
        """
        largest = np.abs(self.values[a] - self.values[b]).max(axis=1)
        allowed = ROUNDING + RE_ENCODING * np.minimum(self.ranges[a], self.ranges[b])
        return largest <= slack * allowed


def make_thumbnails(images: Pixels) -> Thumbnails:
    """Read m x R x R x 3 `images` once, a block at a time."""
    m = len(images)
    values = np.empty((m, LUMA_SIDE**2 + 2 * CHROMA_SIDE**2), np.int16)
    ranges, contrasts = np.empty(m), np.empty(m)
    for rows in blocks(m, images[0].size):
        values[rows], ranges[rows], contrasts[rows] = _measure(np.asarray(images[rows]))
    return Thumbnails(values, ranges, contrasts)


def _measure(images: NDArray[np.uint8]) -> tuple[Floats, Floats, Floats]:
    count, side = images.shape[:2]
    # Stacked into one tall picture, the block takes one call of Pillow for each step.
    strip = Image.fromarray(images.reshape(count * side, side, 3))
    small = _shrink(strip, count, LUMA_SIDE)
    luma = np.asarray(small.convert("L")).reshape(count, -1)
    bands = _shrink(small, count, CHROMA_SIDE).convert("YCbCr").split()
    coarse, *chroma = (np.asarray(band).reshape(count, -1) for band in bands)
    ranges = np.max([np.ptp(channel, axis=1) for channel in (luma, *chroma)], axis=0).astype(float)

    # Noise has no peak far beyond its steps, and it averages away at the coarse scale.
    steps = _steps(luma.reshape(count, LUMA_SIDE, LUMA_SIDE))
    noisy = (ranges <= np.minimum(11 * steps, MAX_NOISE)) & (np.ptp(coarse, axis=1) <= 2 * steps)
    grey = np.asarray(strip.convert("L")).reshape(count, side, side)
    sharp = np.ptp(grey, axis=(1, 2)) > SHARP + 11 * _steps(grey[:, :: max(1, side // 4)])

    centred = luma - luma.mean(axis=1, keepdims=True).round()
    return np.hstack([centred, *chroma]), ranges, np.maximum(ranges * ~noisy, SHARP * sharp)


def _shrink(strip: Image.Image, count: int, side: int) -> Image.Image:
    return strip.resize((side, count * side), Image.Resampling.BOX)


def _steps(grey: NDArray[np.uint8]) -> Floats:
    """The standard deviation of the white noise that takes steps as large along each row."""
    return np.abs(np.diff(grey.astype(np.int16))).mean(axis=(1, 2)) * np.sqrt(np.pi) / 2
