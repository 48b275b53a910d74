"""`make test-cluster`. It touches only the cluster and the Kubeflow that it is given."""

from contextlib import ExitStack

import pytest

from tests.cluster.kube import Kube
from tests.cluster.kubeflow import Kubeflow


def given(request, option):
    return request.config.getoption(option) or pytest.skip(f"needs {option}: see docs/kubeflow.md")


@pytest.fixture(scope="session")
def kube(request):
    claim = request.config.getoption("--weights-claim")
    return Kube(given(request, "--kubeconfig"), given(request, "--image"), claim)


@pytest.fixture(scope="session")
def servers(kube, tmp_path_factory):
    """This process's S3 and MLflow clients go to the cluster's servers."""
    kube.deploy(tmp_path_factory.mktemp("guide"))
    with ExitStack() as stack, pytest.MonkeyPatch.context() as patch:
        forwarded = {
            "AWS_ENDPOINT_URL": ("seaweedfs", 8333),
            "MLFLOW_TRACKING_URI": ("mlflow", 5000),
        }
        for name, service in forwarded.items():
            patch.setenv(name, stack.enter_context(kube.forwarded(*service)))
        for name, value in kube.secret("curriculum-s3").items():
            patch.setenv(name, value)
        yield


@pytest.fixture(scope="module")
def kubeflow(request, kube, tmp_path_factory):
    host = given(request, "--kfp-host")
    request.getfixturevalue("servers")
    return Kubeflow(kube, host, tmp_path_factory.mktemp("kubeflow"))
