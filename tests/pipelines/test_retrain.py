"""Five nights of the retraining pipeline, all with the same run form."""

from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image, ImageOps

from tests import tiny
from tests.job.support import sample
from tests.pipelines.harness import compile_into

pytestmark = pytest.mark.services

SETTINGS = tiny.SETTINGS | {
    "curriculum.stages": 1,
    "gan.kimg": 2,
    "gan.lr": 0.01,
    "runtime.checkpoint_seconds": 0.5,
}


@pytest.fixture(scope="module")
def nights(site):
    compile_into(site.folder, "--retries", "1")
    site.compiled = site.folder
    photos = tiny.write_images(site.folder / "photos")
    clean = site.publish("clean", tiny.write_images(site.folder / "clean", 40, start=100))
    settings = SETTINGS | {"metric.reference": site.address("clean")}

    def night(**options):
        outcome = site.run("retrain", settings, "--model", site.name, **options)
        outcome.parents, outcome.children = site.runs()
        outcome.versions = site.mlflow.search_model_versions(f"name = '{site.name}'")
        return outcome

    kills = iter([True])
    old = site.publish("photos", photos)
    failed = night(kill_training=lambda: True, fails=True)
    resumed = night(kill_training=lambda: site.checkpoints and next(kills, False))
    unchanged = night()
    for path in photos.iterdir():
        ImageOps.invert(Image.open(path)).save(path)
    new = site.publish("photos", photos)
    negatives, after_loss = night(), night()
    return SimpleNamespace(**locals())


def test_killed_pods_leave_a_failed_run_and_no_model(nights):
    assert [run.info.status for run in nights.failed.parents] == ["FAILED"]
    assert "killed" in nights.failed.parents[0].data.tags["curriculum.error"]
    assert not nights.failed.versions


def test_a_failed_run_is_tried_again_and_the_first_model_wins_unopposed(nights):
    (parent,), (version,) = nights.resumed.parents, nights.resumed.versions
    assert parent.info.run_id == nights.failed.parents[0].info.run_id == version.run_id
    assert parent.info.status == "FINISHED" and "curriculum.error" not in parent.data.tags
    assert version.tags["verdict"] == "promoted"
    assert "rank" not in nights.resumed.ran


def test_a_retry_resumes_from_s3_and_logs_nothing_twice(site, nights):
    assert "resuming at" in nights.resumed.log
    (child,) = (run for run in nights.resumed.children if run.info.run_name == "trunk")
    steps = [step for step, _ in site.curve(child, "generator_loss")]
    assert steps == sorted(set(steps)) != []
    assert child.info.status == "FINISHED"
    assert not site.checkpoints


def test_judged_data_ends_the_run_at_once_whether_it_won_or_lost(nights):
    assert nights.unchanged.ran == nights.after_loss.ran == ["report", "resolve"]
    assert len(nights.after_loss.parents) == len(nights.after_loss.versions) == 2


def test_new_data_is_never_served_from_the_cache(nights):
    assert {"rank", "trunk", "train", "evaluate"} <= set(nights.negatives.ran)
    logged = [run.data.params for run in nights.negatives.parents]
    assert [params["data.origin"] for params in logged] == [nights.old, nights.new]
    assert logged[0]["data.digest"] != logged[1]["data.digest"]
    assert {params["metric.reference"] for params in logged} == {nights.clean}


def test_a_worse_model_is_not_promoted(site, nights):
    tags = site.mlflow.get_model_version(site.name, "2").tags
    assert tags["verdict"] == "rejected"
    assert float(tags["challenger_score"]) > float(tags["champion_score"])
    assert site.mlflow.get_model_version_by_alias(site.name, "champion").version == "1"
    # On the same clean set, a fresh score must repeat the one of the champion's own run.
    logged = nights.resumed.parents[0].data
    own = logged.metrics[f"best_{logged.tags['curriculum.score']}"]
    assert float(tags["champion_score"]) == pytest.approx(own)


def test_sampling_the_champion_draws_from_the_first_model(site, nights, tmp_path):
    site.curriculum(
        "sample", f"models:/{site.name}@champion", "--count", 3, "--out", tmp_path / "a"
    )
    model = tmp_path / "generator.safetensors"
    model.write_bytes(nights.resumed.file(model.name))
    sample(str(model), 3, tmp_path / "b")
    ours, theirs = ([Image.open(p) for p in sorted((tmp_path / n).iterdir())] for n in "ab")
    assert len(ours) == 3
    np.testing.assert_array_equal(ours, theirs)
