import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from scipy.stats import gmean, spearmanr

from benchmarks.synthetic import clustered_features
from cluster_curriculum.errors import UserError
from cluster_curriculum.ranking import search
from cluster_curriculum.ranking.centrality import paper_centrality
from cluster_curriculum.ranking.graph import nearest_neighbours, paper_k, unit_length


@pytest.fixture
def approximate(monkeypatch):
    """Call it to treat every set as a large one."""
    return lambda: monkeypatch.setattr(search, "EXACT_ON_CPU", 0)


def assert_well_formed(graph, points):
    own = np.arange(len(points))[:, None]
    assert (graph.indices >= 0).all()
    assert (graph.indices != own).all()
    assert (np.diff(np.sort(graph.indices)) > 0).all()
    assert (np.diff(graph.squared) >= 0).all()
    lengths = np.square(points[graph.indices] - points[own]).sum(axis=2)
    np.testing.assert_allclose(graph.squared, lengths, atol=1e-4)


@pytest.mark.parametrize(("m", "k"), [(1, 0), (2, 1), (5, 4), (100, 18), (200_000, 49)])
def test_paper_k(m, k):
    assert paper_k(m) == k


def test_unit_length_keeps_zeros_and_its_input():
    features = np.array([[3, 4], [0, 0]], np.float32)
    np.testing.assert_allclose(unit_length(features), [[0.6, 0.8], [0, 0]])
    assert features[0, 0] == 3


@pytest.mark.parametrize("value", [np.nan, np.inf])
def test_features_that_are_not_finite_are_refused(value):
    with pytest.raises(UserError, match="not finite"):
        unit_length(np.array([[1.0, 2.0], [value, 0.0]]))


@given(st.integers(1, 60), st.integers(1, 70), st.integers(0, 99))
def test_exact_neighbours_among_many_equal_points(m, k, seed):
    points = np.random.default_rng(seed).integers(2, size=(m, 3)).astype(float)
    graph = nearest_neighbours(points, k)
    assert_well_formed(graph, points)
    expected = np.sort(cdist(points, points, "sqeuclidean"))[:, 1 : k + 1]
    np.testing.assert_allclose(graph.squared, expected, atol=1e-5)


def test_weights_are_gaussian_with_the_papers_geometric_mean():
    points = np.random.default_rng(0).normal(size=(80, 5))
    rows, columns = (weights := nearest_neighbours(points, 7).weights()).nonzero()
    squared = cdist(points, points, "sqeuclidean")[rows, columns]
    assert len(rows) == 80 * 7
    assert gmean(weights.data) == pytest.approx(0.8)
    assert np.ptp(np.log(weights.toarray()[rows, columns]) / squared) < 1e-4


def test_an_outlier_whose_weights_underflow_still_has_transitions():
    points = np.random.default_rng(0).normal(0, 1e-4, size=(5000, 4))
    points[0] = 1
    graph = nearest_neighbours(points, 5)
    assert graph.weights()[[0]].sum() == 0
    np.testing.assert_allclose(graph.transitions().sum(axis=1), 1)


def test_approximate_neighbours_and_centrality_agree_with_exact_ones(approximate):
    points = unit_length(clustered_features(6000, 64)[0])
    exact, exact_scores = nearest_neighbours(points, 15), paper_centrality(points, 0).scores
    approximate()
    graph = nearest_neighbours(points, 15)
    assert_well_formed(graph, points)
    assert 0.95 < (graph.squared <= exact.squared[:, -1:] + 1e-5).mean() < 1
    np.testing.assert_array_equal(graph.indices, nearest_neighbours(points, 15).indices)
    assert spearmanr(paper_centrality(points, 0).scores, exact_scores).statistic > 0.99


@pytest.mark.parametrize("equal", [0, 1500, 2500])
@pytest.mark.parametrize("probes", [1, 3])
def test_crowded_and_nearly_empty_cells_give_full_rows(approximate, equal, probes):
    points = unit_length(clustered_features(2500, 16)[0])
    points[:equal] = points[0]
    approximate()
    graph = nearest_neighbours(points, 40, probes=probes)
    assert_well_formed(graph, points)
    assert (graph.squared[:equal] < 1e-5).all()


def test_device_cpu_leaves_a_visible_gpu_alone(monkeypatch):
    monkeypatch.setattr(search.faiss, "get_num_gpus", lambda: 1)
    points = np.random.default_rng(0).normal(size=(50, 4))
    with search.on_device("cpu"):
        assert not search._on_gpu(5)
        assert_well_formed(nearest_neighbours(points, 5), points)
    assert search._on_gpu(5)
