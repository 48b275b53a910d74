import csv
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance.locator import Locator
from cluster_curriculum.guidance.marks import Mark, Marked, read_marks, write_marks

CLEAN = [("cats/é 1.jpg", True), ("b.png", False)]
ROWS = {"cats/é 1.jpg": 2, "b.png": 0, "copy of b.png": 0, "c.png": 1}


@pytest.fixture
def read(tmp_path):
    def read(content):
        file = tmp_path / "marks.csv"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_marks(file)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "path,mark\ncats/é 1.jpg,keep\nb.png,drop\n",
        "\ufeffMy marks, v2;;\r\n;;\r\nPath;Mark;\r\ncats\\é 1.jpg;Keep;\r\n\r\nb.png;DROP;\r\n;;",
        "sep=;\npath;mark\ncats/é 1.jpg;keep\nb.png;drop",
        "mark\tnote\tpath\nkeep\ta, b; c\t./cats/é 1.jpg\ndrop\t\t.\\b.png\n",
        'path, mark\r"cats/é 1.jpg", keep \r b.png ,"drop"\r',
        'path, mark\n"cats/é 1.jpg", "keep"\n"b.png", "drop"\n',
        "path,mark\ncats/e\u0301 1.jpg,keep\npath,mark\nb.png,drop\n",
        "path,rank,mark\nc.png,1,\ncats/é 1.jpg,2,keep\nd.png\nb.png,3,drop\n",
    ],
)
def test_a_spreadsheets_file_reads_like_a_clean_one(read, text):
    marks = read(text)
    assert [(mark.path, mark.keep) for mark in marks] == CLEAN
    assert Locator(ROWS).locate(marks) == Marked(keep=[2], drop=[0])


@pytest.mark.parametrize("text", ["path,mark", "\ufeffpath;mark\r\n;\r\n"])
def test_a_file_without_marks(read, text):
    assert read(text) == []


def test_lines_count_titles_blanks_and_cells_that_span_lines(read):
    marks = read('Title\n\npath,mark,note\na,keep,"two\nlines"\nb,drop\n')
    assert marks == [Mark("a", True, 4), Mark("b", False, 6)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("path,mark\na,keep\nb,maybe\n", "line 3: the mark 'maybe'"),
        ("path,mark\n,drop\n", "line 2: the mark 'drop' has no path"),
        ("path,mark\na,keep\nb;drop\n", "line 3: .* mark column"),
        ("path,mark,note\nb,,drop\n", "line 2: .* mark column"),
        ('path,mark\n"a,keep\nb,drop\nc,\n', "line 2"),
        ('path,mark,note\na,keep,"oops\nb,drop\n', "line 2"),
        ("path,mark,mark\na,keep,drop\n", "line 1: keep one"),
        ("a,keep\n", "no header"),
        ("", "no header"),
        ("path,mark\né,keep\n".encode("cp1252"), "CSV UTF-8"),
    ],
)
def test_faults_are_named(read, content, message):
    with pytest.raises(UserError, match=message):
        read(content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match=r"nowhere\.csv"):
        read_marks(tmp_path / "nowhere.csv")


def test_every_unknown_path_and_contradiction_is_named_with_its_line(read):
    marks = read("path,mark\nb.png,keep\nx.png,drop\ncopy of b.png,drop\nc.png,keep\nc.png,drop\n")
    with pytest.raises(UserError) as raised:
        Locator(ROWS).locate(marks)
    unknown, copies, twice = str(raised.value).splitlines()[1:]
    assert "line 3: 'x.png'" in unknown
    assert "line 4: 'copy of b.png'" in copies and "line 2" in copies
    assert "line 6: 'c.png'" in twice and "line 5" in twice


def test_repeats_count_once_and_retired_paths_are_passed_over(read):
    marks = read("path,mark\nc.png,keep\nold\\é.png,drop\nb.png,keep\ncopy of b.png,keep\n")
    retired = {"old/é.png", "c.png"}
    assert Locator(ROWS, retired).locate(marks) == Marked(keep=[0, 1], drop=[])


def test_a_composed_name_finds_a_decomposed_file(read):
    assert Locator({"e\u0301.png": 7}).locate(read("path,mark\né.png,drop\n")).drop == [7]


def test_a_name_that_fits_two_files_is_refused(read):
    with pytest.raises(UserError, match=r"line 2: .* several"):
        Locator({"a\\b": 0, " a/b": 1}).locate(read("path,mark\na/b,drop\n"))


@given(st.dictionaries(st.text('aé\u0301e =-@,;"\\\n\r\t', min_size=1), st.booleans(), max_size=8))
def test_any_file_names_survive_writing_and_reading(tmp_path_factory, wishes):
    file = tmp_path_factory.mktemp("marks") / "marks.csv"
    wishes = {f"{name}.png": keep for name, keep in wishes.items()}
    write_marks(file, ((path, "keep" if keep else "drop") for path, keep in wishes.items()))
    marked = Locator({path: row for row, path in enumerate(wishes)}).locate(read_marks(file))
    assert marked.keep == [row for row, keep in enumerate(wishes.values()) if keep]
    assert marked.drop == [row for row, keep in enumerate(wishes.values()) if not keep]
    with file.open(newline="", encoding="utf-8") as lines:
        assert not any(cells[0].startswith(tuple("=+-@")) for cells in csv.reader(lines))


def test_reading_marks_imports_nothing_slow():
    code = "import sys, cluster_curriculum.guidance.locator; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"scipy", "sklearn", "torch", "faiss"} & set(modules)


@pytest.mark.parametrize("lines", ["cats,keep\ncats/,only", "cats,only\ncats,keep"])
def test_only_on_a_group_holds_whatever_other_line_keeps_it(read, lines):
    locator = Locator(ROWS, is_group="cats".__eq__)
    assert locator.locate(read(f"path,mark\n{lines}\n")).groups == {"cats": "only"}
