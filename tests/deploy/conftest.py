import pytest

from tests.deploy.guide import STORES, follow
from tests.services.cluster import ApiServer, Etcd
from tests.services.server import scratch


@pytest.fixture(scope="session")
def clusters():
    """For each overlay, what the guide makes of an empty cluster."""
    made = {}
    for overlay in STORES:
        with scratch() as folder, Etcd(folder) as etcd, ApiServer(folder, etcd) as api:
            made[overlay] = follow(api, overlay, folder)
    return made
