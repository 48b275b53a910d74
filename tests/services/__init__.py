"""Real servers on loopback, as session fixtures. `.ci/install-services` installs them."""

import pytest

from tests.services.seaweed import S3
from tests.services.server import scratch


@pytest.fixture(scope="session")
def s3():
    """SeaweedFS, which every S3 client of this process and its children then uses."""
    with scratch() as folder, S3(folder) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("AWS_ENDPOINT_URL", server.endpoint)
        yield server
