from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pytest

from cluster_curriculum.data.sources import open_source
from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance.guide import Guide
from cluster_curriculum.guidance.locator import Locator
from cluster_curriculum.guidance.marks import read_marks
from cluster_curriculum.guidance.standing import Standing
from cluster_curriculum.ranking.likeness import Likeness
from cluster_curriculum.review.album import Album
from cluster_curriculum.review.ledger import Change, Ledger
from cluster_curriculum.review.server import create_app, running
from cluster_curriculum.review.session import Session, Words
from cluster_curriculum.review.views import Views
from cluster_curriculum.settings.schema import GuidanceConfig
from tests.data import helpers

HOSTILE = "=<img src=x onerror=\"document.title='run'\">&amp;.png"
PATHS = [f"{'home/cats' if n >= 140 else 'dogs'}/{n}.png" for n in range(200)]
PATHS[1] = HOSTILE


@dataclass
class Review:
    """200 images, ranked by their numbers. Those from 140 on are cats, and the cut is at 100."""

    views: Views
    url: str
    file: Path

    def mark(self, name, mark):
        return self.views.session.mark([Change(name=name, mark=mark)])

    def saved(self):
        return {mark.path: mark.word for mark in read_marks(self.file)}

    def row(self, number):
        return self.views.album.pack.rows[PATHS[number]]


@pytest.fixture(scope="session")
def album(tmp_path_factory):
    contents = {path: helpers.encode(helpers.noise(n)) for n, path in enumerate(PATHS)}
    contents |= {"more/copy.png": contents[PATHS[0]], "dogs/7.txt": b"A spotted Dalmatian"}
    contents[PATHS[2]] = helpers.encode(helpers.noise(2, side=400))
    folder = helpers.write(tmp_path_factory.mktemp("pets"), contents)
    pack = helpers.pack(folder, tmp_path_factory.mktemp("pack"))
    return Album(pack, str(folder), lambda: open_source(str(folder), helpers.CONFIG), 10**6)


def views_on(album, file):
    number = np.array([PATHS.index(path) for path in album.pack.paths])
    cat, none = number >= 140, np.zeros(200, int)
    features = np.random.default_rng(0).normal(size=(200, 8)) + np.where(cat, 3, -3)[:, None]
    belief = np.where(number < 100, 1.0, (99 - number) / 100)
    before = Standing(["dog", "cat", "clutter"], cat * 1, 1 - number / 200, belief, none + 1, none)
    likeness = Likeness(features, 0, np.arange(200), 0)

    def wish(words):
        if words.want != "a cat":
            raise UserError(f"No image matches {words.want!r}.")
        return words, replace(before, belief=np.where(cat, 1.0, -1.0))

    ledger = Ledger(file, Locator(album.pack.rows, {"gone.png"}, album.pack.has_group))
    guide = Guide(likeness, before, GuidanceConfig(), album.under)
    return Views(
        Session(ledger, guide, Words(), wish, lambda said: f"run {'photos/' * 20} {said.want}"),
        album,
    )


@pytest.fixture
def review(album, tmp_path):
    views = views_on(album, file := tmp_path / "marks.csv")
    with running(create_app(views)) as url:
        yield Review(views, url, file)
