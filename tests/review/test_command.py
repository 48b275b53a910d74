"""`curriculum review`, on folders that were ranked as users rank them."""

import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import requests

import cluster_curriculum
from cluster_curriculum.commands.review import views_of
from cluster_curriculum.review.ledger import Change
from cluster_curriculum.review.session import Words
from tests.job.support import command, table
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
        views_of(tmp_path)


def test_a_mark_made_on_the_page_steers_the_next_ranking(project):
    before = rank().paths
    with reviewing(project / "run") as url:
        assert urlsplit(url).hostname == "127.0.0.1"
        tiles = requests.get(f"{url}api/images").json()["tiles"]
        requests.post(f"{url}api/marks", json=[{"name": before[0], "mark": "drop"}])
        state = requests.post(f"{url}api/state", json={}).json()
    assert [tile["name"] for tile in tiles] == before
    after = rank()
    assert (after.paths[-1], after.main_size) == (before[0], state["kept"])


@pytest.mark.slow
def test_the_pages_command_keeps_what_the_page_shows(project):
    write_images(project / "photos", 120)
    rank()
    session = views_of(Path("run")).session
    session.say(Words(" Main "))
    paths = rank().paths
    session.mark([Change(name=name, mark="drop") for name in paths[:30:3]])
    session.mark([Change(name=name, mark="keep") for name in paths[-20:]])
    _, verb, *words = shlex.split(session.state()["command"])
    command("rank", *words)
    reasons = {row["path"]: row["reason"] for row in table(Path("run/ranking.csv"))}
    tiles = views_of(Path("run")).tiles(range(120), session.outcome())
    assert (verb, "main" in words) == ("run", True)
    assert {tile["name"]: tile["reason"] for tile in tiles} == reasons


@pytest.mark.slow
def test_a_copy_of_a_project_edits_its_own_marks(project, tmp_path):
    (project / "marks.csv").write_text("path,mark\n")
    rank("marks.csv")
    clone = shutil.copytree(project, tmp_path / "clone")
    with reviewing(clone / "run") as url:
        requests.post(f"{url}api/marks", json=[{"name": "000.png", "mark": "keep"}])
    assert "keep" not in (project / "marks.csv").read_text()
    assert "keep" in (clone / "marks.csv").read_text()


def test_a_run_folder_that_has_left_its_marks_behind_is_refused(project, tmp_path):
    (project / "marks.csv").write_text("path,mark\n000.png,drop\n")
    rank("marks.csv")
    with pytest.raises(cluster_curriculum.UserError, match="--marks"):
        views_of((project / "run").rename(tmp_path / "moved"))


@pytest.mark.parametrize("cache", [None, "elsewhere"])
@pytest.mark.slow
def test_the_page_follows_a_marked_image_that_was_renamed(project, cache):
    rank(cache=cache)
    (project / "marks.csv").write_text("path,mark\n000.png,drop\n")
    (project / "photos" / "000.png").rename("photos/renamed.png")
    rank(project / "marks.csv", cache)
    with reviewing(project / "run") as url:
        last = requests.get(f"{url}api/images").json()["tiles"][-1]
    assert (last["name"], last["mark"]) == ("renamed.png", "drop")


@pytest.mark.slow
def test_marks_on_decomposed_names_outlive_a_version_of_the_data(project):
    moved = (project / "photos" / "000.png").rename("photos/e\u0301 1.png")
    deleted = (project / "photos" / "001.png").rename("photos/e\u0301 2.png")
    (project / "marks.csv").write_text(f"path,mark\n{moved.name},drop\né 2.png,drop\n", "utf-8")
    rank("marks.csv")
    moved.rename("photos/renamed.png")
    deleted.unlink()
    assert rank("marks.csv").paths[-1] == "renamed.png"
