"""What is recomputed, and what is never lost."""

import shutil
from contextlib import nullcontext

import pytest
import torch
from PIL import Image

import cluster_curriculum
from cluster_curriculum import UserError
from cluster_curriculum.backbones import Backbone
from cluster_curriculum.models.progan.step import TrainingStep
from cluster_curriculum.store.folder import RunFolder
from tests.job.support import curriculum, finished, outcome, remade, result, run, table
from tests.tiny import UNTRACKED, write_images

TRAIN = {"trunk", "train-0", "train-1", "train-2"}
END = {"select", "report"}
EVALUATE = {"evaluate-0", "evaluate-1", "evaluate-2"}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, set()),
        ({"runtime__checkpoint_seconds": 1, "device": "auto"}, set()),
        ({"selection__rule": "argmin"}, END),
        ({"metric__samples": 32}, EVALUATE | END),
        ({"curriculum__stage_kimg": 0.2}, TRAIN - {"trunk"} | EVALUATE | END),
        ({"gan__lr": 0.002}, TRAIN | EVALUATE | END),
        ({"gan__resolution": 4}, TRAIN | EVALUATE | {"ingest", "rank/defects", "reference"} | END),
    ],
)
def test_a_changed_setting_recomputes_exactly_what_depends_on_it(images, out, changes, expected):
    before, first = finished(out), outcome(out)
    run(images, out, **changes)
    assert {slot for slot in remade(out, before) if "/stage" not in slot} == expected
    before = finished(out)
    run(images, out)
    assert remade(out, before) <= {"ingest", "reference"}
    assert outcome(out) == first


@pytest.mark.slow
def test_a_stage_is_not_trained_again_under_another_number(images, out, monkeypatch):
    run(images, out, curriculum__algorithm="scratch", curriculum__shares=[0.5, 0.8, 1])
    monkeypatch.setattr("cluster_curriculum.steps.train.train", pytest.fail)
    assert (
        len(run(images, out, curriculum__algorithm="scratch", curriculum__shares=[0.8, 1]).stages)
        == 2
    )


def test_renamed_and_zipped_images_need_no_new_training(tmp_path, images, out):
    (tmp_path / "new").mkdir()
    for index, path in enumerate(sorted(images.iterdir(), reverse=True)):
        shutil.copy(path, tmp_path / "new" / f"x{index}.JPG")
    before, scores = finished(out), [row["score"] for row in table(out / "ranking.csv")]
    run(shutil.make_archive(tmp_path / "new", "zip", tmp_path / "new"), out)
    assert not remade(out, before) & (TRAIN | EVALUATE | {"embed"})
    assert [row["score"] for row in table(out / "ranking.csv")] == scores


@pytest.mark.slow
def test_new_images_cost_only_their_own_features_and_spare_the_old_model(
    tmp_path, images, out, monkeypatch
):
    old = next(out.glob("steps/report/*/"))
    weights, counts, features = (
        cluster_curriculum.load_generator(out).state_dict(),
        [],
        Backbone.features,
    )

    def counting(*arguments):
        counts.append(len(found := features(*arguments)))
        return found

    monkeypatch.setattr(Backbone, "features", counting)
    grown = write_images(shutil.copytree(images, tmp_path / "grown"), 3, start=60)
    cluster_curriculum.rank(grown, out, settings=UNTRACKED)
    assert counts[-1] == 3
    assert sum(counts[:-1]) <= 3, "at most these are stamped with a watermark as well"
    assert not (out / "result.json").exists()
    assert run(grown, out).stages[-1]["size"] == 63
    torch.testing.assert_close(cluster_curriculum.load_generator(old).state_dict(), weights)


@pytest.mark.parametrize("pattern", ["train-1/*/generator.safetensors", "embed/*/features.npy"])
def test_a_cut_file_is_made_again(images, out, baseline, pattern):
    (path,) = out.glob(f"steps/{pattern}")
    path.write_bytes(path.read_bytes()[:100])
    run(images, out)
    assert path.read_bytes() == (baseline / path.relative_to(out)).read_bytes()


def test_a_second_run_in_the_same_folder_is_refused(images, out):
    with RunFolder(out).claimed():
        done = curriculum("ingest", images, "--out", out)
    assert (done.returncode, "Another run is using" in done.stderr) == (1, True)


@pytest.mark.parametrize("name", ["notes.txt", "report.html", "cache/mine.txt"])
def test_a_users_own_files_in_out_are_never_touched(tmp_path, images, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    clash = pytest.raises(UserError, match="would overwrite")
    with nullcontext() if name == "notes.txt" else clash:
        cluster_curriculum.rank(images, tmp_path, settings=UNTRACKED)
    assert (tmp_path / name).read_text() == "mine"


@pytest.mark.slow
def test_an_out_inside_the_images_is_not_read_back(tmp_path):
    images = write_images(tmp_path)
    run(images, images / "run")
    before = finished(images / "run")
    run(images, images / "run")
    assert not remade(images / "run", before)
    assert len(table(images / "run" / "manifest.csv")) == 60
    with pytest.raises(UserError, match="not be the folder of images itself"):
        run(images, images)


def test_a_result_from_a_newer_release_is_refused_by_name(out):
    (path,) = out.glob("steps/report/*/step.json")
    path.write_text(path.read_text().replace('"format_version": 2', '"format_version": 3'))
    with pytest.raises(UserError, match="format version 3"):
        cluster_curriculum.load_generator(out)


@pytest.mark.parametrize(
    ("distinct", "copies", "message"),
    [(0, 0, "(?i)no (readable )?(image|file)"), (1, 40, "there are 1 "), (15, 0, "there are 15 ")],
)
def test_too_few_images_are_named_before_any_training(tmp_path, distinct, copies, message):
    images = write_images(tmp_path / "images", distinct)
    for index in range(copies):
        shutil.copy(images / "000.png", images / f"copy{index}.png")
    with pytest.raises(UserError, match=message):
        run(images, tmp_path / "out")
    assert not list(tmp_path.glob("out/steps/train*"))


@pytest.mark.slow
def test_fewer_images_than_a_batch_with_many_copies_still_train(tmp_path):
    images = write_images(tmp_path / "images", 18)
    for index in range(12):
        shutil.copy(images / "000.png", images / f"copy{index}.png")
    found = run(images, tmp_path / "out", gan__batch=32)
    assert (found.stages[0]["size"], found.stages[-1]["size"]) == (16, 18)
    assert result(tmp_path / "out")["data"]["duplicates"] == 12


def test_one_image_can_be_ranked(tmp_path):
    images = write_images(tmp_path / "images", 1)
    assert cluster_curriculum.rank(images, tmp_path / "out", settings=UNTRACKED).paths == [
        "000.png"
    ]


def test_running_out_of_gpu_memory_names_the_setting(tmp_path, images, monkeypatch):
    def exhausted(_):
        raise torch.OutOfMemoryError

    monkeypatch.setattr(TrainingStep, "__call__", exhausted)
    with pytest.raises(UserError, match=r"Lower runtime\.micro_batch"):
        run(images, tmp_path)


def test_blank_frames_around_one_picture_are_too_little_to_train_on(tmp_path):
    images = write_images(tmp_path / "images", 1)
    for grey in range(30):
        Image.new("L", (16, 16), grey).save(images / f"blank{grey}.png")
    with pytest.raises(UserError, match="at least 16 different images, and there are 1 "):
        run(images, tmp_path / "out")


@pytest.mark.slow
def test_a_model_that_trains_out_differently_is_scored_again(images, out, monkeypatch):
    before = result(out)["stages"]
    shutil.rmtree(out / "steps" / "trunk")
    monkeypatch.setattr("cluster_curriculum.models.progan.loss.PENALTY_WEIGHT", 1.0)
    pairs = zip(before, run(images, out).stages, strict=True)
    assert all(old["score"] != new["score"] for old, new in pairs)


def test_marks_are_not_forgotten_by_leaving_them_out(tmp_path, images, out):
    (tmp_path / "m.csv").write_text("path,mark\n000.png,drop\n")
    cluster_curriculum.rank(images, out, settings=UNTRACKED, marks=tmp_path / "m.csv")
    with pytest.raises(UserError, match="was ranked with marks"):
        run(images, out)
    cluster_curriculum.rank(images, out, settings=UNTRACKED)
    assert run(images, out).stages[-1]["size"] == 60


def test_a_mistyped_reference_is_named_before_any_work(tmp_path, images):
    with pytest.raises(UserError, match=r"metric\.reference .*'onw'"):
        run(images, tmp_path, metric__reference="onw")
    assert not (tmp_path / "manifest.csv").exists()
