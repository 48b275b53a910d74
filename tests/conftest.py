import os

import pytest
from hypothesis import HealthCheck, settings

from cluster_curriculum.warm import spare_the_collector

spare_the_collector()
# No client's default may reach beyond this machine.
os.environ.update(
    AWS_EC2_METADATA_DISABLED="true",
    AWS_ACCESS_KEY_ID="test-access-key",
    AWS_SECRET_ACCESS_KEY="test-secret-key",
    AWS_DEFAULT_REGION="us-east-1",
    MLFLOW_DISABLE_TELEMETRY="true",
    HF_HUB_DISABLE_TELEMETRY="1",
    HF_DATASETS_OFFLINE="1",
    HF_UPDATE_DOWNLOAD_COUNTS="0",
    DVC_NO_ANALYTICS="1",
)
os.environ.pop("MLFLOW_TRACKING_URI", None)
# Or every process that a test starts would compile its imports again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

pytest_plugins = ["tests.browser", "tests.services"]

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=25,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_mlflow_store(tmp_path_factory):
    """Not that of the user who runs the tests."""
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("data-home"))


def pytest_addoption(parser):
    for option in ("--kubeconfig", "--kfp-host", "--image", "--weights-claim"):
        parser.addoption(option, help="For tests/cluster.")
