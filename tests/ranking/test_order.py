"""Whole rankings. As with a real network, re-encoding moves an image's features a long way."""

import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from scipy.stats import multivariate_normal, spearmanr

from cluster_curriculum.ranking.graph import unit_length
from cluster_curriculum.ranking.order import rank_images
from cluster_curriculum.settings.schema import RankingConfig

WIDE = RankingConfig()
METHODS = {
    "wide": WIDE,
    "paper": RankingConfig(neighbours="paper"),
    "gaussian": RankingConfig(method="gaussian"),
    "random": RankingConfig(method="random"),
}
every_method = pytest.mark.parametrize("config", METHODS.values(), ids=METHODS)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def around(rng, count, spread, centre=None):
    """Features about `spread` away from a direction."""
    centre = unit_length(rng.normal(size=(1, 48))) if centre is None else centre
    return centre + rng.normal(0, spread / 48**0.5, (count, 48))


def photo(rng, side=64):
    coarse = rng.integers(256, size=(5, 5, 1)) * 0.7 + rng.integers(77, size=(5, 5, 3))
    return Image.fromarray(coarse.astype(np.uint8)).resize((side, side))


def card(offset=0):
    image = Image.new("RGB", (128, 128), (225, 225, 225))
    ImageDraw.Draw(image).text((14 + offset, 40), "Image\nunavailable", "grey", font_size=18)
    return image


def re_encode(rng, image):
    side, file = int(rng.integers(64, 200)), io.BytesIO()
    image.resize((side, side)).save(file, "JPEG", quality=int(rng.integers(30, 96)))
    return Image.open(file).resize((64, 64))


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


def rank(features, images, config=WIDE):
    return rank_images(np.vstack(features), np.stack(images), config, seed=0)


def assert_last(ranking, first):
    """The images from `first` on, and no others, are demoted to the bottom."""
    np.testing.assert_array_equal(ranking.demoted, np.arange(len(ranking.scores)) >= first)
    assert ranking.scores[first:].max() < ranking.scores[:first].min()


@every_method
@pytest.mark.parametrize(("placeholders", "frames"), [(300, 0), (0, 300), (70, 70)])
def test_placeholders_and_blank_frames_end_at_the_bottom(rng, config, placeholders, frames):
    features = [around(rng, 200, 1), around(rng, placeholders, 0.3), around(rng, frames, 0.4)]
    images = [photo(rng) for _ in range(200)]
    images += [re_encode(rng, card()) for _ in range(placeholders)]
    images += [blank_frame(rng) for _ in range(frames)]
    assert_last(rank(features, images, config), 200)


def test_a_placeholder_in_many_variants_is_one_flood(rng):
    images = [photo(rng) for _ in range(200)] + [re_encode(rng, card(i % 30)) for i in range(300)]
    variants = np.tile(around(rng, 30, 0.1), (10, 1))
    assert_last(rank([around(rng, 200, 1), around(rng, 300, 0.05, variants)], images), 200)


def test_badly_worn_copies_go_down_with_their_placeholder(rng):
    centre = unit_length(rng.normal(size=(1, 48)))
    features = [around(rng, 100, 1), around(rng, 60, 0.1, centre), around(rng, 3, 0.5, centre)]
    images = [photo(rng) for _ in range(100)] + [re_encode(rng, card()) for _ in range(60)]
    blotches = rng.integers(-13, 14, (3, 8, 8, 1)).repeat(8, axis=1).repeat(8, axis=2)
    worn = (np.asarray(card().resize((64, 64))) + blotches).astype(np.uint8)
    assert_last(rank(features, [*images, *worn]), 100)


def test_one_photo_among_hundreds_of_placeholders_comes_first(rng):
    images = [photo(rng)] + [re_encode(rng, card()) for _ in range(200)]
    assert_last(rank([around(rng, 1, 1), around(rng, 200, 0.2)], images), 1)


@every_method
def test_features_alone_find_a_flood(rng, config):
    features = np.vstack([around(rng, 300, 1), around(rng, 200, 0.03)])
    ranking = rank_images(features, None, config, seed=0)
    assert_last(ranking, 300)
    np.testing.assert_array_equal(ranking.clumps, [-1] * 300 + [0] * 200)


def test_a_few_copies_of_a_wanted_photo_stay_with_it(rng):
    centre = unit_length(rng.normal(size=(1, 48)))
    wanted, photos = around(rng, 200, 0.8, centre), [photo(rng) for _ in range(260)]
    features = [wanted, around(rng, 60, 2), around(rng, 3, 0.3, wanted[0])]
    features.append(around(rng, 8, 0.3, wanted[1]))
    copies = [re_encode(rng, photos[source]) for source in [0] * 3 + [1] * 8]
    ranking = rank(features, photos + copies)
    assert not ranking.demoted.any()
    np.testing.assert_array_equal(ranking.clumps, [1, 0] + [-1] * 258 + [1] * 3 + [0] * 8)
    np.testing.assert_array_equal(ranking.scores[260:], ranking.scores[[0] * 3 + [1] * 8])
    assert ranking.scores[:2].min() > ranking.scores[200:260].max()


@pytest.mark.parametrize("make", [night_photo, small_object, line_drawing, stars, aligned_face])
@pytest.mark.parametrize(("count", "spread"), [(100, 0.25), (300, 0.08)])
def test_similar_images_are_neither_merged_nor_demoted(rng, make, count, spread):
    images = [make(rng) for _ in range(count)] + [photo(rng) for _ in range(130)]
    ranking = rank([around(rng, count, spread), around(rng, 130, 1)], images)
    assert not ranking.demoted.any()
    assert (ranking.clumps == -1).all()


def test_a_set_of_faint_images_is_not_blank(rng):
    images = [photo(rng).point(lambda value: value // 18) for _ in range(100)]
    assert not rank([around(rng, 100, 1)], images).demoted.any()


def test_a_set_where_every_picture_is_repeated_has_no_placeholders(rng):
    features = np.repeat(around(rng, 60, 1), 30, axis=0)
    ranking = rank_images(np.vstack([features, around(rng, 200, 2)]), None, WIDE, seed=0)
    assert ranking.clumps.max() == 59
    assert not ranking.demoted.any()


def test_small_steps_do_not_chain_a_dense_cluster_into_a_clump(rng):
    features = np.c_[rng.normal(0, 0.1, (3000, 2)), np.ones(3000)]
    assert not rank_images(features, None, WIDE, seed=0).demoted.any()


@every_method
@pytest.mark.parametrize("value", [0, 0.3])
def test_equal_images_tie(config, value):
    ranking = rank([np.full((50, 8), value)], np.zeros((50, 16, 16, 3), np.uint8), config)
    assert np.ptp(ranking.scores) == 0
    assert (ranking.clumps == 0).all()
    assert not ranking.demoted.any()


@every_method
@pytest.mark.parametrize("m", [1, 2, 3, 10])
def test_a_few_images_stay_distinct(rng, config, m):
    ranking = rank([around(rng, m, 1)], [photo(rng) for _ in range(m)], config)
    assert np.isfinite(ranking.scores).all()
    assert ranking.clumps.tolist() == [-1] * m
    assert not ranking.demoted.any()


@pytest.mark.parametrize("method", ["wide", "paper", "gaussian"])
@pytest.mark.parametrize("m", [5, 12, 40])
def test_the_outlier_of_a_small_set_comes_last(rng, method, m):
    features = np.vstack([around(rng, 1, 1), around(rng, m - 1, 0.4)])
    assert rank_images(features, None, METHODS[method], seed=0).scores.argmin() == 0


def test_the_gaussian_control_orders_by_density(rng):
    features = rng.normal(size=(600, 12)) * np.arange(1, 13)
    points = unit_length(features)
    density = multivariate_normal(points.mean(axis=0), np.cov(points.T)).logpdf(points)
    scores = rank_images(features, None, METHODS["gaussian"], seed=0).scores
    assert spearmanr(scores, density).statistic > 0.9999


def test_the_random_control_follows_the_seed(rng):
    features = around(rng, 500, 1)
    first, second = (rank_images(features, None, METHODS["random"], seed) for seed in (0, 1))
    assert abs(spearmanr(first.scores, second.scores).statistic) < 0.15


def test_read_only_memory_maps_rank_as_arrays_do(rng, tmp_path):
    arrays = around(rng, 60, 1).astype(np.float16), np.stack([photo(rng) for _ in range(60)])
    for name, array in zip("ab", arrays, strict=True):
        np.save(tmp_path / name, array)
    mapped = [np.load(tmp_path / f"{name}.npy", mmap_mode="r") for name in "ab"]
    expected = rank_images(*arrays, WIDE, seed=0)
    np.testing.assert_array_equal(rank_images(*mapped, WIDE, seed=0).scores, expected.scores)


@every_method
@given(st.integers(1, 90), st.integers(1, 90), st.integers(1, 20), st.sampled_from([4, 16, 32]))
def test_any_set_gets_a_sound_and_repeatable_ranking(config, m, distinct, d, side):
    rng = np.random.default_rng(m)
    picks = rng.integers(distinct, size=m)
    features = rng.normal(size=(distinct, d))[picks]
    brightness = rng.choice([1, 4, 256], (distinct, 1, 1, 1))
    images = rng.integers(brightness, size=(distinct, side, side, 3), dtype=np.uint8)[picks]
    ranking = rank_images(features, images, config, seed=3)
    scores, demoted = ranking.scores, ranking.demoted
    assert scores.dtype == np.float64
    assert np.isfinite(scores).all()
    assert scores[demoted].max(initial=-np.inf) < scores[~demoted].min()
    assert (np.diff(np.bincount(ranking.clumps[ranking.clumps >= 0])) <= 0).all()
    assert all(np.ptp(scores[picks == pick]) == 0 for pick in picks)
    np.testing.assert_array_equal(rank_images(4 * features, images, config, seed=3).scores, scores)


@given(st.integers(30, 150), st.sampled_from(["wide", "paper", "gaussian"]))
def test_scores_do_not_depend_on_the_order_of_the_rows(m, method):
    rng = np.random.default_rng(m)
    features, shuffle = around(rng, m, 1), rng.permutation(m)
    scores = rank_images(features, None, METHODS[method], seed=0).scores
    shuffled = rank_images(features[shuffle], None, METHODS[method], seed=0).scores
    np.testing.assert_allclose(shuffled, scores[shuffle], atol=1e-4)
