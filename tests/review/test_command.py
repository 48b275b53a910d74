"""`curriculum review`, on folders that were ranked as users rank them."""

import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from urllib.parse import urlsplit

import pytest
import requests

import cluster_curriculum
from cluster_curriculum.commands.review import review
from tests.tiny import UNTRACKED, write_images


@pytest.fixture
def project(tmp_path, monkeypatch):
    """The working directory, with a few images in photos/."""
    write_images(tmp_path / "project" / "photos", 8)
    monkeypatch.chdir(tmp_path / "project")
    return tmp_path / "project"


def rank(marks=None, cache=None):
    settings = UNTRACKED | {"runtime.cache": cache}
    return cluster_curriculum.rank("photos", "run", settings=settings, marks=marks)


@contextmanager
def reviewing(run, warnings=0):
    """Yields the page's address. The command starts in another folder, and ends on Ctrl-C."""
    with subprocess.Popen(
        [sys.executable, "-m", "cluster_curriculum", "review", "."],
        cwd=run,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A background job inherits "ignore".
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            first_line = process.stdout.readline()
            assert first_line, process.stderr.read()
            yield first_line.split()[-1]
        finally:
            process.send_signal(signal.SIGINT)
        complaints = process.communicate(timeout=30)[1].splitlines()
        assert (len(complaints), process.returncode) == (warnings, 0), complaints


def test_a_folder_without_a_ranking_is_named(tmp_path):
    with pytest.raises(cluster_curriculum.UserError, match="no ranking yet"):
        review(tmp_path, port=0)


def test_a_mark_made_on_the_page_steers_the_next_ranking(project):
    before = rank().paths
    with reviewing(project / "run") as url:
        assert urlsplit(url).hostname == "127.0.0.1"
        tiles = requests.get(f"{url}api/view").json()["ranking"]
        requests.post(f"{url}api/mark", json={"row": tiles[0]["row"], "mark": "drop"})
    assert [tile["path"] for tile in tiles] == before
    assert rank().paths[-1] == before[0]


def test_a_copy_of_a_project_edits_its_own_marks(project, tmp_path):
    (project / "marks.csv").write_text("path,mark\n")
    rank("marks.csv")
    clone = shutil.copytree(project, tmp_path / "clone")
    with reviewing(clone / "run") as url:
        requests.post(f"{url}api/mark", json={"row": 0, "mark": "keep"})
    assert "keep" not in (project / "marks.csv").read_text()
    assert "keep" in (clone / "marks.csv").read_text()


def test_a_run_folder_that_has_left_its_marks_behind_is_refused(project, tmp_path):
    (project / "marks.csv").write_text("path,mark\n000.png,drop\n")
    rank("marks.csv")
    with pytest.raises(cluster_curriculum.UserError, match="--marks"):
        review((project / "run").rename(tmp_path / "moved"), port=0)


@pytest.mark.parametrize("cache", [None, "elsewhere"])
def test_the_page_follows_a_marked_image_that_was_renamed(project, cache):
    rank(cache=cache)
    (project / "marks.csv").write_text("path,mark\n000.png,drop\n")
    (project / "photos" / "000.png").rename("photos/renamed.png")
    rank(project / "marks.csv", cache)
    with reviewing(project / "run") as url:
        last = requests.get(f"{url}api/view").json()["ranking"][-1]
    assert (last["path"], last["mark"]) == ("renamed.png", "drop")


def test_marks_on_decomposed_names_outlive_a_version_of_the_data(project):
    moved = (project / "photos" / "000.png").rename("photos/e\u0301 1.png")
    deleted = (project / "photos" / "001.png").rename("photos/e\u0301 2.png")
    (project / "marks.csv").write_text(f"path,mark\n{moved.name},drop\né 2.png,drop\n", "utf-8")
    rank("marks.csv")
    moved.rename("photos/renamed.png")
    deleted.unlink()
    assert rank("marks.csv").paths[-1] == "renamed.png"
