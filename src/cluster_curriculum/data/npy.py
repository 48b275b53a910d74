"""The images of an array, offered as PNG files so that they take the same path as any other."""

import io
from collections.abc import Iterator
from functools import partial
from typing import IO, Any

import numpy as np
from numpy.lib import format as npy_format
from numpy.typing import NDArray
from PIL import Image

from cluster_curriculum.data.inputs import MAX_FILE_BYTES, File
from cluster_curriculum.data.levels import eight_bit, levels
from cluster_curriculum.data.signatures import UnreadableError
from cluster_curriculum.errors import UserError

SCAN_VALUES = 1 << 22


def map_array(stream: IO[bytes], label: str) -> NDArray[Any]:
    """Memory-map an open .npy file, which `np.load` does only by name."""
    stream.seek(0)
    try:
        old = npy_format.read_magic(stream) == (1, 0)
        read_header = npy_format.read_array_header_1_0 if old else npy_format.read_array_header_2_0
        shape, fortran, dtype = read_header(stream)
        if dtype.kind not in "buif":
            raise UserError(f"{label} holds {dtype} values. Save the images as one uint8 array.")
        mapped = np.memmap(stream, dtype, "r", stream.tell(), shape, "F" if fortran else "C")
    except (ValueError, OverflowError) as error:
        raise UserError(f"{label} is damaged or cut short. Save or fetch it again.") from error
    return np.asarray(mapped)


def array_files(array: NDArray[Any], label: str) -> Iterator[File]:
    images = _channels_last(array, label)
    black, white = _range(images)
    for index, image in enumerate(images):
        yield File(name(index), image.size, partial(_png, image, black, white))


def name(index: int) -> str:
    return f"{index:07}.png"


def _channels_last(array: NDArray[Any], label: str) -> NDArray[Any]:
    """N x H x W x C."""
    if all(array.shape[1:]):
        # H x W x 3 is one colour image, not many that are three pixels wide.
        if array.ndim == 3 and array.shape[2] != 3:
            return array[..., None]
        if array.ndim == 4 and min(array.shape[1], array.shape[3]) <= 4:
            first = array.shape[3] > 4 or (array.shape[1] in (1, 3) and array.shape[3] in (2, 4))
            return array.transpose(0, 2, 3, 1) if first else array
    raise UserError(
        f"{label} has shape {array.shape}. Save the images as N x H x W, N x H x W x C or "
        "N x C x H x W, with 1 to 4 channels."
    )


def _range(images: NDArray[Any]) -> tuple[float, float]:
    if images.dtype == np.uint8 or not images.size:
        return 0, 255
    step = max(1, SCAN_VALUES // images[0].size)
    return levels(images[start : start + step] for start in range(0, len(images), step))


def _png(image: NDArray[Any], black: float, white: float) -> bytes:
    if image.size > MAX_FILE_BYTES:
        raise UnreadableError(f"larger than {MAX_FILE_BYTES >> 30} GiB")
    if image.dtype != np.uint8:
        if not np.isfinite(image).all():
            raise UnreadableError("holds NaN or infinite values")
        image = eight_bit(image, black, white)
    file = io.BytesIO()
    picture = Image.fromarray(image[..., 0] if image.shape[2] == 1 else image)
    picture.save(file, "PNG", compress_level=0)
    return file.getvalue()
