"""What a file is, by its first bytes."""

import pillow_heif
from PIL import Image

pillow_heif.register_heif_opener()

FORMATS = {
    "JPEG": ".jpg",
    "PNG": ".png",
    "PPM": ".ppm",
    "GIF": ".gif",
    "BMP": ".bmp",
    "WEBP": ".webp",
    "TIFF": ".tif",
    "AVIF": ".avif",
    "HEIF": ".heic",
    "JPEG2000": ".jp2",
    "ICO": ".ico",
    "PSD": ".psd",
    "QOI": ".qoi",
    "PCX": ".pcx",
}
"""Raster formats that Pillow reads by itself. EPS, for one, would start Ghostscript."""
IMAGE_SUFFIXES = (*FORMATS.values(), ".jpeg", ".jpe", ".jfif", ".tiff", ".heif", ".pgm")

EMPTY = "empty file"
UNKNOWN = "not an image in a known format"
OTHERS = {
    b"7z\xbc\xaf\x27\x1c": "a 7z archive; unpack it first",
    b"Rar!\x1a\x07": "a rar archive; unpack it first",
    b"\x28\xb5\x2f\xfd": "compressed with zstd; unpack it first",
    b"PK\7\x08": "a part of a split zip; join the parts with `zip -s 0 NAME.zip --out whole.zip`",
    b"version https://git-lfs": "a Git LFS pointer; run `git lfs pull` to fetch the file",
    b"/annex/objects/": "a git-annex pointer; run `git annex get` to fetch the file",
}
SPLIT_ZIP = OTHERS[b"PK\7\x08"]


class UnreadableError(Exception):
    """This file gives no image. The message is its reason in the manifest."""


def image_suffix(head: bytes) -> str | None:
    """None if the first bytes are those of no format that is read."""
    for name, suffix in FORMATS.items():
        if name not in Image.OPEN:
            Image.init()
        if (
            len(head) >= 16
            and (check := Image.OPEN.get(name, (None, None))[1])
            and check(head[:16])
        ):
            return suffix
    return None


def known_other(head: bytes) -> str | None:
    """What it is and what to do, for a file that stands in for images."""
    return next((advice for start, advice in OTHERS.items() if head.startswith(start)), None)


def check_signature(head: bytes) -> None:
    if image_suffix(head):
        return
    if any(mark in head[:1024].lower() for mark in (b"<!doctype html", b"<html")):
        raise UnreadableError("a web page, not an image")
    raise UnreadableError(known_other(head) or (UNKNOWN if head else EMPTY))
