"""Copies, crops, placeholders, blank frames and spoilt images."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from cluster_curriculum.ranking.clumps import screen
from cluster_curriculum.ranking.crops import are_crops
from cluster_curriculum.ranking.defects import find_defects
from cluster_curriculum.ranking.graph import unit_length
from cluster_curriculum.ranking.reasons import Reason
from cluster_curriculum.ranking.records import Screened
from cluster_curriculum.ranking.watermarks import watermark_scores
from cluster_curriculum.settings.schema import DefectsConfig
from tests.ranking.sets import (
    METHODS,
    WIDTH,
    around,
    card,
    photo,
    re_encode,
    screened,
    small,
    stand,
)

every_method = pytest.mark.parametrize("config", METHODS.values(), ids=METHODS)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def blank_frame(rng):
    level = rng.choice([0, 4, 12, 128, 255])
    noisy = rng.normal(level, rng.uniform(0, 12), (64, 64, 3))
    return Image.fromarray(noisy.clip(0, 255).astype(np.uint8))


def night_photo(rng):
    return photo(rng).point(lambda value: value // 6)


def small_object(rng):
    image = Image.new("RGB", (64, 64), "white")
    image.paste(photo(rng, 12), (24, 24))
    return image


def line_drawing(rng):
    image = Image.new("RGB", (64, 64), "white")
    ImageDraw.Draw(image).line(rng.integers(64, size=8).tolist(), "grey")
    return image


def stars(rng):
    sky = np.zeros((64, 64, 3), np.uint8)
    sky[rng.integers(64, size=4), rng.integers(64, size=4)] = 180
    return sky


def aligned_face(rng):
    return Image.blend(photo(np.random.default_rng(1)), photo(rng), 0.3)


def assert_last(standing, first):
    """The images from `first` on, and no others, are placeholders or blank, and at the bottom."""
    gone = np.isin(standing.reasons, [Reason.PLACEHOLDER, Reason.BLANK])
    np.testing.assert_array_equal(gone, np.arange(len(gone)) >= first)
    assert standing.scores[first:].max() < standing.scores[:first].min()


def assert_all_distinct(found):
    np.testing.assert_array_equal(found.eligible, np.arange(len(found.originals)))


@every_method
@pytest.mark.parametrize(("placeholders", "frames"), [(300, 0), (0, 300), (70, 70)])
def test_placeholders_and_blank_frames_end_at_the_bottom(rng, config, placeholders, frames):
    features = [around(rng, 200, 1), around(rng, placeholders, 0.3), around(rng, frames, 0.4)]
    images = [photo(rng) for _ in range(200)]
    images += [re_encode(rng, card()) for _ in range(placeholders)]
    images += [blank_frame(rng) for _ in range(frames)]
    assert_last(stand(features, images, config), 200)


def test_a_placeholder_in_many_variants_is_one_flood(rng):
    images = [photo(rng) for _ in range(200)] + [re_encode(rng, card(i % 30)) for i in range(300)]
    variants = np.tile(around(rng, 30, 0.1), (10, 1))
    assert_last(stand([around(rng, 200, 1), around(rng, 300, 0.05, variants)], images), 200)


def test_badly_worn_copies_go_down_with_their_placeholder(rng):
    centre = unit_length(rng.normal(size=(1, WIDTH)))
    features = [around(rng, 100, 1), around(rng, 60, 0.1, centre), around(rng, 3, 0.5, centre)]
    images = [photo(rng) for _ in range(100)] + [re_encode(rng, card()) for _ in range(60)]
    blotches = rng.integers(-13, 14, (3, 8, 8, 1)).repeat(8, axis=1).repeat(8, axis=2)
    worn = (np.asarray(card().resize((64, 64))) + blotches).astype(np.uint8)
    assert_last(stand(features, [*images, *worn]), 100)


def test_one_photo_among_hundreds_of_placeholders_comes_first(rng):
    images = [photo(rng)] + [re_encode(rng, card()) for _ in range(200)]
    assert_last(stand([around(rng, 1, 1), around(rng, 200, 0.2)], images), 1)


@every_method
def test_features_alone_find_a_flood(rng, config):
    features = [around(rng, 300, 1), around(rng, 200, 0.03)]
    assert_last(stand(features, None, config), 300)
    np.testing.assert_array_equal(screened(features).clumps, [-1] * 300 + [0] * 200)


@pytest.mark.parametrize("copies", [3, 60])
def test_a_wanted_photo_is_kept_once_however_popular(rng, copies):
    wanted, photos = around(rng, 200, 0.8), [photo(rng) for _ in range(200)]
    features = [wanted, around(rng, copies, 0.2, wanted[0])]
    reasons = stand(features, photos + [re_encode(rng, photos[0]) for _ in range(copies)]).reasons
    assert sorted(reasons[[0, *range(200, 200 + copies)]]) == [0] + [Reason.COPY] * copies
    assert not reasons[1:200].any()


def test_each_check_on_repeats_can_be_turned_off(rng):
    wanted, photos = around(rng, 100, 0.8), [photo(rng) for _ in range(100)]
    features = [wanted, around(rng, 2, 0.2, wanted[0]), around(rng, 40, 0.2), around(rng, 5, 0.3)]
    images = [*photos, *(re_encode(rng, one) for one in [photos[0]] * 2 + [card()] * 40)]
    images += [Image.new("RGB", (64, 64), (level,) * 3) for level in range(0, 250, 50)]
    checks = {"copies": Reason.COPY, "placeholders": Reason.PLACEHOLDER, "blank": Reason.BLANK}
    assert set(stand(features, images).reasons) == {0, *checks.values()}
    for name, reason in checks.items():
        assert reason not in stand(features, images, defects={name: False}).reasons
    assert not stand(features, images, defects=dict.fromkeys(checks, False)).reasons.any()


@given(st.integers(0, 999), st.lists(st.integers(0, 20), min_size=4, max_size=4))
def test_any_crop_is_found_and_no_other_picture(seed, margins):
    rng, (left, top, right, bottom) = np.random.default_rng(seed), margins
    whole, other = photo(rng, 128), photo(rng, 128)
    crop = whole.crop((left, top, 128 - right, 128 - bottom))
    tinted = np.asarray(crop) * np.array([1, 1, 0], np.uint8)
    images = small([whole, crop, other, tinted])
    found = are_crops(images, np.array([0, 1, 1, 0]), np.array([1, 0, 2, 3]))
    assert found.tolist() == [True, True, False, False]


def test_a_crop_joins_its_original(rng):
    features, photos = around(rng, 100, 1), [photo(rng, 128) for _ in range(100)]
    crop = photos[7].crop((14, 9, 120, 116))
    found = screened([features, around(rng, 1, 0.3, features[7])], [*photos, crop])
    assert np.flatnonzero(found.clumps == 0).tolist() == [7, 100]


@pytest.mark.parametrize("make", [night_photo, small_object, line_drawing, stars, aligned_face])
@pytest.mark.parametrize(("count", "spread"), [(100, 0.25), (300, 0.08)])
def test_similar_images_are_not_merged(rng, make, count, spread):
    images = np.stack([make(rng) for _ in range(count)] + [photo(rng) for _ in range(130)])
    features = unit_length(np.vstack([around(rng, count, spread), around(rng, 130, 1)]))
    assert_all_distinct(screen(features, images, 0))


def test_a_set_of_faint_images_is_not_blank(rng):
    images = [photo(rng).point(lambda value: value // 18) for _ in range(100)]
    assert not screened([around(rng, 100, 1)], images).blank.any()


def test_a_set_where_every_picture_is_repeated_has_no_placeholders(rng):
    found = screened([np.repeat(around(rng, 60, 1), 30, axis=0), around(rng, 200, 2)])
    assert found.clumps.max() == 59
    assert not found.flood.any()


def test_small_steps_do_not_chain_a_dense_cluster_into_a_flood(rng):
    assert not screened([np.c_[rng.normal(0, 0.1, (3000, 2)), np.ones(3000)]]).flood.any()


def spoilt(resolution=64, **config):
    """Images 0 to 2 are one picture, 3 is small, 4 blurry and 5 watermarked."""
    found = Screened(np.array([0, 0, 0, *range(3, 20)]), np.zeros(20, bool), np.zeros(20, bool))
    sizes, sharpness, marked = np.full((20, 2), 200), np.full(20, 0.6), np.zeros(20)
    sizes[:4], sharpness[[2, 4]], marked[5] = [[150], [180], [900], [40]], 0.1, 6
    return find_defects(found, sizes, sharpness, marked, resolution, DefectsConfig(**config))


def test_the_best_copy_is_the_largest_that_is_not_spoilt():
    expected = [Reason.COPY, 0, Reason.COPY, Reason.TOO_SMALL, Reason.BLURRY, Reason.WATERMARK]
    assert spoilt().tolist() == expected + [0] * 14
    assert not spoilt(copies=False, small=None, blurry=None, watermark=None).any()


def test_small_means_small_for_both_the_set_and_the_gan():
    assert Reason.TOO_SMALL not in spoilt(resolution=32)
    assert np.flatnonzero(spoilt(resolution=1024) == Reason.TOO_SMALL).tolist() == [3]


def test_watermarks_are_the_images_that_moved_as_the_stamped_ones_did(rng):
    features, mark = around(rng, 600, 1), 0.6 * unit_length(rng.normal(size=(1, WIDTH)))
    features[-6:] += mark
    examples, flooded = (
        around(rng, 48, 0.2, features[:48] + mark),
        [features, around(rng, 900, 0.01)],
    )
    scores = watermark_scores(np.vstack(flooded), examples, np.arange(600))
    assert np.flatnonzero(scores[:600] > 4).tolist() == list(range(594, 600))
