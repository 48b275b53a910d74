"""Each method against an answer worked out another way."""

import tracemalloc

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.spatial.distance import cdist, pdist
from scipy.stats import norm
from sklearn.datasets import make_moons
from sklearn.kernel_ridge import KernelRidge

from cluster_curriculum.guidance.laplacian import Laplacian
from cluster_curriculum.guidance.methods import harmonic, margins, online, spectral
from cluster_curriculum.guidance.methods.harmonic import SINK, TRUST
from cluster_curriculum.guidance.space import Labels, Space

LABELS = Labels(np.arange(8), np.arange(8) < 6)
CENTRED = np.array([0.5] * 6 + [-1.5] * 2)


@pytest.fixture
def space():
    return Space(np.random.default_rng(0).normal(size=(60, 5)), seed=0)


def dense(similarity):
    return np.diag(similarity.sum(axis=1)) - similarity


def lifted(points):
    """Far from the origin, scaling to unit length leaves a flat shape as it is."""
    return np.column_stack([points, np.full(len(points), 30)])


def test_the_graph_joins_each_point_to_its_nearest(space):
    squared = cdist(space.points, space.points, "sqeuclidean")
    edges = squared <= np.sort(squared, axis=1)[:, [16]]
    np.fill_diagonal(edges, False)
    weights = edges * 0.8 ** (squared / squared[edges].mean())
    expected = dense((weights + weights.T) / 2)
    np.testing.assert_allclose(space.laplacian.matrix().toarray(), expected, atol=1e-4)


@pytest.mark.parametrize(
    ("method", "sink"), [(harmonic.harmonic, 0), (harmonic.regularised_harmonic, SINK)]
)
def test_hard_solutions_match_a_dense_solve(space, method, sink):
    s = space.laplacian.similarity.toarray()
    system = dense(s)[8:, 8:] + sink * s.sum(axis=1).mean() * np.eye(52)
    expected = [*CENTRED, *np.linalg.solve(system, s[8:, :8] @ CENTRED)]
    np.testing.assert_allclose(method(space)(LABELS), expected, atol=3e-4)


@pytest.mark.parametrize("method", [harmonic.soft_harmonic, spectral.eigenvectors])
def test_soft_harmonic_and_the_full_eigenbasis_match_a_dense_solve(space, method):
    s = space.laplacian.similarity.toarray()
    degree = s.sum(axis=1).mean()
    c = np.diag(TRUST * degree * (np.arange(60) < 8))
    expected = np.linalg.solve(c + dense(s) + SINK * degree * np.eye(60), c[:, :8] @ CENTRED)
    np.testing.assert_allclose(method(space)(LABELS), expected, atol=3e-4)


def test_a_path_interpolates_and_a_component_without_marks_is_neutral():
    s = np.diag([1.0, 1, 1, 1, 0, 1, 0], k=1)
    f = Laplacian(csr_array(s + s.T)).extend(np.array([0, 4]), np.array([1.0, -1.0]))
    np.testing.assert_allclose(f, [1, 0.5, 0, -0.5, -1, 0, 0, 0], atol=1e-4)


def test_smoothest_eigenvalues_match_a_dense_solve_on_a_graph_in_pieces():
    points = np.random.default_rng(0).normal(size=(600, 3)) + 50 * (np.arange(600) % 4)[:, None]
    laplacian = Laplacian.of(points, seed=0)
    values, _ = spectral.smoothest(laplacian, 16, seed=0)
    expected = np.linalg.eigvalsh(dense(laplacian.similarity.toarray()))[:16]
    np.testing.assert_allclose(values, expected, atol=0.01)


@pytest.mark.parametrize("bandwidth", [0.2, 0.5])
def test_eigenvalues_of_a_gaussian_match_the_closed_form(bandwidth):
    grid = np.linspace(-6, 6, 300)
    density = norm.pdf(grid) / norm.pdf(grid).sum()
    values, functions = spectral.axis_eigenfunctions(grid, density, bandwidth)
    np.testing.assert_allclose(values[:4], 1 - (1 + bandwidth**2) ** -np.arange(1.0, 5), rtol=1e-3)
    middle = abs(grid) < 3  # the first is the first Hermite polynomial
    np.testing.assert_allclose(abs(functions[middle, 0]), abs(grid[middle]), atol=1e-3)


def test_eigenfunctions_score_points_that_they_never_saw():
    rng = np.random.default_rng(0)
    side = rng.choice([-1, 1], 4000)
    points = rng.normal(size=(4000, 2)) * [0.5, 1] + np.outer(side, [2, 0])
    basis = spectral.Eigenfunctions.fit(points[:2000], 8)
    marked = [np.argmax(side == 1), np.argmax(side == -1)]
    alpha = spectral.coefficients(basis(points[marked]), 100 * basis.eigenvalues, side[marked])
    assert np.mean(np.sign(basis(points[2000:]) @ alpha) == side[2000:]) > 0.99


def test_the_quantised_graph_matches_the_full_graph_of_repeated_points():
    rng = np.random.default_rng(0)
    graph = Laplacian.of(rng.normal(size=(25, 3)), seed=0)
    counts = np.array([1] * 8 + [*rng.integers(1, 6, 17)])
    node = np.repeat(np.arange(25), counts)
    full = graph.similarity.toarray()[np.ix_(node, node)]
    system = dense(full)[8:, 8:] + SINK * full.sum(axis=1).mean() * np.eye(len(node) - 8)
    expected = np.linalg.solve(system, full[8:, :8] @ CENTRED)
    f = online.quantised_harmonic(graph, counts.astype(float), LABELS.rows, CENTRED)
    np.testing.assert_allclose(f[node[8:]], expected, atol=3e-4)


def test_k_centres_stay_few_apart_and_near_a_drifting_stream():
    stream = np.random.default_rng(0).normal(size=(30, 200, 8)) + np.arange(30)[:, None, None] / 5
    quantiser = online.Quantiser(8, capacity=50)
    for batch in stream:
        quantiser.add(batch)
        assert 20 <= len(quantiser.centres) <= 50
    assert quantiser.counts.sum() == 6000
    assert pdist(quantiser.centres).min() > quantiser.radius
    assert cdist(stream.reshape(-1, 8), quantiser.centres).min(axis=1).max() < 2 * quantiser.radius


def test_online_learning_holds_a_few_bytes_for_each_image(monkeypatch):
    monkeypatch.setattr(online, "CENTRES", 100)

    def peak(m):
        features = np.random.default_rng(0).standard_normal((m, 64), np.float32)
        tracemalloc.start()
        online.online(Space(features, seed=0))(LABELS)
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    peak(100)  # the first run also imports
    assert (peak(50_000) - peak(25_000)) / 25_000 < 64


@pytest.mark.parametrize(
    "method",
    [margins.laplacian_svm, margins.max_margin_cut, margins.transductive_svm, online.online],
)
def test_two_moons_are_told_apart_from_three_marks_on_each(method):
    points, moon = make_moons(600, noise=0.06, random_state=0)
    rows = np.concatenate([np.flatnonzero(moon == side)[:3] for side in (0, 1)])
    space, labels = Space(lifted(points), seed=0), Labels(rows, moon[rows] == 1)
    accuracy = np.mean((method(space)(labels) > 0) == moon)
    ridge = KernelRidge(kernel="rbf").fit(space.points[rows], labels.signs)
    marks_alone = np.mean((ridge.predict(space.points) > 0) == moon)
    assert accuracy > 0.95 > marks_alone


def exact_kernel(space):
    squared = cdist(space.points, space.points, "sqeuclidean")
    return np.exp(-squared / np.quantile(squared, margins.REACH))


def test_the_laplacian_svm_matches_the_dual_on_the_exact_kernel(space):
    k, s = exact_kernel(space), space.laplacian.similarity.toarray()
    deformed = k @ np.linalg.inv(np.eye(60) + margins.SMOOTHNESS / s.sum() * dense(s) @ k)
    y = LABELS.signs
    gram = deformed[:8, :8] * np.outer(y, y)
    beta = minimize(
        lambda beta: beta @ gram @ beta / 2 - beta.sum(),
        np.zeros(8),
        bounds=[(0, margins.COST * 4 / np.sum(y == sign)) for sign in y],
        constraints={"type": "eq", "fun": lambda beta: beta @ y},
        tol=1e-10,
    ).x
    expected = deformed[:, :8] @ (beta * y)
    f = margins.laplacian_svm(space)(LABELS)
    np.testing.assert_allclose(f - f.mean(), expected - expected.mean(), atol=5e-3)
