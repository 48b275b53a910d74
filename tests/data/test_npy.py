import numpy as np
import pytest

from cluster_curriculum.errors import UserError
from tests.data.helpers import noise, pack, skipped

COLOUR = np.stack([noise(seed) for seed in range(3)])
GREY = COLOUR[..., :1]
OPAQUE = np.concatenate([COLOUR, np.full_like(GREY, 255)], axis=3)
CASES = {
    "uint8": (COLOUR, COLOUR),
    "fortran": (np.asfortranarray(COLOUR), COLOUR),
    "channels first": (COLOUR.transpose(0, 3, 1, 2), COLOUR),
    "grey": (GREY[..., 0], GREY),
    "grey last": (GREY, GREY),
    "grey first": (GREY.transpose(0, 3, 1, 2), GREY),
    "rgba": (OPAQUE, COLOUR),
    "uint16": ((COLOUR.astype(np.uint16) * 257).astype(">u2"), COLOUR),
    "int64": (COLOUR.astype(np.int64), COLOUR),
    "bool": (GREY > 127, (GREY > 127) * 255),
    "0 to 1": ((COLOUR / 255).astype(np.float16), COLOUR),
    "-1 to 1": (COLOUR / 127.5 - 1, COLOUR),
    "0 to 255": (COLOUR.astype(np.float32), COLOUR),
    "dim": (COLOUR // 4 / 255, COLOUR // 4),
    "standardised": ((COLOUR - 120.0) / 58, COLOUR),
}


def packed(array, folder):
    np.save(folder / "images.npy", array)
    return pack(folder / "images.npy", folder)


@pytest.mark.parametrize("case", CASES)
def test_layouts_and_ranges(tmp_path, case):
    array, expected = CASES[case]
    result = packed(array, tmp_path)
    in_order = result.images[[result.rows[path] for path in sorted(result.paths)]]
    np.testing.assert_array_equal(in_order, np.broadcast_to(expected, COLOUR.shape))


def test_an_image_with_nan_is_skipped(tmp_path):
    array = COLOUR / 255
    array[1, 0, 0, 0] = np.nan
    assert skipped(packed(array, tmp_path)) == {"0000001.png": "holds NaN or infinite values"}


@pytest.mark.parametrize(
    ("array", "message"),
    [
        (np.zeros((5, 784)), "has shape"),
        (COLOUR[0], "has shape"),
        (np.zeros((2, 8, 8, 8)), "has shape"),
        (COLOUR[:0], "holds no files"),
        (np.array([{}, []], object), "holds object values"),
    ],
)
def test_refusals(tmp_path, array, message):
    with pytest.raises(UserError, match=message):
        packed(array, tmp_path)


def test_a_cut_file_is_refused(tmp_path):
    path = tmp_path / "a.npy"
    np.save(path, COLOUR)
    path.write_bytes(path.read_bytes()[:-1])
    with pytest.raises(UserError, match="cut short"):
        pack(path, tmp_path)
