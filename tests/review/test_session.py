from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluster_curriculum.errors import UserError
from cluster_curriculum.review.ledger import Change, RefusedError
from cluster_curriculum.review.views import Query, page
from tests.review.conftest import PATHS, views_on


@given(st.lists(st.integers(0, 5), max_size=30), st.integers(0, 31))
def test_a_page_agrees_with_a_stable_sort(values, start):
    order = sorted(range(len(values)), key=lambda row: -values[row])
    assert page(np.array(values, float), start, 7).tolist() == order[start : start + 7]


def test_marking_keeps_everything_else_in_a_spreadsheets_file(review):
    head = "\ufeffMy marks;;\r\nNote;Path;Mark\r\nold;gone.png;Keep\r\n;;\r\n"
    review.file.write_bytes(f'{head}"a;b";dogs\\5.png;DROP\r\nc;dogs/6.png;keep\r\n'.encode())
    review.mark("dogs/5.png", "keep")
    review.mark("dogs/6.png", None)
    review.mark("home/cats/150.png", "drop")
    tail = '"a;b";dogs\\5.png;keep\r\nc;dogs/6.png;\r\n;home/cats/150.png;drop\r\n'
    assert review.file.read_bytes().decode() == head + tail


def test_a_mark_changes_every_line_on_the_same_thing(review):
    review.file.write_text("path,mark\nmore/copy.png,keep\ndogs/0.png,keep\nCat,keep\nhome/,keep\n")
    for name in ("dogs/0.png", "cat", "home"):
        review.mark(name, "drop")
    assert review.saved() == dict.fromkeys(["more/copy.png", "dogs/0.png", "Cat", "home/"], "drop")


def test_an_undo_spares_what_has_been_changed_since(review):
    session = review.views.session
    undo = session.mark([Change(name=name, mark="drop") for name in PATHS[2:4]])
    review.mark(PATHS[2], "keep")
    session.mark(undo)
    assert review.saved() == {PATHS[2]: "keep"}


def test_a_file_with_faults_is_left_alone(review):
    review.file.write_text("path,mark\ntypo.png,keep\n")
    with pytest.raises(UserError, match=r"line 2: 'typo\.png'") as raised:
        review.mark("dogs/0.png", "keep")
    assert raised.type is not RefusedError
    assert review.file.read_text() == "path,mark\ntypo.png,keep\n"


@pytest.mark.parametrize("name", ["another/run.png", "horse"])
def test_a_mark_on_what_is_not_there_is_refused(review, name):
    with pytest.raises(RefusedError, match=name):
        review.mark(name, "keep")
    assert not review.file.exists()


def test_a_linked_marks_file_stays_a_link(review, tmp_path):
    (tmp_path / "real.csv").write_text("path,mark\n")
    review.file.symlink_to("real.csv")
    review.mark("dogs/0.png", "keep")
    assert (tmp_path / "real.csv").read_text() == "path,mark\ndogs/0.png,keep\n"


def test_two_servers_on_one_file_lose_no_mark(review, album):
    def mark(names):
        session = views_on(album, review.file).session
        for name in names:
            session.mark([Change(name=name, mark="drop")])

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(mark, (PATHS[:20], PATHS[20:40])))
    assert set(review.saved()) == set(PATHS[:40])


def test_the_cut_follows_the_file(review):
    def kept():
        return review.views.session.state()["kept"]

    assert kept() == 100
    review.file.write_text("path,mark\n" + "".join(f"{path},keep\n" for path in PATHS[140:160]))
    assert kept() > 150
    review.file.write_text("path,mark\ndog,drop\ncat,keep\n")
    assert kept() == 60


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ({"show": "kept", "start": 98}, [98, 99]),
        ({"show": "clutter", "subject": "dog", "count": 2}, [100, 101]),
        ({"show": "cut", "count": 4}, [98, 99, 100, 101]),
        ({"folder": "home", "search": "99"}, [199]),
        ({"search": "dalmatian SPOT"}, [7]),
        ({"subject": "horse"}, []),
    ],
)
def test_images_are_filtered(review, query, numbers):
    tiles = review.views.images(Query(**query))["tiles"]
    assert [PATHS.index(tile["name"]) for tile in tiles] == numbers


def test_an_original_is_shown_only_while_it_is_the_one_that_was_ranked(review, album, tmp_path):
    assert replace(album, origin="an archive").original(review.row(2)) is not None
    (tmp_path / "dogs").mkdir()
    (tmp_path / PATHS[2]).write_bytes(album.preview(review.row(3)))
    assert replace(album, origin=str(tmp_path)).original(review.row(2)) is None
