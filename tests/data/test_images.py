import io
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageFilter, ImageOps, PngImagePlugin

from cluster_curriculum.data.images import HEAD, Recipe, decode
from cluster_curriculum.data.signatures import UnreadableError
from tests.data.helpers import encode, noise

RED, GREEN, BLUE, GREY = (200, 30, 30), (30, 200, 30), (30, 30, 200), (128, 128, 128)
QUARTERS = np.array([[RED, GREEN], [BLUE, GREY]], np.uint8)


def decoded(content, side=16, fit="crop"):
    pixels = np.frombuffer(
        decode(content, Recipe(side, fit, 10**8)), np.uint8, 3 * side**2, HEAD.size
    )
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
        (encode(noise(0, 64), "JPEG", progressive=True)[:-40], "truncated"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (b"Rar!\x1a\x07\x01\0", "rar archive; unpack"),
    ],
    ids=range(11),
)
def test_reasons(content, reason):
    with pytest.raises(UnreadableError, match=reason):
        decode(content, Recipe(16, "crop", 64 * 64))


RAMP = np.linspace(0, 1, 64 * 64, dtype=np.float32).reshape(64, 64)


def with_pixel(values, value):
    values = values.copy()
    values[0, 0] = value
    return values


@pytest.mark.parametrize(
    "values",
    [
        *((RAMP * (2**bits - 1)).astype(np.uint16) for bits in (8, 10, 12, 14, 16)),
        *((RAMP * top).astype(np.int32) for top in (255, 2**30)),
        *(with_pixel(RAMP, value) for value in (np.nan, np.inf, 2)),
        2 * RAMP - 1,
        7 * RAMP,
    ],
    ids=range(12),
)
def test_grey_of_any_depth_keeps_its_levels(values):
    assert np.abs(decoded(encode(values, "TIFF"), 64)[1:, :, 0] - 255 * RAMP[1:]).max() < 2


def test_a_picture_that_is_all_there_is_not_damaged():
    notes = PngImagePlugin.PngInfo()
    notes.add_text("xmp", "<li>1</li>" * 200_000, zip=True)
    np.testing.assert_array_equal(decoded(encode(noise(0), pnginfo=notes)), noise(0))
    for progressive in (False, True):
        whole = encode(noise(0, 64), "JPEG", progressive=progressive)
        np.testing.assert_array_equal(decoded(whole[:-2]), decoded(whole))


def test_padding_keeps_the_whole_picture():
    square = decoded(encode(quarters(32, 96)), 24, "pad")
    assert (square[:, :8] == 255).all() and (square[:, 16:] == 255).all()
    np.testing.assert_allclose(square[[0, -1], 9], [RED, BLUE], atol=2)


def test_identity_size_and_preview_do_not_depend_on_the_square():
    exif = Image.Exif()
    exif[0x0112] = 6
    photo = encode(Image.fromarray(noise(0, 300)).resize((1600, 1200)), "JPEG", exif=exif)
    found = set()
    for side, fit in (16, "crop"), (64, "pad"), (256, "crop"):
        record = decode(photo, Recipe(side, fit, 10**8))
        identity, _, *facts = HEAD.unpack_from(record)
        found.add((identity, *facts, record[HEAD.size + 3 * side**2 :]))
    ((_, width, height, _, preview),) = found
    assert (width, height, Image.open(io.BytesIO(preview)).size) == (1200, 1600, (150, 200))


def test_sharpness_falls_with_blur_and_not_with_contrast():
    def sharpness(picture):
        return HEAD.unpack_from(decode(encode(picture), Recipe(16, "crop", 10**8)))[-1]

    sharp = Image.fromarray(noise(0, 8)).resize((240, 180), Image.Resampling.NEAREST)
    found = [sharpness(sharp.filter(ImageFilter.GaussianBlur(radius))) for radius in (0, 1, 3, 6)]
    assert found == sorted(found, reverse=True) and found[0] > 3 * found[-1]
    assert sharpness(sharp.point(lambda value: value // 4)) == pytest.approx(found[0], rel=0.05)
