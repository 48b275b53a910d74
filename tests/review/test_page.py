"""The review page, in Chromium."""

import pytest
from flask import Flask
from playwright.sync_api import expect

from cluster_curriculum.review.server import running


@pytest.fixture
def tiles(page, review):
    page.goto(review.url)
    tiles = page.locator("#ranking .tile")
    expect(tiles).to_have_count(60)
    return tiles


def test_a_click_is_saved_and_reranks_and_can_be_undone(page, review, tiles):
    page.get_by_role("button", name="Bottom").click()
    expect(tiles.last).to_contain_text("cat/199.png")
    tiles.last.get_by_role("button", name="Keep").click()
    expect(page.locator("#kept")).to_have_text("1")
    assert review.saved() == {"cat/199.png": True}

    page.get_by_role("button", name="Top").click()
    expect(tiles.first).to_have_attribute("data-mark", "keep")
    expect(tiles.first).to_contain_text("cat/199.png")

    page.get_by_role("button", name="Undo").click()
    expect(tiles.first).to_contain_text("dog/0.png")
    assert review.saved() == {}


def test_suggestions_can_be_marked_by_keys_alone(page, review, tiles):
    focused = page.locator("#suggestions .tile:focus")
    wishes = {}
    for count in range(1, 9):
        path = focused.get_attribute("title")
        wishes[path] = path.startswith("cat/")
        page.keyboard.press("k" if wishes[path] else "d")
        expect(page.locator("#last")).to_contain_text(path)
        assert len(review.saved()) == count
    assert review.saved() == wishes
    expect(page.locator("#separation")).to_have_text("1.00")

    for key in ["u", "ArrowDown", "ArrowRight", "ArrowLeft"]:
        page.keyboard.press(key)
    expect(page.locator("#last")).to_contain_text("Undone")
    expect(tiles.first).to_be_focused()
    page.keyboard.press("c")
    expect(page.locator("#last")).to_contain_text("no mark")
    assert len(review.saved()) == 6


def test_an_undo_typed_before_the_first_mark_is_saved_still_undoes_it(page, review, tiles):
    tiles.first.evaluate(
        """tile => [..."ku"].map(
            key => tile.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))"""
    )
    expect(page.locator("#last")).to_contain_text("Undone")
    assert review.saved() == {}
    page.keyboard.press("u")
    expect(page.locator("#last")).to_have_text("Nothing to undo")


def test_the_cut_is_drawn_between_its_two_images(page, tiles):
    page.get_by_role("button", name="The cut").click()
    expect(page.locator(".tile:has(+ #cut) .rank")).to_have_text("100")
    expect(page.locator("#cut + .tile .rank")).to_have_text("101")


def test_pictures_load_and_file_names_stay_text(page, review, tiles):
    expect(tiles.nth(1).locator("img")).to_have_js_property("naturalWidth", 8)
    expect(tiles.nth(1).locator(".path")).to_have_text(review.paths[1])
    tiles.nth(1).press("d")
    expect(page.locator("#last")).to_contain_text(review.paths[1])
    assert page.locator("img[src=x]").count() == 0
    assert review.saved() == {review.paths[1]: False}


def test_a_fault_in_the_file_is_shown_until_it_is_corrected(page, review, tiles):
    review.file.write_text("path,mark\ndog/3.png,maybe\n")
    tiles.first.press("k")
    expect(page.get_by_role("alert")).to_contain_text("line 2")
    review.file.write_text("path,mark\ndog/3.png,drop\n")
    tiles.first.press("k")
    expect(page.get_by_role("alert")).to_be_hidden()
    assert review.saved() == {"dog/3.png": False, "dog/0.png": True}


def test_another_site_can_link_to_the_page_and_not_embed_it(page, review):
    other = Flask(__name__)
    html = f"<img src={review.url}images/0.png><iframe src={review.url}></iframe>"
    other.get("/")(lambda: f"{html}<a href={review.url}>Review</a>")
    with running(other) as url:
        page.goto(url)
        expect(page.locator("img")).to_have_js_property("naturalWidth", 0)
        expect(page.frame_locator("iframe").locator("#ranking")).to_have_count(0)
        page.get_by_role("link").click()
        expect(page.locator("#ranking .tile")).to_have_count(60)
