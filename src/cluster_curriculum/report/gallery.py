"""Which of the images a report shows, and what it says of each reason for leaving them out."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from cluster_curriculum.arrays import Indices
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.ranking.reasons import Reason
from cluster_curriculum.report.pictures import jpeg
from cluster_curriculum.report.table import evenly

DROPPED = 300
KEPT = 12
SIDE = 192
"""Even of noise, a report then takes under 20 MB."""

MEANINGS = {
    Reason.CLUTTER: ("They belong to no subject.", None),
    Reason.UNRELATED_SUBJECT: ("Their subject has nothing to do with the rest.", "--want all"),
    Reason.NOT_THE_MAIN_SUBJECT: ("You asked for the largest subject alone.", "--want all"),
    Reason.BEYOND_THE_CHOSEN_SUBSET: ("They are kept, but a smaller subset did better.", None),
    Reason.NOT_WANTED: ("They do not match the words that you want.", None),
    Reason.AVOIDED: ("They match the words that you avoid.", None),
    Reason.MARKED_DROP: ("You marked them, or their subject or folder, drop.", None),
    Reason.LIKE_A_DROPPED_IMAGE: ("They resemble an image that you marked drop.", None),
    Reason.NOT_MARKED_ONLY: ("They are outside what you marked only.", None),
    Reason.BLANK: ("They show nothing.", "--set defects.blank=false"),
    Reason.PLACEHOLDER: ("One picture, over and over.", "--set defects.placeholders=false"),
    Reason.COPY: ("Resized or cropped copies of another image.", "--set defects.copies=false"),
    Reason.TOO_SMALL: ("They are far smaller than the rest.", "--set defects.small=null"),
    Reason.BLURRY: ("They are far less sharp than the rest.", "--set defects.blurry=null"),
    Reason.WATERMARK: ("They seem to have lettering on them.", "--set defects.watermark=null"),
}
"""With the option that turns each check off."""


@dataclass(frozen=True)
class Gallery:
    title: str
    total: int
    pictures: list[tuple[str, bytes]]
    """Each path, with a JPEG."""
    meaning: str = ""
    option: str | None = None


def dropped(pack: Pack, order: Indices, reasons: Indices) -> Iterator[Gallery]:
    """The commonest reason first. A rare one is shown whole, and the others share what is left."""
    codes, counts = np.unique(reasons[reasons > 0], return_counts=True)
    each = max(n for n in range(DROPPED + 1) if np.minimum(counts, n).sum() <= DROPPED)
    for reason in map(Reason, codes[np.argsort(-counts, kind="stable")]):
        rows = order[reasons[order] == reason]
        shown = pictures(pack, evenly(rows, each))
        yield Gallery(reason.words.capitalize(), len(rows), shown, *MEANINGS[reason])


def kept(pack: Pack, rows: Indices) -> list[Gallery]:
    ends = {"The most typical": rows[:KEPT], "The least typical": rows[KEPT:][-KEPT:]}
    return [Gallery(title, len(some), pictures(pack, some)) for title, some in ends.items()]


def pictures(pack: Pack, rows: Indices, side: int = SIDE) -> list[tuple[str, bytes]]:
    small = (jpeg(preview, side) for preview in pack.previews(rows))
    return list(zip(pack.column("path", rows), small, strict=True))
