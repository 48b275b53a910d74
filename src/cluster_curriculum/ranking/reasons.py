"""Why an image is not kept."""

from enum import IntEnum


class Reason(IntEnum):
    """The numbers are stored."""

    NONE = 0
    # Guesses, which a stage beyond the cut may still try.
    CLUTTER = 1
    UNRELATED_SUBJECT = 2
    NOT_THE_MAIN_SUBJECT = 3
    BEYOND_THE_CHOSEN_SUBSET = 4
    # What the user said.
    NOT_WANTED = 10
    AVOIDED = 11
    MARKED_DROP = 12
    LIKE_A_DROPPED_IMAGE = 13
    NOT_MARKED_ONLY = 14
    # Defects.
    BLANK = 20
    PLACEHOLDER = 21
    COPY = 22
    TOO_SMALL = 23
    BLURRY = 24
    WATERMARK = 25

    @property
    def words(self) -> str:
        return self.name.lower().replace("_", " ") if self else ""


NEVER_TRAINED = Reason.NOT_WANTED
"""And every reason after it."""
