"""The record in MLflow: in the user's own store, and on servers that go away."""

import shutil

import mlflow
import numpy as np
import pytest
import torch

import cluster_curriculum
from cluster_curriculum.models.progan.loop import TrainingLoop
from cluster_curriculum.tracking.store import connect, own_uri
from tests.job.support import chosen, curriculum, outcome, result, run, warm
from tests.tiny import SETTINGS, flags


def record(uri, experiment):
    client = connect(uri)
    runs = client.search_runs([client.get_experiment_by_name(str(experiment)).experiment_id])
    (parent,) = (run for run in runs if "mlflow.parentRunId" not in run.data.tags)
    return client, parent, [run for run in runs if run is not parent]


def assert_complete(uri, out, experiment=None):
    (client, parent, children), found = record(uri, experiment or out), result(out)
    score = parent.data.tags["curriculum.score"]
    curve = client.get_metric_history(parent.info.run_id, f"by_size/{score}")
    scores = [(stage["size"], stage["common_score"]) for stage in found["stages"]]
    assert parent.data.metrics[f"best_{score}"] == chosen(out)["common_score"]
    assert sorted((point.step, point.value) for point in curve) == scores
    assert {run.info.status for run in [parent, *children]} == {"FINISHED"}
    assert parent.data.params["data.digest"] == found["data"]["digest"]
    assert parent.data.params["gan.latent"] == "8"
    assert parent.data.metrics["critical_size"] == found["critical_size"]
    assert parent.data.metrics["best_size"] == found["best_size"]
    artifacts = {item.path for item in client.list_artifacts(parent.info.run_id)}
    assert {"report.html", "curve.png", "percolation.png", "result.json", "subset.csv"} <= artifacts
    stages = [child for child in children if child.info.run_name.startswith("stage-")]
    pairs = [(int(run.data.params["size"]), run.data.metrics[score]) for run in stages]
    assert sorted(pairs) == scores
    for child in children:
        lasted = (child.info.end_time - child.info.start_time) / 1000
        assert lasted == pytest.approx(child.data.metrics["seconds"], abs=0.002)
        steps = [m.step for m in client.get_metric_history(child.info.run_id, "generator_loss")]
        assert 0 < len(steps) == len(set(steps))
        files = {item.path for item in client.list_artifacts(child.info.run_id)}
        assert ("samples.png" in files) == (child.info.run_name != "trunk")
    return parent, children


def test_a_run_is_recorded_once_with_its_marks_controls_and_a_loadable_model(
    tmp_path, images, monkeypatch
):
    (tmp_path / "marks.csv").write_text(
        "path,mark\n" + "".join(f"00{n}.png,{'keep' if n % 2 else 'drop'}\n" for n in range(6))
    )
    for _ in range(2):
        run(images, tmp_path, tracking__enabled=True, controls__enabled=True)
        client, parent, _ = record(None, tmp_path)
        assert parent.info.status == "FINISHED"
        client.update_run(parent.info.run_id, "RUNNING")
    client.set_terminated(parent.info.run_id)
    parent, children = assert_complete(None, tmp_path)
    assert (parent.data.params["marks.kept"], parent.data.params["marks.dropped"]) == ("3", "3")
    assert {"marks_separation", f"control_all/{parent.data.tags['curriculum.score']}"} <= set(
        parent.data.metrics
    )
    assert "control-all-0" in {child.info.run_name for child in children}

    monkeypatch.setenv("MLFLOW_TRACKING_URI", own_uri())
    (model,) = parent.outputs.model_outputs
    local, z = cluster_curriculum.load_generator(tmp_path), torch.randn(5, 8)
    assert torch.equal(cluster_curriculum.load_generator(f"models:/{model.model_id}")(z), local(z))
    drawn = mlflow.pyfunc.load_model(f"models:/{model.model_id}").predict(z.numpy())
    assert (
        np.abs(drawn / 127.5 - 1 - local(z).clamp(-1, 1).permute(0, 2, 3, 1).numpy()).max() < 0.01
    )
    assert not list(tmp_path.rglob("*.pkl"))


@pytest.mark.slow
def test_the_stages_that_lead_up_to_a_control_are_finished_too(tmp_path, images):
    controls = {"controls__enabled": True, "controls__seeds": 2}
    run(images, tmp_path, tracking__enabled=True, curriculum__algorithm="active_set", **controls)
    client, _, children = record(None, tmp_path)
    (unscored,) = (child for child in children if child.info.run_name == "control-stage0-1")
    assert {child.info.status for child in children} == {"FINISHED"}
    assert client.get_metric_history(unscored.info.run_id, "generator_loss")


@pytest.mark.slow
def test_a_failed_run_is_failed_until_it_is_resumed(tmp_path, images, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(TrainingLoop, "train", lambda *_: 1 / 0)
        run(images, tmp_path, tracking__enabled=True)
    _, parent, (child,) = record(None, tmp_path)
    assert parent.info.status == child.info.status == "FAILED"
    assert parent.data.tags["curriculum.error"] == "division by zero"
    run(images, tmp_path, tracking__enabled=True)
    assert_complete(None, tmp_path)


@pytest.mark.slow
def test_a_deleted_run_is_logged_again_and_a_moved_folder_keeps_its_record(tmp_path, images, out):
    settings = {"tracking__enabled": True, "tracking__experiment": str(tmp_path)}
    run(images, out, **settings)
    client, parent, _ = record(None, tmp_path)
    for one in client.search_runs([parent.info.experiment_id]):
        client.delete_run(one.info.run_id)
    run(images, out, **settings)
    run(images, moved := out.rename(tmp_path / "moved"), **settings)
    again, children = assert_complete(None, moved, tmp_path)
    assert (parent.info.run_name, again.info.run_name) == ("out", "out (2)")
    assert "trunk" in {child.info.run_name for child in children}


@pytest.mark.slow
def test_runs_share_a_store_and_only_comparable_scores_share_a_name(tmp_path, images, out):
    changes = {"same": {"gan__lr": 0.002}, "fewer": {"metric__samples": 32}, "first": {}}
    for name, change in changes.items():
        folder = shutil.copytree(out, tmp_path / name)
        run(images, folder, tracking__enabled=True, tracking__experiment=str(tmp_path), **change)
    client = connect(None)
    experiment = client.get_experiment_by_name(str(tmp_path)).experiment_id
    parents = client.search_runs([experiment], "metrics.best_size > 0")
    names = {run.info.run_name: set(run.data.metrics) for run in parents}
    assert names["first"] == names["same"]
    assert not [name for name in names["first"] & names["fewer"] if "frechet" in name]


@pytest.mark.services
def test_servers_that_go_away_cost_no_training_and_no_record(
    tmp_path, images, baseline, s3, mlflow_server, monkeypatch
):
    monkeypatch.setenv("AWS_MAX_ATTEMPTS", "1")
    settings = {
        "tracking__enabled": True,
        "tracking__uri": mlflow_server.uri,
        "tracking__experiment": "outage",
        "runtime__cache": f"s3://{s3.new_bucket()}/cache",
        "runtime__checkpoint_seconds": 0,
    }
    train, calls = TrainingLoop.train, []

    def with_outage(*arguments):
        calls.append(arguments)
        if len(calls) == 2:
            mlflow_server.stop()
            s3.stop()
        return train(*arguments)

    monkeypatch.setattr(TrainingLoop, "train", with_outage)
    try:
        run(images, tmp_path, **settings)
    finally:
        s3.start()
        mlflow_server.start()
    assert outcome(tmp_path) == outcome(baseline)
    assert record(mlflow_server.uri, "outage")[1].info.status == "RUNNING"
    run(images, tmp_path, **settings)
    assert len(calls) == 4
    assert_complete(mlflow_server.uri, tmp_path, "outage")


@pytest.mark.services
def test_a_password_in_the_tracking_uri_goes_nowhere(images, out, mlflow_server):
    uri = mlflow_server.uri.replace("://", "://me:hunter2@")
    settings = SETTINGS | {"tracking.uri": uri, "tracking.experiment": "secret"}
    done = curriculum("run", images, "--out", out, *flags(settings), env=warm())
    parent, _ = assert_complete(mlflow_server.uri, out, "secret")
    stored = b"".join(path.read_bytes() for path in out.rglob("*") if path.is_file())
    assert b"hunter2" not in f"{done.stdout}{done.stderr}{parent}".encode() + stored
