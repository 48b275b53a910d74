"""Pixels as PNG files."""

import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from cluster_curriculum.data.images import DRAWN_BY

COLUMNS = 8
GRID_CELL = 64


def png(image: NDArray[np.uint8]) -> bytes:
    """One H x W x 3 image, signed so that it is never read back as training data."""
    buffer, notes = io.BytesIO(), PngInfo()
    notes.add_text("Software", DRAWN_BY)
    Image.fromarray(image).save(buffer, "PNG", pnginfo=notes)
    return buffer.getvalue()


def grid_png(images: NDArray[np.uint8]) -> bytes:
    """Rows of eight images. Small ones are enlarged without smoothing."""
    zoom = max(1, GRID_CELL // images.shape[1])
    cells = images.repeat(zoom, axis=1).repeat(zoom, axis=2)
    rows = [np.hstack(list(cells[at : at + COLUMNS])) for at in range(0, len(cells), COLUMNS)]
    return png(np.vstack(rows))
