from typing import get_args

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from cluster_curriculum.guidance import guide as guide_module
from cluster_curriculum.guidance.guide import METHODS, Guide
from cluster_curriculum.guidance.marks import Marked
from cluster_curriculum.settings.schema import GuidanceConfig

NAMES = get_args(GuidanceConfig.model_fields["method"].annotation)


def clusters(sizes, noise=1.0):
    """Shuffled features, each one's cluster, and a centrality that favours the largest cluster."""
    rng = np.random.default_rng(0)
    cluster = rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
    centres = rng.normal(size=(len(sizes), 24))
    features = centres[cluster] + noise * rng.normal(size=(len(cluster), 24))
    return features, cluster, features @ features.mean(axis=0)


def fit(features, centrality, method="auto", demoted=()):
    mask = np.isin(np.arange(len(features)), demoted)
    return Guide(features, centrality, mask, GuidanceConfig(method=method), seed=0)


def marks_on(rows, wanted):
    rows = np.sort(np.array(rows, dtype=int))
    return Marked(rows[wanted[rows]].tolist(), rows[~wanted[rows]].tolist())


def area(guide, rows, wanted):
    scores = guide.scores(marks_on(rows, wanted))
    return roc_auc_score(np.delete(wanted, rows), np.delete(scores, rows))


@pytest.mark.parametrize("method", NAMES)
def test_marks_of_either_kind_or_both_find_an_outnumbered_class(method):
    features, cluster, centrality = clusters([300, 200, 150])
    wanted = cluster == 2
    guide = fit(features, centrality, method)
    assert roc_auc_score(wanted, centrality) < 0.5
    assert area(guide, np.arange(20), wanted) > 0.98
    assert area(guide, np.flatnonzero(wanted)[:8], wanted) > 0.95
    assert area(guide, np.flatnonzero(~wanted)[:16], wanted) > 0.9


def test_each_name_runs_its_own_method():
    features, cluster, centrality = clusters([100, 60], noise=2)
    guides = [fit(features, centrality, method) for method in METHODS]
    scores = {guide.scores(marks_on(range(20), cluster == 1)).tobytes() for guide in guides}
    assert ["auto", *(guide.method for guide in guides)] == list(NAMES)
    assert len(scores) == len(METHODS)


def test_auto_builds_no_graph_for_a_large_set_on_disk(monkeypatch, tmp_path):
    features, cluster, centrality = clusters([300, 100])
    assert fit(features, centrality).method == "soft_harmonic"
    monkeypatch.setattr(guide_module, "LARGEST_GRAPH", 399)
    monkeypatch.delattr(guide_module.Space, "laplacian")
    np.save(tmp_path / "features.npy", features.astype(np.float16))
    guide = fit(np.load(tmp_path / "features.npy", mmap_mode="r"), centrality)
    assert guide.method == "eigenfunctions"
    assert area(guide, np.arange(20), cluster == 1) > 0.99


def test_without_marks_the_order_is_centralitys_ties_included():
    features, _, centrality = clusters([50, 50])
    centrality = centrality.round()
    order = np.argsort(-fit(features, centrality).scores(Marked()), kind="stable")
    np.testing.assert_array_equal(order, np.argsort(-centrality, kind="stable"))


def test_kept_come_first_then_unmarked_then_placeholders_then_dropped():
    features, _, centrality = clusters([50, 50])
    guide = fit(features, centrality, demoted=[0, 1, 2, 3])
    marked = Marked(keep=[0, 10], drop=[1, 11])
    order = np.argsort(-guide.scores(marked)).tolist()
    assert [set(order[:2]), set(order[-4:-2]), set(order[-2:])] == [{0, 10}, {2, 3}, {1, 11}]
    assert sorted(guide.suggest(marked, 1000)) == sorted(set(range(4, 100)) - {10, 11})


def test_correcting_mistakes_does_not_turn_a_good_ranking_over():
    rng = np.random.default_rng(0)
    wanted = np.arange(1000) < 800
    features = rng.normal(size=(1000, 24)) + np.outer(np.where(wanted, 4, 0), np.eye(24)[0])
    centrality = features[:, 0] / np.linalg.norm(features, axis=1)
    order = np.argsort(centrality)
    mistakes = [*order[wanted[order]][:3], *order[~wanted[order]][-3:]]
    before = roc_auc_score(wanted, centrality)
    assert area(fit(features, centrality), mistakes, wanted) > before - 0.01


def test_marked_exceptions_do_not_outvote_the_ordinary_images_around_them():
    features, cluster, centrality = clusters([700, 150, 150])
    wanted = cluster == 0
    exceptions = [*np.flatnonzero(cluster == 1)[-5:], *np.flatnonzero(cluster == 0)[-5:]]
    wanted[exceptions] = ~wanted[exceptions]
    assert roc_auc_score(wanted, centrality) < 0.95
    assert area(fit(features, centrality), [*exceptions, *range(10)], wanted) > 0.98


def test_the_first_suggestion_checks_a_core_that_no_mark_has_touched():
    features, cluster, centrality = clusters([400, 100])
    wanted, guide = cluster == 1, fit(features, centrality)
    order = np.argsort(centrality)
    asked = [*order[wanted[order]][:3], *order[~wanted[order]][:3]]
    asked.extend(guide.suggest(marks_on(asked, wanted), 1))
    assert asked[-1] in order[-150:]
    assert area(guide, asked, wanted) > 0.99


def test_suggestions_teach_more_than_twice_as_many_random_marks():
    features, cluster, centrality = clusters([400, 200, 100, *[40] * 9], noise=0.7)
    wanted = cluster % 2 == 1
    guide = fit(features, centrality)
    asked = []
    for _ in range(15):
        asked.extend(guide.suggest(marks_on(asked, wanted), 1))
    draws = [np.random.default_rng(s).choice(len(wanted), 30, replace=False) for s in range(5)]
    assert area(guide, asked, wanted) > np.mean([area(guide, rows, wanted) for rows in draws])


def test_separation_is_high_for_true_marks_and_near_chance_for_random_ones():
    features, cluster, centrality = clusters([200, 200])
    guide = fit(features, centrality)
    coins = np.random.default_rng(1).random((5, 400)) < 0.5
    assert guide.separation(marks_on(range(100), cluster == 1)) > 0.99
    assert 0.4 < np.mean([guide.separation(marks_on(range(100), coin)) for coin in coins]) < 0.6
    assert guide.separation(Marked(keep=[1, 2, 3], drop=[4])) is None


def test_scores_depend_on_the_marks_and_not_on_what_was_asked_before():
    features, cluster, centrality = clusters([100, 60])
    guide, marked = fit(features, centrality), marks_on(range(10), cluster == 1)
    guide.scores(marked)
    marked.drop.append(20)
    np.testing.assert_array_equal(guide.scores(marked), fit(features, centrality).scores(marked))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("method", NAMES)
@pytest.mark.parametrize("alike", [False, True])
@pytest.mark.parametrize("m", [1, 2, 3, 40])
def test_tiny_sets_and_identical_images_get_finite_scores(method, m, alike):
    features = np.ones((m, 6)) if alike else np.random.default_rng(0).normal(size=(m, 6))
    guide = fit(features, np.zeros(m), method)
    for marked in [Marked([0], []), Marked([], [0]), Marked([0], list(range(1, m)))]:
        scores = guide.scores(marked)
        assert np.isfinite(scores).all()
        assert (scores.argmax() if marked.keep else scores.argmin()) == 0
        assert 0 not in guide.suggest(marked, 5)


def test_it_takes_three_drops_in_the_core_to_turn_the_ranking_against_it():
    features, cluster, centrality = clusters([400, 100])
    guide, top = fit(features, centrality), sorted(np.argsort(-centrality)[:3])
    assert roc_auc_score(cluster == 0, guide.scores(Marked(drop=top[:2]))) > 0.98
    assert roc_auc_score(cluster == 1, guide.scores(Marked(drop=top))) > 0.98
