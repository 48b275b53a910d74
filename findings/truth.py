"""A folder of images with known answers: images/, and truth.csv (`path,wanted`, 0 or 1)."""

import csv
from pathlib import Path

Truth = dict[str, bool]
"""For each image's path, whether it is wanted."""


def read_rows(file: Path) -> dict[str, dict[str, str]]:
    """Each line of a table, by its path."""
    with file.open(newline="", encoding="utf-8-sig") as lines:
        return {row["path"]: row for row in csv.DictReader(lines)}


def read_truth(folder: Path) -> tuple[Path, Truth]:
    """The folder of the images, and which of them are wanted."""
    rows = read_rows(folder / "truth.csv")
    return folder / "images", {path: bool(int(row["wanted"])) for path, row in rows.items()}


def read_want(folder: Path) -> str | None:
    """What its user says, if the folder has a want.txt."""
    return file.read_text().strip() if (file := folder / "want.txt").exists() else None
