"""Which images a CPU sees again, at the network's own size."""

import numpy as np
import pytest

from cluster_curriculum.drivers.job import Job
from cluster_curriculum.ranking.likeness import Likeness
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps import closely
from cluster_curriculum.steps.outputs import Workspace
from cluster_curriculum.store.folder import RunFolder
from tests.tiny import write_images


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    folder = tmp_path_factory.mktemp("looks")
    config = Config(images=str(write_images(folder / "images", 5)), device="cpu")
    return Job(RunFolder(folder / "out"), config)


@pytest.mark.parametrize(
    ("beliefs", "seen"),
    [([0.9, -0.1, 2, 0.2, 0], [1, 3]), ([1, -1, 0.9, 2, 0], [2]), ([1, -1, 2, -2, 0], [])],
)
@pytest.mark.slow
def test_the_most_doubtful_are_seen_again_and_no_sure_image_or_copy(
    job, monkeypatch, beliefs, seen
):
    monkeypatch.setattr(closely, "FEWEST", 2)
    features, work = job.get("embed"), Workspace(job.folder.root, job.cache, "1")
    quick = Likeness(features.rows, features.unrelated, np.arange(4), 0)
    given = job.get("ingest").whole, features, job.config, work
    mixed = closely.with_second_look(lambda _: np.array(beliefs), quick, *given)
    assert np.flatnonzero((mixed.features != features.rows).any(axis=1)).tolist() == seen
