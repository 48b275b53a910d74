from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

from cluster_curriculum.guidance.guide import Guide
from cluster_curriculum.guidance.locator import Locator
from cluster_curriculum.guidance.marks import read_marks
from cluster_curriculum.guidance.standing import Standing
from cluster_curriculum.ranking.likeness import Likeness
from cluster_curriculum.review.server import create_app, running
from cluster_curriculum.review.session import Session
from cluster_curriculum.settings.schema import GuidanceConfig


@dataclass
class Review:
    """200 images, ranked by row. Rows from 140 on are cats, and the cut is at 100."""

    paths: list[str]
    images: np.ndarray
    file: Path
    session: Session
    url: str

    def saved(self):
        return {mark.path: mark.keep for mark in read_marks(self.file)}


@pytest.fixture
def review(tmp_path):
    rng = np.random.default_rng(0)
    cat = np.arange(200) >= 140
    features = rng.normal(size=(200, 8)) + np.where(cat, 3, -3)[:, None]
    paths = [f"{'cat' if cat[row] else 'dog'}/{row}.png" for row in range(200)]
    paths[1] = "=<img src=x onerror=\"document.title='run'\">&amp;.png"
    images = rng.integers(256, size=(200, 8, 8, 3), dtype=np.uint8)
    rows = {path: row for row, path in enumerate(paths)} | {"copy.png": 0}
    row, none = np.arange(200), np.zeros(200, int)
    belief = np.where(row < 100, 1.0, (99 - row) / 100)
    before = Standing(["dog", "cat", "clutter"], cat * 1, 1 - row / 200, belief, none + 1, none)
    guide = Guide(Likeness(features, 0, row, 0), before, GuidanceConfig())
    file = tmp_path / "marks.csv"
    session = Session(paths, Locator(rows, retired={"gone.png"}), guide, file)
    with running(create_app(session, images)) as url:
        yield Review(paths, images, file, session, url)
