"""Real servers on loopback, as session fixtures. `.ci/install-services` installs them."""

import os
import secrets

import pytest

from tests.services.cluster import ApiServer, Etcd
from tests.services.seaweed import Seaweed
from tests.services.server import scratch
from tests.services.tracking import Mlflow, Postgres


@pytest.fixture(scope="session")
def s3():
    """SeaweedFS, which every S3 client of this process and its children then uses."""
    arguments = [
        "server",
        "-master.telemetry=false",
        "-master.volumeSizeLimitMB=256",
        "-volume.max=10000",  # Each bucket takes several volumes, which start empty.
        "-s3",
        "-s3.port.iceberg=0",
    ]
    with (
        scratch() as folder,
        Seaweed(folder, arguments, dict(os.environ)) as server,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setenv("AWS_ENDPOINT_URL", server.endpoint)
        yield server


@pytest.fixture(scope="session")
def mlflow_server(s3):
    """MLflow on PostgreSQL, serving artifacts from S3. A test passes on its `.uri` itself."""
    password, bucket = secrets.token_hex(16), s3.new_bucket()
    env = os.environ | {
        "PGPASSWORD": password,
        "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false",
        "MLFLOW_MODEL_CATALOG_URI": "",
    }
    with scratch() as folder, Postgres(folder, "mlflow", password) as postgres:
        arguments = [
            "server",
            "--workers=1",
            f"--backend-store-uri=postgresql+psycopg2://mlflow@{postgres.address}/mlflow",
            f"--artifacts-destination=s3://{bucket}",
        ]
        with Mlflow(folder, arguments, env) as server:
            server.bucket = bucket
            yield server


@pytest.fixture(scope="session")
def kubernetes():
    """A Kubernetes API server, reached with `.kubectl(...)` or `.kubeconfig`."""
    with scratch() as folder, Etcd(folder) as etcd, ApiServer(folder, etcd) as server:
        yield server
