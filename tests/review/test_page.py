"""The review page, in Chromium."""

from urllib.parse import urlsplit

import pytest
from flask import Flask
from playwright.sync_api import expect

from cluster_curriculum.review.server import create_app, running
from tests.review.conftest import HOSTILE, PATHS

pytestmark = pytest.mark.slow


def open_images(page, url, query=""):
    page.goto(f"{url}#view=images{query}")
    expect((tiles := page.locator(".tile")).first).to_be_visible()
    return tiles


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def settled(page):
    expect(page.locator("#last")).to_contain_text("Saved")


@pytest.fixture
def tiles(page, review):
    return open_images(page, review.url)


def test_it_opens_on_the_subjects_and_one_click_moves_a_whole_one(page, review):
    page.goto(review.url)
    dog, cat = (page.locator(f".group[data-name={name}]") for name in ("dog", "cat"))
    expect(dog).to_contain_text("100 of 140 kept")
    expect(cat.locator("img")).to_have_count(8)
    button(cat, "Keep").click()
    expect(page.locator("#kept")).to_have_text("160")
    button(cat, "Only this").click()
    expect(dog).to_contain_text("0 of 140 kept")
    page.get_by_role("link", name="Folders").click()
    button(page.locator(".group[data-name=dogs]"), "Keep").click()
    expect(page.locator("#kept")).to_have_text("199")
    assert review.saved() == {"cat": "only", "dogs": "keep"}

    page.get_by_role("link", name="Marks").click()
    button(page.locator(".mark", has_text="dogs"), "Clear").click()
    expect(page.locator(".mark")).to_have_count(1)
    expect(page.locator("#kept")).to_have_text("60")


def test_words_change_what_is_kept_and_the_command(page, review):
    page.goto(review.url)
    page.get_by_label("I want").fill("a unicorn")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("No image matches")
    page.get_by_label("I want").fill("a cat")
    page.keyboard.press("Enter")
    expect(page.locator("#kept")).to_have_text("60")
    expect(page.locator("#command")).to_contain_text("/ a cat")
    assert not review.file.exists()


def test_a_selection_is_marked_and_undone_in_one_action(page, review, tiles):
    tiles.nth(3).get_by_label("Select").click()
    tiles.nth(52).get_by_label("Select").click(modifiers=["Shift"])
    button(page, "Drop these").click()
    expect(page.locator("#last")).to_have_text("Saved: drop 50 images")
    assert review.saved() == dict.fromkeys(PATHS[3:53], "drop")
    button(page, "Undo").click()
    expect(page.locator("#last")).to_have_text("Undone: drop 50 images")
    expect(page.locator("#kept")).to_have_text("100")


def test_the_map_leads_to_more_like_this(page, review):
    page.goto(f"{review.url}#view=map")
    page.locator("#list a[title$='/150.png']").click()
    expect(page.locator(".tile .name").first).to_have_text(PATHS[150])
    button(page, "Keep these").click()
    settled(page)
    assert len(review.saved()) >= 12
    assert set(review.saved()) <= set(PATHS[140:])


def test_an_image_is_found_by_name_and_its_original_is_shown(page, tiles):
    page.get_by_role("searchbox").fill("dogs/2.png")
    expect(tiles).to_have_count(1)
    button(tiles, "Enlarge").click()
    expect(page.locator("#large img")).to_have_js_property("naturalWidth", 400)
    page.keyboard.press("d")
    expect(page.locator("#large .status")).to_have_text("Out: marked drop")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="1 marked drop").click()
    expect(page.locator(".tile .name")).to_have_text([PATHS[2]])


def test_suggestions_hold_still_under_the_keys(page, review):
    tiles = open_images(page, review.url, "&show=suggested")
    names = tiles.locator(".name").all_inner_texts()
    wishes = {name: "keep" if name.startswith("home") else "drop" for name in names}
    for key in ["ArrowRight", *(word[0] for word in wishes.values())]:
        page.keyboard.press(key)
    expect(page.locator("#marks")).to_have_text("12")
    assert review.saved() == wishes
    assert tiles.locator(".name").all_inner_texts() == names
    button(page, "Suggest others").click()
    expect(tiles.first).to_have_attribute("data-mark", "")


def test_a_key_marks_the_image_under_the_pointer_and_none_that_is_out_of_view(page, review, tiles):
    page.keyboard.press("ArrowRight")
    page.evaluate("scrollTo(0, 900)")
    page.keyboard.press("d")
    expect(page.locator("#last")).to_have_text("Point at an image first")
    page.mouse.move(1, 1)
    tiles.nth(40).hover()
    page.keyboard.press("d")
    settled(page)
    assert review.saved() == {PATHS[40]: "drop"}


def test_no_click_is_lost_to_speed_or_to_the_windows_focus(page, review, tiles):
    button(tiles.nth(2), "Drop").dblclick()
    button(tiles.nth(3), "Drop").hover()
    page.mouse.down()
    with page.expect_response("**/api/state"):
        page.evaluate("dispatchEvent(new Event('focus'))")
    page.mouse.up(click_count=2)
    expect(page.locator("#marks")).to_have_text("2")
    assert review.saved() == dict.fromkeys(PATHS[2:4], "drop")


def test_undo_takes_back_only_this_tabs_marks(page, review, tiles):
    theirs = open_images(other := page.context.new_page(), review.url)
    button(tiles.nth(2), "Drop").click()
    button(theirs.nth(5), "Keep").click()
    settled(other)
    page.keyboard.press("u")
    expect(page.locator("#last")).to_have_text(f"Undone: drop {PATHS[2]}")
    page.keyboard.press("u")
    expect(page.locator("#last")).to_have_text("Nothing to undo")
    assert review.saved() == {PATHS[5]: "keep"}


def test_marks_made_while_the_server_hangs_outlive_a_reload(page, review, tiles):
    page.route("**/api/marks", lambda _: None)
    for at in (2, 3):
        button(tiles.nth(at), "Drop").click()
    expect(page.locator("#last")).to_have_text("Not saved yet: 2")
    (later := page.context.new_page()).goto("about:blank")
    page.close()
    assert not review.file.exists()
    later.goto(review.url)
    expect(later.locator("#marks")).to_have_text("2")
    assert review.saved() == dict.fromkeys(PATHS[2:4], "drop")


def test_a_stale_tab_marks_nothing_until_its_own_run_is_opened_again(page, review):
    with running(create_app(review.views)) as url:
        tiles = open_images(page, url)
    with running(create_app(review.views), urlsplit(url).port) as new:
        button(tiles.first, "Drop").click()
        expect(page.get_by_role("alert")).to_contain_text("open its new address")
        assert not review.file.exists()
        page.goto(new)
        settled(page)
    assert review.saved() == {PATHS[0]: "drop"}


def test_a_mark_waits_while_the_file_has_a_fault(page, review, tiles):
    review.file.write_text("path,mark\ndogs/3.png,maybe\n")
    button(tiles.first, "Keep").click()
    expect(page.get_by_role("alert")).to_contain_text("line 2")
    review.file.write_text("path,mark\ndogs/3.png,drop\n")
    expect(page.get_by_role("alert")).to_be_hidden()
    assert review.saved() == {"dogs/3.png": "drop", "dogs/0.png": "keep"}


@pytest.mark.parametrize("width", [390, 820])
def test_on_a_small_dark_screen_the_cut_is_in_view_and_nothing_covers_a_picture(
    page, review, width
):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme="dark")
    open_images(page, review.url, "&show=cut")
    expect(page.locator("#cut")).to_be_in_viewport()
    last, first = page.locator(".tile:has(+ #cut)"), page.locator("#cut + .tile")
    expect(last).to_contain_text(PATHS[99])
    expect(last).to_have_css("border-style", "solid")
    expect(first).to_have_css("border-style", "dashed")
    picture, buttons = (first.locator(part).bounding_box() for part in ("img", ".actions"))
    assert picture["y"] + picture["height"] <= buttons["y"]
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_file_names_stay_text(page, review, tiles):
    expect(tiles.nth(1).locator(".name")).to_have_text(HOSTILE)
    button(tiles.nth(1), "Drop").click()
    page.get_by_role("link", name="Marks").click()
    expect(page.locator(".mark")).to_contain_text(HOSTILE)
    assert page.locator("img[src=x]").count() == 0
    assert review.saved() == {HOSTILE: "drop"}


def test_another_site_can_link_to_the_page_and_not_embed_it(page, review):
    other = Flask(__name__)
    html = f"<img src={review.url}previews/0><iframe src={review.url}></iframe>"
    other.get("/")(lambda: f"{html}<a href={review.url}>Review</a>")
    with running(other) as url:
        page.goto(url)
        expect(page.locator("img")).to_have_js_property("naturalWidth", 0)
        expect(page.frame_locator("iframe").locator("#list")).to_have_count(0)
        page.get_by_role("link").click()
        expect(page.locator(".group")).to_have_count(2)
