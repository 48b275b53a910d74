"""A five-stage run, the same again, and what the UI makes of it."""

import os
import re
import shlex

import pytest
from playwright.sync_api import expect

from tests.cluster.kubeflow import Run

FIVE = {"curriculum.stages": 5}
UNCACHED = ["report", "resolve", "select"]


@pytest.fixture(scope="module")
def first(kubeflow):
    kubeflow.pipelines("upload", *kubeflow.folder.glob("*.yaml"), "--host", kubeflow.host)
    return kubeflow.submit("active-set", FIVE).wait()


def test_five_stages_take_forty_pods(first):
    work = ["rank", "trunk", *["train", "evaluate"] * 5]
    assert first.ran == sorted(UNCACHED + work)
    assert len(first.pods()) <= 40


def test_mlflow_holds_every_score_and_the_critical_point(kubeflow, first):
    kubeflow.require_logged(first.result)


def test_a_second_run_is_served_from_the_cache(kubeflow, first):
    again = kubeflow.submit("active-set", FIVE).wait()
    assert again.ran == UNCACHED
    assert again.result == first.result


def test_a_run_from_the_form_with_another_rule_trains_nothing_and_shows_its_report(
    kubeflow, first, page
):
    page.set_default_timeout(60_000)
    page.goto(f"{kubeflow.host}/#/pipelines")
    page.get_by_text("curriculum-active-set", exact=True).click()
    page.get_by_title("result", exact=True).wait_for()
    page.get_by_role("button", name="Create run").click()
    page.get_by_role("combobox", name="help").click()
    page.get_by_role("option", name=re.compile("^want: Words such as")).click()
    settings = kubeflow.settings(FIVE | {"selection.rule": "argmin"})
    words = shlex.join(f"{key}={value}" for key, value in settings.items())
    for name, text in {
        "images": kubeflow.images,
        "cache": kubeflow.cache,
        "settings": words,
    }.items():
        page.get_by_label(f"{name} - string").fill(text)
    page.get_by_role("button", name="Start", exact=True).click()
    page.wait_for_url(re.compile("runs/details"))
    run = Run(kubeflow, re.search(r"details/([\w-]+)", page.url)[1]).wait()
    assert (run.ran, run.result["rule"]) == (UNCACHED, "argmin")

    require_shown(page)


def require_shown(page):
    """The verdict and the report, on a finished run's page."""
    for artifact, shown in ("verdict", page), ("report", page.frame_locator("iframe").first):
        page.reload()
        # A node that is clicked before its task has an icon for its state stays empty.
        expect(page.locator('[data-id="task.report"] svg')).to_have_count(2, timeout=60_000)
        page.get_by_title(artifact, exact=True).click()
        page.get_by_role("button", name="Visualization").click()
        expect(shown.get_by_text("The best model").first).to_be_visible(timeout=60_000)
    if picture := os.environ.get("SCREENSHOT"):
        page.screenshot(path=picture)
