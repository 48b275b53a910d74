"""The sweep, with a trainer of the user's own, and the chain: from DVC in S3 into MLflow."""

import json
from types import SimpleNamespace

import pytest

from tests import tiny
from tests.pipelines.harness import Site, decision

pytestmark = pytest.mark.services

SETTINGS = {
    "sweep": {
        "curriculum.algorithm": "scratch",
        "curriculum.stages": 2,
        "controls.enabled": True,
        "trainer": "examples.diffusion:Diffusion",
    },
    "active-set": {},
}
SHARDS = {"sweep": (), "active-set": ("--shards", "2")}
MARKS = b"path,mark\n003.png,keep\n007.png,drop\n"


@pytest.fixture(scope="module", params=SETTINGS)
def done(request, s3, mlflow_server, tmp_path_factory):
    """One pipeline run twice, and the same job on the command line."""
    folder = tmp_path_factory.mktemp("runs")
    site, settings = Site(s3, mlflow_server, folder), tiny.SETTINGS | SETTINGS[request.param]
    pinned = site.publish("photos", tiny.write_images(folder / "photos"))
    s3.client.put_object(Bucket=site.bucket, Key="marks.csv", Body=MARKS)
    first, again = (
        site.run(
            request.param,
            settings,
            "--marks",
            f"s3://{site.bucket}/marks.csv",
            *SHARDS[request.param],
        )
        for _ in range(2)
    )
    (folder / "marks.csv").write_bytes(MARKS)
    flags = tiny.flags(settings | {"tracking.experiment": f"{site.name}-local"})
    local = folder / "local"
    site.curriculum("run", pinned, "--out", local, "--marks", folder / "marks.csv", *flags)
    result = first.result
    return SimpleNamespace(pipeline=request.param, **locals())


def test_the_command_line_gives_the_same_ranking_scores_and_choice(done):
    assert done.first.file("ranking.csv") == (done.local / "ranking.csv").read_bytes()
    assert decision(done.result) == decision(json.loads((done.local / "result.json").read_bytes()))
    assert done.result["ranking"]["dropped"] == 1


def test_one_mlflow_run_holds_every_score_once_even_after_cache_hits(done):
    (parent,), children = done.site.runs()
    stages, controls = done.result["stages"], done.result["controls"]
    done.site.require_logged(done.result)
    assert parent.data.params["data.origin"] == done.pinned
    models = {row["model"].rpartition("/")[2] for row in stages + controls}
    assert len(children) == len(models) + (done.pipeline == "active-set")
    assert {run.info.status for run in [parent, *children]} == {"FINISHED"}
    assert len(done.site.mlflow.search_logged_models([parent.info.experiment_id])) == 1


def test_the_mlflow_run_is_the_same_as_a_local_one(done):
    (parent,), _ = done.site.runs()
    client = done.site.mlflow
    experiment = client.get_experiment_by_name(f"{done.site.name}-local").experiment_id
    (local,) = client.search_runs([experiment], "metrics.best_size > 0")
    assert parent.data.params == local.data.params
    assert parent.data.metrics == local.data.metrics
    ours, theirs = (client.list_artifacts(run.info.run_id) for run in (parent, local))
    assert [item.path for item in ours] == [item.path for item in theirs]


def test_only_planned_work_gets_a_pod(done):
    ran, stages = done.first.ran, len(done.result["stages"])
    assert ran.count("train") == ran.count("evaluate") == stages > 1
    assert ran.count("controls") == bool(done.result["controls"])
    assert ran.count("select") == 1


def test_a_second_run_computes_nothing(done):
    assert done.again.ran == ["report", "resolve", "select"]
    assert done.again.result == done.result


def test_the_last_task_and_the_terminal_show_the_verdict_and_the_report(done):
    shown = done.first.folder / "report"
    assert json.loads((shown / "metrics").read_bytes())["size"] == done.result["best_size"]
    assert (shown / "report").read_bytes() == done.first.file("report.html")
    assert (shown / "verdict").read_text().startswith("The best model")
    assert "\nThe best model" in done.first.log


def test_another_rule_or_sample_count_trains_nothing_and_is_another_mlflow_run(done):
    changes = {"selection.rule": "argmin", "metric.samples": 32, "controls.enabled": False}
    marks = f"s3://{done.site.bucket}/marks.csv"
    other = done.site.run(
        done.pipeline, done.settings | changes, "--marks", marks, *SHARDS[done.pipeline]
    )
    assert set(other.ran) == {"resolve", "evaluate", "select", "report"}
    parents, _ = done.site.runs()
    assert [run.data.params["selection.rule"] for run in parents] == ["guarded", "argmin"]
    assert {run.info.status for run in parents} == {"FINISHED"}
