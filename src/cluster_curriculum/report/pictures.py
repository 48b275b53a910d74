"""Pixels as picture files."""

import io
import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from cluster_curriculum.data.images import DRAWN_BY

if TYPE_CHECKING:
    import torch

GRID_IMAGES = 64
SMALLEST = 64
"""Smaller images are enlarged to this in a grid or an animation, without smoothing."""
FRAME_MILLISECONDS = 60


def png(image: NDArray[np.uint8]) -> bytes:
    """One H x W x 3 image, signed so that it is never read back as training data."""
    buffer, notes = io.BytesIO(), PngInfo()
    notes.add_text("Software", DRAWN_BY)
    Image.fromarray(image).save(buffer, "PNG", pnginfo=notes)
    return buffer.getvalue()


def jpeg(content: bytes, longest: int) -> bytes:
    """Any picture file, shrunk for a page. A tiny one would show JPEG's blocks once enlarged."""
    picture, buffer = Image.open(io.BytesIO(content)), io.BytesIO()
    quality = 95 if max(picture.size) <= SMALLEST else 75
    picture.thumbnail((longest, longest))
    picture.save(buffer, "JPEG", quality=quality)
    return buffer.getvalue()


def grid_png(images: "torch.Tensor", largest: int = 128) -> bytes:
    """A square of N x R x R x 3 images, each at most `largest` pixels wide."""
    side, columns = min(max(images.shape[1], SMALLEST), largest), math.ceil(math.sqrt(len(images)))
    sheet = Image.new("RGB", (columns * side, math.ceil(len(images) / columns) * side), "white")
    for at, image in enumerate(images.cpu().numpy()):
        sheet.paste(_scaled(image, side), (at % columns * side, at // columns * side))
    return png(np.asarray(sheet))


def gif(frames: Iterator[NDArray[np.uint8]]) -> bytes:
    """An endless animation, signed like a PNG."""
    buffer, scaled = io.BytesIO(), (_scaled(one, max(len(one), SMALLEST)) for one in frames)
    options = {"duration": FRAME_MILLISECONDS, "loop": 0, "comment": DRAWN_BY}
    next(scaled).save(buffer, "GIF", save_all=True, append_images=scaled, **options)
    return buffer.getvalue()


def _scaled(image: NDArray[np.uint8], side: int) -> Image.Image:
    return Image.fromarray(image).resize((side, side), Image.Resampling.BOX)
