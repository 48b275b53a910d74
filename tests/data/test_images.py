import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageOps

from cluster_curriculum.data.images import UnreadableError, decode
from tests.data.helpers import encode, noise

RED, GREEN, BLUE, GREY = (200, 30, 30), (30, 200, 30), (30, 30, 200), (128, 128, 128)
QUARTERS = np.array([[RED, GREEN], [BLUE, GREY]], np.uint8)


def decoded(content, side=16, max_pixels=10**8):
    pixels = np.frombuffer(decode(content, side, max_pixels), np.uint8)
    return pixels.reshape(side, side, 3).astype(int)


def quarters(width=96, height=64):
    return Image.fromarray(QUARTERS).resize((width, height), Image.Resampling.NEAREST)


def assert_quarters(content, tolerance=8):
    np.testing.assert_allclose(decoded(content)[3::9, 3::9], QUARTERS, atol=tolerance)


def png(depth, colour_type, row, transparent):
    """A PNG of 1 x 1 pixels, in the forms that Pillow cannot write."""
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", 1, 1, depth, colour_type, 0, 0, 0),
        b"tRNS": transparent,
        b"IDAT": zlib.compress(b"\0" + row),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks.items()
    )


@pytest.mark.parametrize(
    "kind", ["JPEG", "PNG", "GIF", "BMP", "WEBP", "TIFF", "AVIF", "HEIF", "PPM", "JPEG2000", "QOI"]
)
def test_formats(kind):
    assert_quarters(encode(quarters(), kind))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF"])
@pytest.mark.parametrize("orientation", range(2, 9))
def test_turned_upright(kind, orientation):
    stored = {
        2: lambda a: a[:, ::-1],
        3: lambda a: a[::-1, ::-1],
        4: lambda a: a[::-1],
        5: lambda a: a.swapaxes(0, 1),
        6: lambda a: np.rot90(a),
        7: lambda a: a[::-1, ::-1].swapaxes(0, 1),
        8: lambda a: np.rot90(a, -1),
    }[orientation](np.asarray(quarters()))
    exif = Image.Exif()
    exif[0x0112] = orientation
    assert_quarters(encode(stored, kind, exif=exif.tobytes()))


def test_damaged_exif_is_ignored():
    assert_quarters(encode(quarters(), "PNG", exif=b"Exif\0\0not a TIFF header"))


@pytest.mark.parametrize(("mode", "kind"), [("CMYK", "JPEG"), ("CMYK", "TIFF"), ("LAB", "TIFF")])
def test_colour_spaces(mode, kind):
    # Eight bits of Lab are coarse for strong colours.
    assert_quarters(encode(quarters().convert(mode), kind), 15 if mode == "LAB" else 8)


def test_a_profile_is_applied():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_blue = (
        srgb.replace(b"rXYZ", b"temp").replace(b"bXYZ", b"rXYZ").replace(b"temp", b"bXYZ")
    )
    stored = np.asarray(quarters())[..., ::-1]
    assert_quarters(encode(stored, icc_profile=red_for_blue), tolerance=2)
    assert_quarters(encode(quarters(), icc_profile=b"damaged"), tolerance=0)


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        (np.array(100 * 257, "<u2"), "PNG"),
        (np.array(100 * 257, "<u2"), "PPM"),
        (np.array(100 * 257, ">u2"), "TIFF"),
        (np.array(100 * 257, "i4"), "TIFF"),
        (np.array(100 / 255, "f4"), "TIFF"),
        (np.array(100, "f4"), "TIFF"),
    ],
)
def test_deep_grey_is_scaled(value, kind):
    assert (decoded(encode(np.full((20, 20), value, value.dtype), kind)) == 100).all()


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (encode(Image.new("RGBA", (9, 9), (255, 0, 0, 128))), (255, 127, 127)),
        (encode(Image.new("LA", (9, 9), (0, 51))), (204, 204, 204)),
        (encode(Image.new("P", (9, 9)), "GIF", transparency=0), (255, 255, 255)),
        (png(4, 0, b"\x50", b"\0\5"), (255, 255, 255)),
        (png(4, 0, b"\x50", b"\0\6"), (85, 85, 85)),
        (png(16, 0, b"\x12\x34", b"\x12\x34"), (255, 255, 255)),
        (png(16, 2, b"\x12\x34" * 3, b"\x12\x34" * 3), (255, 255, 255)),
    ],
    ids=range(7),
)
def test_transparency_is_laid_over_white(content, expected):
    assert (decoded(content) == expected).all()


@pytest.mark.parametrize("size", [(1, 1), (1, 300), (300, 1), (3, 2), (1001, 777)])
@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_any_size(size, kind):
    assert np.abs(decoded(encode(Image.new("RGB", size, RED), kind)) - RED).max() <= 2


def test_a_crop_without_resizing_is_exact():
    pixels = noise(0, 21)[:16]
    np.testing.assert_array_equal(decoded(encode(pixels)), pixels[:, 2:18])


def test_draft_decoding_matches_a_full_decode():
    photo = Image.fromarray(noise(0, 12)).resize((1203, 801), Image.Resampling.BICUBIC)
    expected = ImageOps.fit(photo, (32, 32), Image.Resampling.LANCZOS)
    assert np.abs(decoded(encode(photo, "JPEG", quality=95), 32) - expected).mean() < 1.5


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty file"),
        (b"\n<!DOCTYPE html><title>404</title>", "web page"),
        (b"some notes about these images", "not an image"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "not an image"),
        (encode(noise(0, 64), "JPEG")[:-500], "truncated"),
        (encode(noise(0, 64), "JPEG")[:30], "truncated"),
        (encode(noise(0, 64))[:-500], "truncated"),
        (encode(noise(0, 65)), "data.max_pixels"),
    ],
    ids=range(8),
)
def test_reasons(content, reason):
    with pytest.raises(UnreadableError, match=reason):
        decode(content, 16, 64 * 64)
