"""What MLflow's own pages show of a run, on a server with its artifacts in S3."""

import re

import pytest
from playwright.sync_api import expect

from cluster_curriculum.errors import UserError
from cluster_curriculum.models.progan.loop import TrainingLoop
from cluster_curriculum.tracking.store import connect
from tests.job.support import command, run
from tests.tiny import SETTINGS, flags

pytestmark = pytest.mark.services
PATIENT = {"timeout": 60_000}


def test_the_printed_link_opens_the_run_with_its_verdict_report_and_model(
    images, out, mlflow_server, page
):
    settings = SETTINGS | {"tracking.uri": mlflow_server.uri, "tracking.experiment": "pages"}
    link = re.search(r"MLflow: +(\S+)", command("run", images, "--out", out, *flags(settings)))[1]
    page.goto(link)
    expect(page.get_by_text("The best model learnt from")).to_be_visible(**PATIENT)
    page.goto(f"{link}/artifacts/report.html")
    expect(page.frame_locator("iframe").locator(".verdict")).to_be_visible(**PATIENT)
    page.get_by_text("subset.csv").click()
    expect(page.get_by_text(re.compile(r"\d+\.png")).first).to_be_visible(**PATIENT)

    (model,) = connect(mlflow_server.uri).get_run(link.rpartition("/")[2]).outputs.model_outputs
    page.goto(f"{link.partition('/runs/')[0]}/models/{model.model_id}")
    for text in ("The best model learnt from", "frechet_resnet34_64_vs_", "kimg"):
        expect(page.get_by_text(text).first).to_be_visible(**PATIENT)


def test_a_failed_run_shows_its_cause_as_text(images, tmp_path, mlflow_server, page, monkeypatch):
    cause = "No room for <b>a_b_c</b> [x](y) *now*"

    def train(*_):
        raise UserError(cause)

    monkeypatch.setattr(TrainingLoop, "train", train)
    where = {"tracking__uri": mlflow_server.uri, "tracking__experiment": "failed"}
    with pytest.raises(UserError):
        run(images, tmp_path, tracking__enabled=True, **where)
    client = connect(mlflow_server.uri)
    experiment = client.get_experiment_by_name("failed").experiment_id
    (parent,) = client.search_runs([experiment], "tags.`curriculum.error` != ''")
    page.goto(f"{mlflow_server.uri}/#/experiments/{experiment}/runs/{parent.info.run_id}")
    expect(page.get_by_text(f"This run failed: {cause}")).to_be_visible(**PATIENT)
    expect(page.get_by_text("Failed", exact=True).first).to_be_visible()
