"""A folder of images with known answers: images/, and truth.csv (`path,wanted`, 0 or 1)."""

import csv
from pathlib import Path

Truth = dict[str, bool]
"""For each image's path, whether it is wanted."""


def read_truth(folder: Path) -> tuple[Path, Truth]:
    """The folder of the images, and which of them are wanted."""
    with (folder / "truth.csv").open(newline="", encoding="utf-8-sig") as file:
        truth = {row["path"]: bool(int(row["wanted"])) for row in csv.DictReader(file)}
    return folder / "images", truth
