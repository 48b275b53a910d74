import shutil

import pytest

from cluster_curriculum.report.summary import Summary
from cluster_curriculum.report.verdict import verdict
from tests.job.support import result, run, table
from tests.tiny import write_images

HOSTILE = "<img src=x onerror=window.owned=1>"


def test_the_report_shows_everything_offline_and_names_stay_text(tmp_path, page):
    images = write_images(tmp_path / "images")
    (images / "000.png").rename(images / f'"{HOSTILE}.png')
    (images / "001.png").rename(images / "=1+1.png")
    shutil.copy(images / "002.png", images / "copy.png")
    (images / f"{HOSTILE}.jpg").write_text("<html>")
    found, requests = run(images, tmp_path / "out", controls__enabled=True), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(found.report.as_uri())

    assert [url for url in requests if not url.startswith("data:")] == [found.report.as_uri()]
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
    assert page.evaluate("window.owned") is None
    assert page.locator("#stages tr.chosen td").first.inner_text() == str(found.best_size)
    assert page.locator("#controls tr").count() == 4
    assert page.locator(".grids img").count() == len(found.stages) + 2
    assert {f"{HOSTILE}.jpg", "copy.png"} <= set(page.locator("#files td").all_inner_texts())
    assert "./=1+1.png" in [row["path"] for row in table(tmp_path / "out" / "ranking.csv")]


@pytest.mark.parametrize(("main_size", "warned"), [(60, False), (45, True)])
def test_the_verdict_says_when_images_outside_the_main_cluster_are_kept(
    baseline, main_size, warned
):
    said = verdict(Summary(**result(baseline) | {"best_size": 60, "main_size": main_size}))
    assert any("beyond the ranking's cut" in sentence for sentence in said) == warned


@pytest.mark.parametrize(
    ("chosen", "control", "expected"),
    [
        (
            [10, 12],
            [30, 31],
            "It beats training on all the data at the same budget (11 against 30.5).",
        ),
        ([30, 31], [10, 12], "It does not beat training on all the data"),
        ([10, 14], [13, 15], "within the spread between seeds (12 against 14)"),
        ([10], [11], "With one seed, the spread is unknown."),
    ],
)
def test_the_verdict_says_when_a_difference_is_within_the_spread(
    baseline, chosen, control, expected
):
    row = result(baseline)["stages"][0]
    controls = [
        row | {"arm": arm, "seed": 0, "common_score": score}
        for arm, scores in {"chosen": chosen, "all": control}.items()
        for score in scores
    ]
    assert expected in verdict(Summary(**result(baseline) | {"controls": controls}))[-1]
