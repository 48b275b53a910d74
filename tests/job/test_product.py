"""That the product does its job, on half of the embedded sample with the demo's settings."""

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

import cluster_curriculum
from cluster_curriculum.data import demo
from tests.job.support import table

pytestmark = pytest.mark.slow

SHOES = demo.truth()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("product")
    np.save(folder / "sample.npy", demo.pixels()[:1000])
    return folder


def run(folder, settings):
    settings = {"tracking.enabled": False, "metric.samples": 1000} | settings
    return cluster_curriculum.run(
        folder / "sample.npy", folder / "run", want="main", preset="demo", settings=settings
    )


@pytest.fixture(scope="module")
def barely_trained(folder):
    return run(folder, {"gan.kimg": 2, "curriculum.shares": [0.4]})


@pytest.fixture(scope="module")
def trained(folder, barely_trained):
    return run(folder, {})


@pytest.fixture(scope="module")
def is_shoe(folder, trained):
    return np.array([SHOES[row["path"]] for row in table(folder / "run/ranking.csv")])


def test_the_ranking_separates_shoes_from_clothes(is_shoe):
    assert roc_auc_score(is_shoe, -np.arange(len(is_shoe))) > 0.98


def test_a_models_score_falls_as_it_trains(barely_trained, trained):
    before, after = (found.stages[-1]["common_score"] for found in (barely_trained, trained))
    assert after < before / 3


def test_the_chosen_subset_is_clean_and_holds_the_shoes(trained, is_shoe):
    chosen = is_shoe[: trained.best_size]
    assert chosen.mean() > 0.95
    assert chosen.sum() > 0.95 * is_shoe.sum()
