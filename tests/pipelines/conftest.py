import pytest

from tests.pipelines.harness import Site


@pytest.fixture(scope="module")
def site(s3, mlflow_server, tmp_path_factory):
    return Site(s3, mlflow_server, tmp_path_factory.mktemp("site"))
