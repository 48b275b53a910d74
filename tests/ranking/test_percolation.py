import json
import math
from dataclasses import asdict

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from scipy.stats import chi2

from cluster_curriculum.ranking.gaussian import fit_gaussian
from cluster_curriculum.ranking.percolation import (
    log_spheres_in_ellipsoid,
    oracle_log_epsilon,
    percolate,
    spheres_in_annulus,
)


def test_theorem_1_is_the_ratio_of_areas():
    ellipse, disc = math.pi * (3 * 2) * (3 * 5), math.pi * 0.1**2
    log_count = log_spheres_in_ellipsoid(3, np.array([2.0, 5.0]) ** 2, math.log(0.1))
    assert math.exp(log_count) == pytest.approx(ellipse / disc)


def test_corollaries_match_the_formulas_as_printed():
    variances, chi = np.array([0.5, 2.0, 9.0]), np.arange(0, 4, 0.5)
    epsilon = 4 * (3 / 1000) ** (1 / 3)
    assert oracle_log_epsilon(4, variances, 1000) == pytest.approx(math.log(epsilon))
    expected = ((4 / 0.3) ** 3 - (chi / 0.3) ** 3) * 3
    np.testing.assert_allclose(spheres_in_annulus(chi, 4, variances, math.log(0.3)), expected)


def test_radii_are_mahalanobis_distances():
    rng = np.random.default_rng(0)
    features = rng.normal(size=(200, 5)) @ rng.normal(size=(5, 5)) + 7
    precision = np.linalg.inv(np.cov(features.T))
    expected = cdist([features.mean(axis=0)], features, "mahalanobis", VI=precision)
    np.testing.assert_allclose(fit_gaussian(features).radii(features), expected[0])


@pytest.mark.parametrize("d", [8, 64, 512])
def test_normal_data_gives_the_closed_forms(d):
    m = 30_000
    found = percolate(40 * np.random.default_rng(d).standard_normal((m, d), np.float32) + 5)
    assert found.dimension == d
    assert found.critical_radius == pytest.approx(math.sqrt(d - 1), abs=0.08)
    assert found.critical_size / m == pytest.approx(chi2.cdf(d - 1, d), abs=0.04)
    np.testing.assert_allclose(found.points / m, chi2.sf(found.radii**2, d), atol=0.015)
    np.testing.assert_allclose(found.spheres, m * (1 - (found.radii / found.max_radius) ** d))


def test_axes_without_variance_are_left_out():
    rng = np.random.default_rng(0)
    features = (rng.normal(size=(500, 3)) @ rng.normal(size=(3, 40)) + 100).astype(np.float32)
    assert percolate(features).dimension == 3


def test_fewer_points_than_dimensions_still_have_different_radii():
    found = percolate(np.random.default_rng(0).normal(size=(100, 384)))
    assert found.dimension == 10
    assert 20 < found.critical_size < 80


@pytest.mark.parametrize("m", [1, 2, 1000])
def test_equal_features_are_all_within_the_critical_radius(m):
    found = percolate(np.full((m, 8), 0.1))
    assert (found.critical_size, found.dimension) == (m, 0)


def test_a_majority_at_one_point_is_the_critical_set():
    features = np.random.default_rng(0).normal(size=(1000, 8))
    features[:800] = 0
    assert percolate(features).critical_size == 800


@given(
    st.integers(1, 120), st.integers(1, 40), st.integers(1, 120), st.sampled_from([0, 1e-9, 1, 1e9])
)
def test_any_features_give_finite_falling_curves(m, d, distinct, scale):
    rng = np.random.default_rng(m)
    found = percolate(scale * rng.normal(size=(distinct, d))[rng.integers(distinct, size=m)])
    json.dumps(asdict(found), allow_nan=False, default=np.ndarray.tolist)
    assert 1 <= found.critical_size <= m
    assert 0 <= found.critical_radius <= found.max_radius
    for curve in (found.points, found.spheres):
        assert curve.shape == found.radii.shape
        assert (np.diff(curve) <= 0).all()
        assert curve[-1] == 0
