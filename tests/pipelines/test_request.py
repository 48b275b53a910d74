"""The run form: what fails at once, and what changes a task's cache key."""

import socket

import pytest

from cluster_curriculum.drivers.kubeflow import pod, retrain
from cluster_curriculum.drivers.kubeflow.bucket import IN_CLUSTER_CACHE, RUN_VARIABLE
from cluster_curriculum.drivers.kubeflow.request import (
    PODS,
    Form,
    Request,
    fetch_marks,
    resolve,
)
from cluster_curriculum.errors import UserError
from cluster_curriculum.steps import table
from cluster_curriculum.tracking.registry import Registry
from tests import tiny


@pytest.fixture
def silent():
    """An address of our own, where nothing listens."""
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{bound.getsockname()[1]}"


@pytest.fixture
def form(tmp_path, monkeypatch):
    monkeypatch.setenv(RUN_VARIABLE, "run")
    images, marks = tiny.write_images(tmp_path / "photos", 4), tmp_path / "marks.csv"
    marks.write_text("path,mark\n000.png,keep\n")

    def resolved(settings="", **changes):
        fields = {"images": str(images), "preset": "", "marks": str(marks)}
        fields |= {
            "cache": str(tmp_path / "cache"),
            "settings": f"tracking.enabled=false {settings}",
        }
        return resolve(Form(**fields | changes), "scratch", "cuda")

    return resolved


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"settings": "gan.kimgs=5"}, "Did you mean gan.kimg"),
        ({"settings": "seed='1"}, "No closing quotation"),
        ({"settings": "curriculum.algorithm=active_set"}, "active-set pipeline"),
        ({"settings": "curriculum.algorithm=search"}, "curriculum run"),
        ({"settings": "metric.backbone=resnet34 metric.weights=/absent"}, "metric.weights"),
        ({"settings": "metric.reference=/absent"}, "no folder or file"),
        ({"settings": "tracking.enabled=true"}, "MLFLOW_TRACKING_URI"),
        ({"settings": "tracking.uri=http://me:secret@{silent}"}, "take no password"),
        ({"preset": "fast"}, "no preset"),
        ({"marks": "/absent.csv"}, "no file at"),
        ({"cache": ""}, "bucket of your own"),
        ({"cache": IN_CLUSTER_CACHE}, "bucket of your own"),
    ],
)
def test_a_wrong_form_fails_in_the_first_task(form, fields, message, monkeypatch, silent):
    monkeypatch.delenv("AWS_ENDPOINT_URL", raising=False)
    # Should the guard ever fail, no request may leave this machine.
    monkeypatch.setenv("AWS_ENDPOINT_URL_S3", f"http://{silent}")
    with pytest.raises(UserError, match=message):
        form(**{name: value.format(silent=silent) for name, value in fields.items()})


def test_the_default_preset_fits_the_images(form):
    assert (form().config.preset, form(images="demo").config.preset) == (None, "demo")


def test_text_stays_text_on_its_way_to_the_pods(form):
    request = Request.parse(form("""'tracking.experiment=$(id); "{0}"'""").text)
    assert request.config.tracking.experiment == '$(id); "{0}"'
    assert request.config.device == "cuda"


def test_the_content_of_images_marks_and_weights_is_in_the_key(form, tmp_path):
    weights = tmp_path / "weights"
    changes = [
        lambda: weights.write_text("one"),
        lambda: weights.write_text("two"),
        lambda: tiny.write_images(tmp_path / "photos", 1, start=4),
        lambda: (tmp_path / "marks.csv").write_text("path,mark\n000.png,drop\n"),
    ]
    requests = []
    for change in changes:
        change()
        requests.append(form(f"features.weights={weights}"))
    assert len({request.inputs for request in requests}) == 4
    assert len({request.part("embed").text for request in requests}) == 2


def test_a_cache_among_the_images_is_no_new_version(form, tmp_path):
    cache = tmp_path / "photos" / "cache"
    before = form(cache=str(cache)).versions
    tiny.write_images(cache, 1)
    assert form(cache=str(cache)).versions == before


def differing(a, b):
    return {task for task in PODS if a.part(task).text != b.part(task).text}


@pytest.mark.parametrize(
    ("setting", "tasks"),
    [
        ("selection.rule=argmin", {"controls"}),
        ("metric.samples=99", {"evaluate", "controls"}),
        ("gan.kimg=5", {"trunk", "train", "controls"}),
        ("gan.resolution=128", set(PODS)),
        ("curriculum.stages=3", {"rank"}),
        ("guidance.method=online", {"rank"}),
        ("'want=a cat' avoid=cartoons", {"rank", "controls"}),
        ("tracking.experiment=other runtime.checkpoint_seconds=9", set()),
    ],
)
def test_a_task_is_told_only_the_settings_that_it_reads(form, setting, tasks):
    assert differing(form(), form(setting)) == tasks


def test_new_code_under_an_old_image_tag_is_another_request(form, monkeypatch, tmp_path):
    before, version = form(), table.code_version
    monkeypatch.setattr(table, "code_version", lambda step: version(step) + "!" * (step == "embed"))
    assert differing(before, form()) == {"embed", "rank"}
    assert before.inputs != form().inputs
    with pytest.raises(SystemExit, match="'code of embed' changed"):
        pod.embed(before.part("embed").text, "{}")


def test_an_expired_cache_is_another_request_for_every_pod(form, tmp_path):
    before = form()
    assert not differing(before, form())
    (tmp_path / "cache" / "generation").unlink()
    assert differing(before, form()) == set(PODS)


@pytest.mark.parametrize("shards", [0, 65])
def test_the_number_of_shards_has_bounds(form, shards):
    with pytest.raises(UserError, match="shards is from 1 to 64"):
        form(shards=shards)


def test_where_a_run_happens_is_no_reason_to_retrain(form, tmp_path):
    assert form("tracking.experiment=other device=cpu", cache=str(tmp_path)).inputs == form().inputs


def test_what_changes_after_the_first_task_is_refused(form, tmp_path):
    request = form()
    tiny.write_images(tmp_path / "photos", 1, start=4)
    (tmp_path / "marks.csv").write_text("path,mark\n")
    with pytest.raises(SystemExit, match="'images' changed"):
        pod.decode(request.part("decode").text, 0, 2)
    with pytest.raises(UserError, match="'marks' changed"):
        fetch_marks(request, tmp_path)


def test_an_mlflow_server_that_is_away_is_one_message(form, silent):
    request = form(f"tracking.enabled=true tracking.uri=http://{silent}")
    with pytest.raises(UserError, match=f"MLflow at http://{silent}"):
        retrain.is_due(request, "cats", 0.02)


@pytest.mark.parametrize(
    ("challenger", "champion", "margin", "wins"),
    [(97, 100, 0.02, True), (99, 100, 0.02, False), (100, 100, 0, False), (-1.01, -1, 0.02, False)],
)
def test_the_margin_is_a_share_of_the_champions_score(challenger, champion, margin, wins):
    assert retrain.beats(challenger, champion, margin) is wins


def test_a_model_name_cannot_become_part_of_a_query():
    with pytest.raises(UserError, match="is no name"):
        Registry(None, "x' or name != '")
