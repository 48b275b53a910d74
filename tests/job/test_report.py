"""What the report says, and how it reads in a browser."""

import shlex
import shutil

import numpy as np
import pytest
from playwright.sync_api import expect

import cluster_curriculum
from cluster_curriculum.report import gallery
from cluster_curriculum.report.pictures import jpeg, png
from cluster_curriculum.report.summary import Summary
from cluster_curriculum.report.verdict import findings, tone, verdict
from cluster_curriculum.steps import overview
from tests.job.support import command, result, run, table
from tests.tiny import UNTRACKED, write_images

HOSTILE = "<img src=x onerror=window.owned=1>"


@pytest.fixture(scope="module")
def controlled(tmp_path_factory):
    """With real controls, in a folder whose name needs quotes."""
    images = write_images(tmp_path_factory.mktemp("shop") / "images", 70)
    (images / "000.png").rename(images / f'"{HOSTILE}.png')
    (images / "001.png").rename(images / "=1+1.png")
    shutil.copy(images / "002.png", images / "copy.png")
    (images / f"{HOSTILE}.jpg").write_text("<html>")
    for index in range(55):
        (images / f"notes{index}.doc").write_text("no image")
    marks = {f'"{HOSTILE}.png': "drop", "003.png": "drop"}
    return run(images, images.parent / "Ann's run", marks, controls__enabled=True)


@pytest.mark.slow
def test_the_report_shows_everything_offline_and_names_stay_text(controlled, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(controlled.report.as_uri())

    assert len([url for url in requests if not url.startswith("data:")]) == 1
    assert page.evaluate("[...document.querySelectorAll('img[src]')].every(i => i.naturalWidth)")
    assert page.evaluate("window.owned") is None
    expect(page.locator(".verdict")).to_contain_text("not from the choice of images")
    expect(page.locator("#stages .chosen td").first).to_have_text(str(controlled.best_size))
    expect(page.locator("#controls tbody tr")).to_have_count(3)
    expect(page.locator("#samples img")).to_have_count(len(controlled.stages) + 2)
    expect(page.locator("#unused")).to_contain_text("Files skipped: 56. Here are 51 of them")
    assert {f"{HOSTILE}.jpg", "copy.png"} <= set(page.locator("#files td").all_inner_texts())
    assert "./=1+1.png" in [row["path"] for row in table(controlled.report.parent / "ranking.csv")]


@pytest.mark.slow
def test_every_dropped_image_is_named_under_its_reason_and_enlarges(controlled, page):
    page.goto(controlled.report.as_uri())
    rows = table(controlled.report.parent / "ranking.csv")
    dropped = {row["path"] for row in rows if row["reason"]}
    assert set(page.locator("#dropped figcaption").all_inner_texts()) == dropped
    page.locator("h3:text('Marked drop: 2') + p + div figure:has-text('003.png') button").click()
    expect(page.get_by_role("dialog")).to_have_text("003.png")


@pytest.mark.slow
def test_its_commands_run_as_they_stand(controlled, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page.goto(controlled.report.as_uri())
    for line in page.locator("#next code").all_inner_texts():
        if (words := shlex.split(line)[1:])[0] in ("sample", "export"):
            command(*words)
    assert (tmp_path / "samples/seed0-grid.png").exists()
    assert len(list(tmp_path.glob("best-images/**/*.png"))) >= controlled.best_size


@pytest.mark.parametrize("media", ["screen", "print"])
@pytest.mark.slow
def test_no_word_of_a_table_breaks_at_a_phones_width(controlled, page, media):
    page.set_viewport_size({"width": 390, "height": 800})
    page.emulate_media(media=media)
    page.goto(controlled.report.as_uri())
    lines = """cells => cells.map(cell => {
        const text = new Range();
        text.selectNodeContents(cell);
        return text.getClientRects().length - cell.innerText.split(" ").length;
    })"""
    assert max(page.locator("th, td:not(.path, .examples)").evaluate_all(lines)) <= 0
    assert media == "print" or page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.slow
def test_a_run_in_which_every_model_diverged_looks_like_a_failure(images, tmp_path, page):
    with pytest.raises(cluster_curriculum.UserError, match="No model is fit to use"):
        run(images, tmp_path, gan__lr=1e30)
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator(".verdict.bad")).to_contain_text("it diverged")
    expect(page.locator("#next")).not_to_contain_text("sample")


@pytest.mark.slow
def test_after_ranking_it_gives_the_command_that_trains_with_those_settings(
    images, baseline, tmp_path, page
):
    cluster_curriculum.rank(images, tmp_path, settings=UNTRACKED)
    page.goto((tmp_path / "report.html").as_uri())
    words = shlex.split(page.locator("#next code").first.inner_text())
    command(*words[1:], "--set", "tracking.enabled=false")
    assert result(tmp_path)["settings"] == result(baseline)["settings"]


def test_its_pictures_stay_within_bounds_whatever_they_show():
    def inline(side, longest):
        noise = np.random.default_rng(0).integers(2, size=(side, side, 3), dtype=np.uint8) * 255
        return 4 / 3 * len(jpeg(png(noise), longest))

    photos = (gallery.DROPPED + 2 * gallery.KEPT) * inline(gallery.SIDE, gallery.SIDE)
    examples = 31 * overview.EXAMPLES * inline(overview.EXAMPLE_SIDE, overview.EXAMPLE_SIDE)
    assert photos + examples + overview.GRIDS * inline(1024, overview.GRID_SIDE) < 19e6


@pytest.mark.parametrize(("main_size", "warned"), [(60, False), (45, True)])
def test_the_verdict_says_when_images_beyond_the_cut_are_used(baseline, main_size, warned):
    said = verdict(Summary(**result(baseline) | {"best_size": 60, "main_size": main_size}))
    assert any("may be junk" in sentence for sentence in said) == warned


@pytest.mark.parametrize(
    ("chosen", "control", "size", "expected", "mood"),
    [
        ([10, 12], [30, 36], 99, "3 times better than training for as long on all the", "good"),
        ([30, 36], [10, 12], 99, "3 times worse than", "bad"),
        ([10, 14], [13, 15], 99, "it is level with", "doubtful"),
        ([10], [13], 99, "from one seed", "good"),
        ([10], [11], 99, "it is level with", "doubtful"),
        ([-1], [2], 99, "It is better than", "good"),
        ([10], [None], 99, "trained on all the images diverged.", "doubtful"),
        ([10], [30], 60, "not from the choice of images", "plain"),
    ],
)
def test_the_verdict_on_the_controls(baseline, chosen, control, size, expected, mood):
    found = result(baseline) | {"noise": 1.5, "too_short": False, "best_size": 60, "main_size": 60}
    found["stages"] = [row := found["stages"][-1] | {"size": 60, "subjects": []}]
    controls = [
        row
        | {"arm": arm, "seed": 0, "size": n, "common_score": one, "diverged": None if one else "x"}
        for arm, n, scores in (("chosen", 60, chosen), ("all", size, control))
        for one in scores
    ]
    said = findings(Summary(**found | {"controls": controls}))
    assert expected in " ".join(finding.text for finding in said)
    assert tone(said) == mood
