import shutil

import pytest

from tests.job.support import run
from tests.tiny import write_images


@pytest.fixture(scope="session")
def images(tmp_path_factory):
    return write_images(tmp_path_factory.mktemp("images"))


@pytest.fixture(scope="session")
def baseline(tmp_path_factory, images):
    """A finished run, not to be changed."""
    out = tmp_path_factory.mktemp("baseline")
    run(images, out)
    return out


@pytest.fixture
def out(tmp_path, baseline):
    """A copy of that run."""
    return shutil.copytree(baseline, tmp_path / "out")
