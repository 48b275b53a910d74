"""Subjects, clutter, and the order within them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import multivariate_normal, spearmanr

from cluster_curriculum.ranking import groups
from cluster_curriculum.ranking.graph import unit_length
from cluster_curriculum.ranking.largest import largest_subject
from cluster_curriculum.ranking.reasons import Reason
from cluster_curriculum.ranking.records import Name
from cluster_curriculum.ranking.scores import central_scores
from tests.ranking.sets import METHODS, around, likeness, mixture, photo, stand

every_method = pytest.mark.parametrize("config", METHODS.values(), ids=METHODS)
CLUTTER = 10


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def kept(standing, part):
    return [np.mean(standing.reasons[part == one] == 0) for one in range(part.max() + 1)]


def naming(part, *names):
    return lambda groups: [Name(*names[np.bincount(part[group]).argmax()]) for group in groups]


@pytest.mark.parametrize("scale", [0.1, 1, 20])
def test_every_subject_stays_however_small_or_loose_and_clutter_goes(rng, scale):
    parts = (300, 0.5), (120, 1.2), (80, 0.7), (100, CLUTTER)
    features, part = mixture(rng, *((round(scale * count), spread) for count, spread in parts))
    standing = stand([features])
    *subjects, clutter = kept(standing, part)
    assert min(subjects) > 0.97
    assert clutter <= 0.15
    assert set(standing.reasons) == {0, Reason.CLUTTER}
    assert standing.names == ["subject 1", "subject 2", "subject 3", "clutter"]
    assert np.mean(standing.subjects == part) > 0.97


def test_the_curriculum_grows_from_every_centre_together(rng):
    features, part = mixture(rng, (400, 0.5), (200, 1.2), (100, 0.8))
    order, points = np.argsort(-stand([features]).scores), unit_length(features)
    for size in (70, 350):
        np.testing.assert_allclose(
            np.bincount(part[order[:size]]) / size, np.bincount(part) / 700, atol=0.03
        )
    for rows in (order[part[order] == one] for one in range(3)):
        assert spearmanr(points[rows] @ points[rows].mean(axis=0), range(len(rows)))[0] < -0.8


def test_where_variety_is_the_subject_nothing_is_clutter(rng):
    standing = stand([around(rng, 300, CLUTTER), around(rng, 40, 0.8)])
    assert standing.names[0] == "everything"
    assert not standing.reasons.any()


@pytest.mark.parametrize(
    ("sizes", "fields", "expected"),
    [
        ((400, 80, 80), ("animals", "animals", "places"), [1, 1, 0]),
        ((200, 200, 160), ("animals", "vehicles", "places"), [1, 1, 1]),
        ((200, 200, 160), ("animals", "vehicles", "graphics"), [1, 1, 0]),
        ((400, 80, 80), ("graphics", "graphics", "graphics"), [1, 1, 1]),
    ],
)
def test_a_subject_goes_if_it_has_nothing_to_do_with_most_of_the_set(rng, sizes, fields, expected):
    features, part = mixture(rng, *((size, 0.8) for size in sizes))
    namer = naming(part, *zip("abc", fields, strict=True))
    standing = stand([features], namer=namer)
    assert kept(standing, part) == expected
    assert set(standing.reasons) <= {0, Reason.UNRELATED_SUBJECT}
    assert kept(stand([features], namer=namer, everything=True), part) == [1, 1, 1]


def test_a_wrong_name_alone_loses_no_subject(rng):
    cats = around(rng, 400, 0.8)
    features, part = (
        [cats, around(rng, 80, 0.5, around(rng, 1, 1, cats.mean(0)))],
        np.arange(480) // 400,
    )
    standing = stand(features, namer=naming(part, ("cat", "animals"), ("concert", "people")))
    assert standing.names == ["cat", "concert", "clutter"]
    assert kept(standing, part) == [1, 1]


def test_groups_with_one_name_are_one_subject(rng):
    features, part = mixture(rng, (100, 0.8), (100, 0.8), (150, 0.8))
    names = ("dog", "animals"), ("dog", "animals"), ("cat", "animals")
    standing = stand([features], namer=naming(part, *names))
    assert standing.names == ["dog", "cat", "clutter"]
    np.testing.assert_array_equal(standing.subjects, part == 2)


def test_classes_are_the_subjects_and_batches_change_nothing(rng):
    features, part = mixture(rng, (200, 0.8), (150, 0.8), (100, 0.8), (50, CLUTTER))
    labels = np.where(part == 3, rng.integers(2, size=500), np.minimum(part, 1))
    standing = stand([features], labels=labels)
    assert [standing.names[at] for at in standing.subjects] == [f"class {one}" for one in labels]
    assert kept(standing, part) == pytest.approx([1, 1, 1, 0], abs=0.05)
    batches = stand([features], labels=rng.integers(5, size=500))
    np.testing.assert_array_equal(batches.scores, stand([features]).scores)


def test_an_image_in_the_wrong_class_stays_but_comes_late(rng):
    features, part = mixture(rng, (200, 0.8), (200, 0.8))
    standing = stand([features], labels=np.append(1 - part[:5], part[5:]))
    assert not standing.reasons.any()
    assert sorted(np.argsort(standing.scores)[:5]) == list(range(5))


def test_the_largest_subject_need_not_be_the_tightest_or_a_majority(rng):
    features, part = mixture(rng, (400, 1), (200, 0.6), (200, 0.9), (100, CLUTTER))
    belief = largest_subject(likeness(features), stand([features]).subjects)
    assert np.mean((belief > 0) == (part == 0)) > 0.98
    alone = around(rng, 300, 1)
    assert np.mean(largest_subject(likeness(alone), np.zeros(300, int)) > 0) > 0.97


@pytest.mark.parametrize("method", ["paper", "gaussian", "random"])
def test_the_papers_ranking_and_the_controls_take_the_set_as_one(rng, method):
    features, _ = mixture(rng, (100, 0.8), (60, 0.8), (40, CLUTTER))
    standing = stand([features], config=METHODS[method])
    scores, _ = central_scores(unit_length(features), METHODS[method], 0)
    np.testing.assert_allclose(
        standing.scores - standing.scores.min(), scores - scores.min(), atol=1e-9
    )
    assert not standing.reasons.any()


@every_method
@pytest.mark.parametrize("value", [0, 0.3])
def test_of_equal_images_one_is_kept(config, value):
    standing = stand([np.full((50, 8), value)], np.zeros((50, 16, 16, 3), np.uint8), config)
    assert sorted(standing.reasons) == [0] + [Reason.COPY] * 49


@every_method
@pytest.mark.parametrize("m", [1, 2, 3, 10, 17])
def test_a_few_images_are_all_kept(rng, config, m):
    assert not stand([around(rng, m, 1)], [photo(rng) for _ in range(m)], config).reasons.any()


@pytest.mark.parametrize("method", ["wide", "paper", "gaussian"])
@pytest.mark.parametrize("m", [5, 12, 40])
def test_the_outlier_of_a_small_set_comes_last(rng, method, m):
    features = np.vstack([around(rng, 1, 1), around(rng, m - 1, 0.4)])
    assert stand([features], None, METHODS[method]).scores.argmin() == 0


def test_the_gaussian_control_orders_by_density(rng):
    points = unit_length(rng.normal(size=(600, 12)) * np.arange(1, 13))
    density = multivariate_normal(points.mean(axis=0), np.cov(points.T)).logpdf(points)
    assert spearmanr(central_scores(points, METHODS["gaussian"], 0)[0], density).statistic > 0.9999


def test_the_random_control_follows_the_seed(rng):
    first, second = (central_scores(np.ones((500, 2)), METHODS["random"], s)[0] for s in (0, 1))
    assert abs(spearmanr(first, second).statistic) < 0.15


@every_method
@given(st.integers(1, 90), st.integers(1, 90), st.integers(1, 20), st.integers(0, 4))
def test_any_set_gets_a_sound_and_repeatable_ranking(config, m, distinct, d, classes):
    rng = np.random.default_rng(m)
    picks, labels = rng.integers(distinct, size=m), rng.integers(-1, classes, size=m)
    features = rng.normal(size=(distinct, d))[picks]
    brightness = rng.choice([1, 4, 256], (distinct, 1, 1, 1))
    images = rng.integers(brightness, size=(distinct, 16, 16, 3), dtype=np.uint8)[picks]
    standing = stand([features], images, config, labels)
    assert np.isfinite(standing.scores).all()
    assert (standing.reasons == 0).any()
    np.testing.assert_array_equal(standing.scores > 0, standing.reasons == 0)
    assert np.bincount(picks[standing.reasons == 0]).max() == 1
    np.testing.assert_array_equal(
        stand([4 * features], images, config, labels).scores, standing.scores
    )


@given(st.integers(30, 150), st.sampled_from(["wide", "paper", "gaussian"]))
def test_centrality_does_not_depend_on_the_order_of_the_rows(m, method):
    rng = np.random.default_rng(m)
    points, shuffle = unit_length(around(rng, m, 1)), rng.permutation(m)
    scores, shuffled = (central_scores(p, METHODS[method], 0)[0] for p in (points, points[shuffle]))
    np.testing.assert_allclose(shuffled, scores[shuffle], atol=1e-3)


def test_a_second_opinion_settles_what_the_features_leave_open(rng):
    features, part = mixture(rng, (300, 1), (100, CLUTTER))
    odd = np.flatnonzero(part == 0)[:10]
    opinion = 1.0 * (part == 0) + rng.normal(0, 0.05, 400)
    opinion[odd] = -1
    belief = largest_subject(likeness(features), stand([features]).subjects, lambda core: opinion)
    assert sorted(np.flatnonzero(part == 0)[np.argsort(belief[part == 0])[:10]]) == list(odd)
    assert np.mean(belief[part == 0] > 0) > 0.9


def test_the_nearest_groups_give_the_verdict_that_all_of_them_would(rng, monkeypatch):
    features, part = mixture(rng, *((40, spread) for spread in np.linspace(0.5, 2, 20)), (80, 10))
    given = likeness(features), np.arange(len(part)), [np.flatnonzero(part == n) for n in range(20)]
    beliefs, which = groups.belonging(*given)
    monkeypatch.setattr(groups, "CONTENDERS", 20)
    all_beliefs, all_which = groups.belonging(*given)
    np.testing.assert_array_equal(inside := beliefs > 0, all_beliefs > 0)
    np.testing.assert_allclose(beliefs[inside], all_beliefs[inside], atol=1e-5)
    np.testing.assert_array_equal(which[part < 20], all_which[part < 20])
