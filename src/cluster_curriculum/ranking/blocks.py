"""Walks over arrays that are too large to copy."""

from collections.abc import Iterator

BLOCK_VALUES = 2**21


def blocks(rows: int, width: int) -> Iterator[slice]:
    """Slices that cover `rows` rows of `width` values each, a few megabytes at a time."""
    step = max(1, BLOCK_VALUES // max(1, width))
    for start in range(0, rows, step):
        yield slice(start, min(start + step, rows))
