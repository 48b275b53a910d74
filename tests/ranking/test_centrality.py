import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from scipy.stats import spearmanr
from sklearn.metrics import roc_auc_score

from cluster_curriculum.ranking.centrality import paper_centrality, wide_centrality
from cluster_curriculum.ranking.chain import TELEPORT, stationary
from cluster_curriculum.ranking.graph import nearest_neighbours


def normal(m, d=6, seed=0):
    return np.random.default_rng(seed).normal(size=(m, d))


def dense_transitions(points, k):
    """Appendix A.1, word for word."""
    squared = cdist(points, points, "sqeuclidean")
    np.fill_diagonal(squared, np.inf)
    edges = squared <= np.sort(squared)[:, [k - 1]]
    weights = edges * 0.8 ** (squared / squared[edges].mean())
    return weights / weights.sum(axis=1, keepdims=True)


def leading_eigenvector(transitions):
    values, vectors = np.linalg.eig(transitions.T)
    vector = vectors[:, values.real.argmax()].real
    return vector / vector.mean()


def test_paper_centrality_is_the_dense_eigenvector():
    points = normal(300)
    expected = leading_eigenvector(dense_transitions(points, 23))
    np.testing.assert_allclose(paper_centrality(points, 0).mass, expected, atol=1e-4)


def test_wide_centrality_is_the_dense_eigenvector_when_every_point_is_a_landmark():
    points = normal(300)
    expected = leading_eigenvector(dense_transitions(points, 75))
    np.testing.assert_allclose(wide_centrality(points, 300, 0).mass, expected, atol=1e-4)


def test_landmarks_approximate_the_whole_wide_chain():
    points = normal(1200)
    whole, sampled = wide_centrality(points, 1200, 0), wide_centrality(points, 400, 0)
    assert spearmanr(whole.scores, sampled.scores).statistic > 0.97
    assert sampled.mass.mean() == pytest.approx(1, abs=0.1)


@given(st.integers(2, 80), st.integers(1, 4), st.integers(0, 99))
def test_reducible_and_periodic_chains_match_a_dense_solve(m, k, seed):
    transitions = nearest_neighbours(normal(m, 2, seed), k).transitions()
    system = np.eye(m) - (1 - TELEPORT) * transitions.toarray().T
    expected = np.linalg.solve(system, np.full(m, TELEPORT / m))
    np.testing.assert_allclose(stationary(transitions).mass, expected, rtol=1e-4)


def test_closed_classes_share_the_mass_by_what_drains_into_them():
    points = np.vstack([normal(30), normal(50) + 100, np.full((1, 6), -30)])
    solved = stationary(nearest_neighbours(points, 29).transitions())
    assert solved.closed_classes[-1] == 30
    assert solved.mass[:30].sum() == pytest.approx(31 / 81)


def test_a_slowly_mixing_chain_is_solved(caplog):
    transitions = nearest_neighbours(normal(3000, 1), 32).transitions()
    mass = stationary(transitions).mass
    assert np.abs(mass @ transitions - mass).sum() < 1e-7
    assert not caplog.records


def test_points_that_nothing_flows_to_are_ordered_by_remoteness():
    points = np.vstack([normal(200), np.diag([30, 10, 20, 0, 0, 0])[:3]])
    for centrality in (paper_centrality(points, 0), wide_centrality(points, 64, 0)):
        assert np.argsort(-centrality.scores)[-3:].tolist() == [201, 202, 200]


def test_only_the_wide_walk_leaves_a_tight_cluster_of_junk():
    points = np.vstack([normal(800), 0.3 * normal(150) + 3])
    wanted = np.arange(950) < 800
    assert roc_auc_score(wanted, wide_centrality(points, 512, 0).scores) > 0.97
    assert roc_auc_score(wanted, paper_centrality(points, 0).scores) < 0.7
