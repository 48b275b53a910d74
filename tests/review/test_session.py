import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance.marks import Marked
from cluster_curriculum.review.session import Standings


@given(st.lists(st.integers(0, 5), min_size=1, max_size=30), st.data())
def test_pages_and_ranks_agree_with_a_stable_sort(values, data):
    start = data.draw(st.integers(0, len(values) - 1))
    ranking = Standings(Marked(), np.array(values, float), np.array([], int))
    order = sorted(range(len(values)), key=lambda row: -values[row])
    assert ranking.rows(start, 7).tolist() == order[start : start + 7]
    assert [ranking.rank(row) for row in order] == list(range(1, len(values) + 1))


def test_marking_keeps_everything_else_in_a_spreadsheets_file(review):
    head = "\ufeffMy marks;;\r\nNote;Path;Mark\r\nold;gone.png;Keep\r\n;;\r\n"
    review.file.write_bytes(f'{head}"a;b";dog\\5.png;DROP\r\nc;dog/6.png;keep\r\n'.encode())
    review.session.mark(5, True)
    review.session.mark(6, None)
    review.session.mark(150, False)
    tail = '"a;b";dog\\5.png;keep\r\nc;dog/6.png;\r\n;cat/150.png;drop\r\n'
    assert review.file.read_bytes().decode() == head + tail


def test_a_mark_changes_every_copy_of_its_image(review):
    review.file.write_text("path,mark\ncopy.png,keep\ndog/0.png,keep\n")
    review.session.mark(0, False)
    assert review.saved() == {"copy.png": False, "dog/0.png": False}


def test_undo_steps_back_and_spares_edits_from_elsewhere(review):
    session = review.session
    session.mark(2, True)
    session.mark(2, False)
    session.mark(2, False)
    review.file.write_text(review.file.read_text() + "cat/199.png,keep")
    assert session.view(0).ranking[0].path == "cat/199.png"
    session.undo()
    assert review.saved() == {"dog/2.png": True, "cat/199.png": True}
    session.undo()
    session.undo()
    assert review.saved() == {"cat/199.png": True}
    assert not session.view(0).can_undo


def test_a_file_with_faults_is_left_alone(review):
    review.file.write_text("path,mark\ntypo.png,keep\n")
    with pytest.raises(UserError, match=r"line 2: 'typo\.png'"):
        review.session.mark(0, True)
    assert review.file.read_text() == "path,mark\ntypo.png,keep\n"


def test_a_linked_marks_file_stays_a_link(review, tmp_path):
    (tmp_path / "real.csv").write_text("path,mark\n")
    review.file.symlink_to("real.csv")
    review.session.mark(0, True)
    assert (tmp_path / "real.csv").read_text() == "path,mark\ndog/0.png,keep\n"


def test_the_cut_follows_the_marks(review):
    assert review.session.view(0).cut == 100
    review.file.write_text("path,mark\n" + "".join(f"cat/{n}.png,keep\n" for n in range(140, 160)))
    assert review.session.view(0).cut > 150
    review.file.write_text("path,mark\ndog,drop\ncat,keep\n")
    assert review.session.view(0).cut == 60
