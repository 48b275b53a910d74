"""What outdates a result, what does not, and what is never taken for data."""

import shutil

import pytest

import cluster_curriculum
from cluster_curriculum import UserError
from cluster_curriculum.commands.export import export
from cluster_curriculum.commands.score import score
from cluster_curriculum.data import folders, inputs
from cluster_curriculum.data.images import NO_MEMORY
from cluster_curriculum.data.signatures import UnreadableError
from cluster_curriculum.drivers import local
from cluster_curriculum.settings.reading import load_config
from tests.job.support import run, sample
from tests.tiny import UNTRACKED, write_images

ONE_STAGE = {"curriculum__stages": 1, "gan__kimg": 0.1}


@pytest.fixture
def photos(tmp_path):
    return write_images(tmp_path / "photos", 20)


def ingest(images, out, **settings):
    return local.ingest(str(images), out, load_config(overrides=UNTRACKED | settings))


def rank(images, out, marks=None, **settings):
    return cluster_curriculum.rank(images, out, settings=UNTRACKED | settings, marks=marks).paths


def names(folder):
    return {path.name for path in folder.glob("*.png")}


def test_the_same_files_read_again_leave_the_result_standing(photos, tmp_path):
    best = run(photos, out := tmp_path / "out", **ONE_STAGE).best_size
    (photos / ".DS_Store").write_bytes(b"x")
    ingest(photos, out, **{"data.resolution": 32})
    assert (out / "result.json").exists()
    assert export(out, tmp_path / "best") == best


def test_new_images_outdate_an_export_unless_they_are_named(photos, tmp_path):
    top = rank(photos, out := tmp_path / "out")[:5]
    write_images(photos, 1, start=20)
    with pytest.raises(UserError, match="have changed since they were ranked"):
        export(out, tmp_path / "best", 5)
    export(out, tmp_path / "best", 5, str(photos))
    assert names(tmp_path / "best") == set(top)
    ingest(photos, out)
    assert not (out / "ranking.csv").exists()
    with pytest.raises(UserError, match="no ranking yet"):
        export(out, tmp_path / "best", 5, str(photos))


def test_new_marks_outdate_the_result_and_its_model_is_not_lost(out, tmp_path):
    (out / "marks.csv").write_text("path,mark\n000.png,\n")
    sample(str(out), 1, tmp_path / "samples")
    (out / "marks.csv").write_text("path,mark\n000.png,drop\n")
    with pytest.raises(UserError, match=r"marks\.csv has changed"):
        export(out, tmp_path / "best")
    with pytest.raises(UserError, match="by its own path") as refusal:
        sample(str(out), 1, tmp_path / "samples")
    sample(str(refusal.value).split()[-1].rstrip("."), 1, tmp_path / "samples")


def test_a_model_loads_when_the_images_and_their_pack_are_gone(out):
    shutil.rmtree(out / "steps/ingest")
    assert cluster_curriculum.load_generator(out).resolution == 8


@pytest.mark.parametrize("images", ["nowhere", "empty"])
def test_a_refused_command_leaves_nothing_behind(photos, tmp_path, images):
    (tmp_path / "empty").mkdir()
    before = set(tmp_path.rglob("*"))
    for out in (photos, tmp_path / "new/run"):
        with pytest.raises(UserError):
            ingest(tmp_path / images, out)
    assert set(tmp_path.rglob("*")) == before


def test_a_marker_alone_does_not_hand_over_a_users_files(photos, tmp_path):
    (tmp_path / inputs.MARKER).touch()
    (tmp_path / "report.html").write_text("mine")
    with pytest.raises(UserError, match="would overwrite"):
        rank(photos, tmp_path)


def test_of_a_run_folder_only_what_the_product_wrote_is_passed_over(photos, tmp_path):
    cats = write_images(photos / "cats", 5, start=20)
    run(photos, cats, **ONE_STAGE)
    export(cats, photos / "best")
    sample(str(cats), 4, photos)
    for index, picture in enumerate(cats.glob("steps/**/*.png")):
        shutil.copy(picture, photos / f"copied-{index}.png")
    assert ingest(photos, tmp_path / "other").count == 25


@pytest.mark.slow
def test_samples_can_be_scored_and_still_are_no_data(out, photos, tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "CLOCK_TICK_SECONDS", 0)
    cache = {"runtime.cache": str(tmp_path / "cache")}
    sample(str(out), 8, tmp_path / "samples")
    assert score(str(photos), str(tmp_path / "samples"), load_config(overrides=UNTRACKED | cache))
    with pytest.raises(UserError, match="8 x drawn by Cluster Curriculum"):
        ingest(tmp_path / "samples", tmp_path / "again", **cache)


def test_a_failure_that_passes_is_not_remembered(photos, tmp_path, monkeypatch):
    read = folders._read

    def failing(reason):
        def fail(path, size):
            if path.endswith("003.png"):
                raise UnreadableError(reason)
            return read(path, size)

        return fail

    monkeypatch.setattr(folders, "_read", failing(NO_MEMORY))
    with pytest.raises(UserError, match=r"003\.png is too large for this machine's memory"):
        ingest(photos, tmp_path / "out")
    monkeypatch.setattr(folders, "_read", failing(folders.WENT_AWAY))
    assert ingest(photos, tmp_path / "out").count == 19
    monkeypatch.undo()
    assert ingest(photos, tmp_path / "out").count == 20


@pytest.mark.slow
def test_marks_follow_a_rename_whatever_happens_to_the_cache(photos, tmp_path):
    cache, marks = {"runtime.cache": str(tmp_path / "cache")}, tmp_path / "marks.csv"
    other = write_images(tmp_path / "other", 20, start=100)
    (other / "100.png").rename(other / "000.png")
    rank(other, tmp_path / "theirs", **cache)
    marks.write_text("path,mark\n000.png,drop\n001.png,drop\n")
    rank(photos, tmp_path / "out", marks, **cache)
    (photos / "000.png").rename(photos / "renamed.png")
    (photos / "001.png").unlink()
    assert rank(photos, tmp_path / "out", marks, **cache)[-1] == "renamed.png"
    shutil.rmtree(tmp_path / "cache")
    assert rank(photos, tmp_path / "out", marks, **{"data.resolution": 32})[-1] == "renamed.png"


def test_images_among_the_settings_are_not_ignored(photos, tmp_path):
    with pytest.raises(UserError, match="as the argument IMAGES"):
        cluster_curriculum.rank(photos, tmp_path / "out", settings={"images": "other"})


def test_a_file_that_a_run_overwrites_cannot_hold_the_marks(images, out):
    with pytest.raises(UserError, match="another name"):
        rank(images, out, out / "ranking.csv")
