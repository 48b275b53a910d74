"""The bytes of one image file become a small, upright sRGB square."""

import io
from functools import lru_cache

import pillow_heif
from PIL import ExifTags, Image, ImageCms, ImageMath, UnidentifiedImageError

pillow_heif.register_heif_opener()

EMPTY = "empty file"
NO_MEMORY = "too large for this machine's memory"
DRAWN_BY = "Cluster Curriculum"
"""The Software entry of every PNG that this product draws."""

FORMATS = (
    *("JPEG", "PNG", "PPM", "GIF", "BMP", "WEBP", "TIFF", "AVIF", "HEIF"),
    *("JPEG2000", "ICO", "PSD", "QOI", "PCX"),
)
"""Raster formats that Pillow reads by itself. EPS, for one, would start Ghostscript."""

UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class UnreadableError(Exception):
    """This file gives no image. The message is its reason in the manifest."""


def decode(content: bytes, resolution: int, max_pixels: int) -> bytes:
    """The centre of the first frame, as R x R x 3 bytes."""
    try:
        with Image.open(io.BytesIO(content), formats=FORMATS) as image:
            if image.width * image.height > max_pixels:
                raise Image.DecompressionBombError
            return _square(image, resolution).tobytes()
    except UnidentifiedImageError as error:
        check_signature(content)
        raise UnreadableError("damaged or truncated image") from error
    except Image.DecompressionBombError as error:
        raise UnreadableError(f"more than {max_pixels:,} pixels (data.max_pixels)") from error
    except MemoryError as error:
        raise UnreadableError(NO_MEMORY) from error
    except Exception as error:  # Decoders raise all kinds of errors on damaged files.
        raise UnreadableError("damaged or truncated image") from error


def check_signature(head: bytes) -> None:
    """Refuse a file whose first bytes are those of no format that is read."""
    Image.init()
    checks = (Image.OPEN[name][1] for name in FORMATS if name in Image.OPEN)
    if len(head) >= 16 and any(check and check(head[:16]) for check in checks):
        return
    if any(mark in head[:1024].lower() for mark in (b"<!doctype html", b"<html")):
        raise UnreadableError("a web page, not an image")
    raise UnreadableError("not an image in a known format" if head else EMPTY)


def _square(image: Image.Image, resolution: int) -> Image.Image:
    """Shrink first: turning and colour conversion then touch only a few pixels."""
    full_width = image.width
    # A JPEG can be decoded at 1/2 to 1/8 of its size, for far less work.
    draft = image.draft(None, (2 * resolution, 2 * resolution))
    _scale_transparent_colour(image)
    image.load()
    width, height = draft[1][2:] if draft else image.size
    scale = width / full_width if draft else 1
    side = min(width, height)
    left, top = ((extent - side) / scale // 2 * scale for extent in (width, height))
    small = _eight_bit(image).resize(
        (resolution, resolution),
        Image.Resampling.LANCZOS,
        (left, top, min(left + side, width), min(top + side, height)),
        reducing_gap=3,
    )
    small = _on_white(small, image.info.get("icc_profile"))
    turn = _orientation(image)
    return small if turn is None else small.transpose(turn)


def _orientation(image: Image.Image) -> Image.Transpose | None:
    try:
        return UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # Damaged metadata does not spoil the picture.
        return None


def _scale_transparent_colour(image: Image.Image) -> None:
    """Pillow brings a PNG's pixels to 8 bits, but not the colour that stands for transparent."""
    if image.format != "PNG" or (colour := image.info.get("transparency")) is None:
        return
    stored = image.tile[0].args  # type: ignore[attr-defined]
    if stored == "RGB;16B":
        image.info["transparency"] = tuple(value >> 8 for value in colour)
    elif stored in ("L;2", "L;4") and colour <= (top := 2 ** int(stored[-1]) - 1):
        image.info["transparency"] = colour * 255 // top


def _eight_bit(image: Image.Image) -> Image.Image:
    """The picture in a mode that resizes correctly: L, LA, RGB, RGBA or CMYK."""
    if image.mode.startswith(("I", "F")):
        return _deep_grey(image)
    grey = image.mode in ("1", "L", "LA")
    if image.has_transparency_data:
        mode = "LA" if grey else "RGBA"
    else:
        mode = "L" if grey else "CMYK" if image.mode == "CMYK" else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _deep_grey(image: Image.Image) -> Image.Image:
    """Scale 16-bit, 32-bit and floating-point grey, which Pillow's own conversion clips."""
    wide = image.convert("F" if image.mode == "F" else "I")
    brightest = wide.getextrema()[1]
    ranges = (1, 255, 65535) if image.mode == "F" else (65535, 2**31 - 1)
    white = next((top for top in ranges if brightest <= 1.5 * top), ranges[-1])  # type: ignore[operator]
    grey = wide.point(lambda value: value * (255 / white) + 0.5).convert("L")
    if (clear := image.info.get("transparency")) is not None:
        alpha = ImageMath.lambda_eval(lambda names: (names["v"] != clear) * 255, v=wide)
        grey.putalpha(alpha.convert("L"))
    return grey


def _on_white(image: Image.Image, profile: object) -> Image.Image:
    """Convert to sRGB, and lay what is transparent over white."""
    alpha = image.getchannel("A") if image.mode in ("LA", "RGBA") else None
    colours = image.convert(image.mode[:-1]) if alpha else image
    if isinstance(profile, bytes) and (transform := _to_srgb(profile, colours.mode)):
        colours = transform.apply(colours)
    elif colours.mode != "RGB":
        colours = colours.convert("RGB")
    if alpha:
        return Image.composite(colours, Image.new("RGB", image.size, "white"), alpha)
    return colours


@lru_cache(maxsize=32)
def _to_srgb(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None for a profile that is damaged or made for another mode, which viewers ignore too."""
    try:
        return ImageCms.buildTransform(
            io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB"
        )
    except ImageCms.PyCMSError:
        return None
