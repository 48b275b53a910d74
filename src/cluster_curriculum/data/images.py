"""The bytes of one image file become an upright sRGB picture, and the record that a pack keeps."""

import hashlib
import io
import struct
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import ExifTags, Image, ImageCms, ImageOps, PngImagePlugin

from cluster_curriculum.data.levels import eight_bit, levels
from cluster_curriculum.data.signatures import FORMATS, UnreadableError, check_signature

# Editors leave megabytes of history in a PNG. Pillow still bounds the sum.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY

NO_MEMORY = "too large for this machine's memory"
DAMAGED = "damaged or truncated image"
DRAWN_BY = "Cluster Curriculum"
"""The signature of every picture that this product draws."""

PREVIEW = 192
"""Features and pages see the whole picture, divided by a whole number that leaves its longest side
at least this. That is far cheaper than resampling it, and a JPEG decodes straight to it."""
LOSSLESS_PIXELS = 64 * 64
HEAD = struct.Struct("<16s16sIIf")
"""A record starts with the digests of the preview's pixels and of the square's, the original's
width and height, and its sharpness. The square's pixels follow, and then the preview's file."""
END_OF_JPEG = b"\xff\xd9"

UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
SIDEWAYS = [UPRIGHT[orientation] for orientation in (5, 6, 7, 8)]


class Recipe(NamedTuple):
    resolution: int
    fit: str
    max_pixels: int


def content_key(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()[:16]


def decode(content: bytes, recipe: Recipe) -> bytes:
    """The record of the first frame. Only the square depends on the recipe's resolution and fit."""
    picture = Picture(content, recipe.max_pixels, longest=PREVIEW)
    preview = picture.preview()
    if picture.reduced and min(picture.image.size) < 2 * recipe.resolution:
        picture = Picture(content, recipe.max_pixels, shortest=2 * recipe.resolution)
    square = picture.square(recipe.resolution, recipe.fit).tobytes()
    identity = content_key(struct.pack("<I", preview.width) + preview.tobytes())
    head = HEAD.pack(identity, content_key(square), *picture.size, sharpness(preview))
    small = preview.width * preview.height <= LOSSLESS_PIXELS
    preview.save(file := io.BytesIO(), "BMP" if small else "JPEG", quality=90)
    return head + square + file.getvalue()


def sharpness(preview: Image.Image) -> float:
    """How strong the picture's finest bends are against those four times as wide.

    Photos in focus give 0.4 to 0.9 whatever their contrast, and a smooth blur tends to 1/16.
    """
    grey = np.asarray(
        preview.convert("L").reduce(max(round(max(preview.size) / 128), 1)), np.float32
    )

    def strength(step: int) -> float:
        bends = (2 * a[step:-step] - a[2 * step :] - a[: -2 * step] for a in (grey, grey.T))
        return sum(float(np.square(np.square(bend)).mean()) for bend in bends if bend.size) ** 0.25

    return strength(1) / coarse if (coarse := strength(4)) else 1.0


class Picture:
    """A file's first frame. A JPEG is decoded at 1/2 to 1/8 of its size, for far less work, as
    long as that leaves its `shortest` and `longest` sides.
    """

    def __init__(
        self, content: bytes, max_pixels: int, shortest: int = 1, longest: int = 1
    ) -> None:
        check_signature(content)
        try:
            try:
                self._load(content, max_pixels, shortest, longest)
            except OSError:
                if not _lacks_only_its_end(content):
                    raise
                self._load(content + END_OF_JPEG, max_pixels, shortest, longest)
        except Image.DecompressionBombError as error:
            raise UnreadableError(f"more than {max_pixels:,} pixels (data.max_pixels)") from error
        except MemoryError as error:
            raise UnreadableError(NO_MEMORY) from error
        except Exception as error:  # Decoders raise all kinds of errors on damaged files.
            raise UnreadableError(DAMAGED) from error

    def _load(self, content: bytes, max_pixels: int, shortest: int, longest: int) -> None:
        image = Image.open(io.BytesIO(content), formats=tuple(FORMATS))
        if image.width * image.height > max_pixels:
            raise Image.DecompressionBombError
        full = image.size
        least = [max(shortest, side * longest // max(full)) for side in full]
        draft = image.draft(None, (least[0], least[1]))
        _scale_transparent_colour(image)
        image.load()
        self.extent = draft[1][2:] if draft else image.size
        self.scale = self.extent[0] / full[0] if draft else 1
        self.reduced = self.scale < 1
        self.turn, self.profile = _orientation(image), image.info.get("icc_profile")
        self.image = _eight_bit(image)
        width, height = (round(side / self.scale) for side in self.extent)
        self.size = (height, width) if self.turn in SIDEWAYS else (width, height)

    def preview(self, longest: int = PREVIEW) -> Image.Image:
        return self._finish(self.image.reduce(max(max(self.image.size) // longest, 1)))

    def square(self, side: int, fit: str) -> Image.Image:
        """The centre, or with `pad` all of it on white."""
        (width, height), short = self.extent, min(self.extent)
        if fit == "pad":
            wide, high = (max(round(side * extent / max(self.extent)), 1) for extent in self.extent)
            fitted = self._resized((wide, high), (0, 0, width, height))
            return ImageOps.pad(fitted, (side, side), color="white")
        left, top = ((extent - short) / self.scale // 2 * self.scale for extent in self.extent)
        box = left, top, min(left + short, width), min(top + short, height)
        return self._resized((side, side), box)

    def _resized(
        self, size: tuple[int, int], box: tuple[float, float, float, float]
    ) -> Image.Image:
        return self._finish(self.image.resize(size, Image.Resampling.LANCZOS, box, reducing_gap=3))

    def _finish(self, small: Image.Image) -> Image.Image:
        """Shrink first: turning and colour conversion then touch only a few pixels."""
        small = _on_white(small, self.profile)
        return small if self.turn is None else small.transpose(self.turn)


def _lacks_only_its_end(content: bytes) -> bool:
    """If a JPEG's data is all there, nothing that is put after it changes a pixel."""
    endings = (b"", b"\xaa" * 64) if content.startswith(b"\xff\xd8") else ()
    tried = (Image.open(io.BytesIO(content + junk + END_OF_JPEG)).tobytes() for junk in endings)
    return len(set(map(content_key, tried))) == 1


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
    values = np.asarray(image)
    grey = Image.fromarray(eight_bit(values, *levels([values])))
    if (clear := image.info.get("transparency")) is not None:
        grey.putalpha(Image.fromarray((values != clear).astype(np.uint8) * 255))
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
