"""The manifests' own command lines and environments, moved to loopback, start working servers."""

import os
import subprocess
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
import requests

from tests.services.seaweed import Seaweed, s3_client
from tests.services.server import scratch
from tests.services.tracking import Mlflow, Postgres

pytestmark = pytest.mark.services


@pytest.fixture(scope="module")
def running(clusters):
    cluster = clusters["seaweedfs"]
    weed, postgres, mlflow = (
        cluster.pods[name]["spec"]["containers"][0] for name in ("seaweedfs", "postgres", "mlflow")
    )
    (create_bucket,) = cluster.pods["mlflow"]["spec"]["initContainers"]
    programs = [container["command"] for container in (weed, mlflow, create_bucket)]
    assert programs == [["weed"], ["mlflow"], ["python3"]]
    account = cluster.environment(postgres)

    with (
        scratch() as objects,
        scratch() as folder,
        Seaweed(objects, weed["args"], cluster.environment(weed)) as s3,
        Postgres(folder, account["POSTGRES_USER"], account["POSTGRES_PASSWORD"]) as database,
    ):

        def environment(container):
            env = cluster.environment(container)
            assert env["AWS_ENDPOINT_URL"] == "http://seaweedfs.curriculum.svc:8333"
            local = {"PATH": os.defpath, "HOME": str(folder), "AWS_EC2_METADATA_DISABLED": "true"}
            return env | local | {"AWS_ENDPOINT_URL": s3.endpoint}

        for _ in ("first pod", "next pod"):
            command = [sys.executable, *create_bucket["args"]]
            subprocess.run(command, env=environment(create_bucket), check=True)

        service = "postgres.curriculum.svc:5432"
        assert any(service in word for word in mlflow["args"])
        arguments = [word.replace(service, database.address) for word in mlflow["args"]]
        with Mlflow(folder, arguments, environment(mlflow)) as server:
            yield SimpleNamespace(
                s3=s3,
                mlflow=server,
                probed=[(s3.endpoint, weed), (server.uri, mlflow)],
                settings=cluster.data("ConfigMap", "curriculum", "kubeflow"),
                keys=cluster.data("Secret", "curriculum-s3", "kubeflow"),
            )


def test_the_kubelets_probes_pass(running):
    for url, container in running.probed:
        for probe in ("startupProbe", "readinessProbe", "livenessProbe"):
            path = container[probe]["httpGet"]["path"]
            assert requests.get(url + path, headers={"Host": "10.1.2.3:80"}).status_code == 200


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("mlflow.curriculum:5000", 200),
        ("mlflow.curriculum.svc.cluster.local:5000", 200),
        ("localhost:5001", 200),
        ("elsewhere.example.com", 403),
    ],
)
def test_mlflow_answers_to_its_own_names_only(running, host, status):
    url = f"{running.mlflow.uri}/api/2.0/mlflow/experiments/get?experiment_id=0"
    assert requests.get(url, headers={"Host": host}).status_code == status


def test_a_pipeline_pod_logs_an_artifact_and_finds_it_in_the_bucket(running):
    host = {"Host": urlsplit(running.settings["MLFLOW_TRACKING_URI"]).netloc}
    api = f"{running.mlflow.uri}/api/2.0"
    run = requests.post(f"{api}/mlflow/runs/create", json={"experiment_id": "0"}, headers=host)
    path = urlsplit(run.json()["run"]["info"]["artifact_uri"]).path + "/note.txt"
    requests.put(f"{api}/mlflow-artifacts/artifacts{path}", b"noted", headers=host)

    def name_the_service(request, **_):
        request.headers["Host"] = urlsplit(running.settings["AWS_ENDPOINT_URL"]).netloc

    keys = running.keys["AWS_ACCESS_KEY_ID"], running.keys["AWS_SECRET_ACCESS_KEY"]
    client = s3_client(running.s3.endpoint, *keys)
    client.meta.events.register("before-sign", name_the_service)
    assert client.get_object(Bucket="curriculum", Key=f"mlflow{path}")["Body"].read() == b"noted"


def test_seaweedfs_takes_none_of_the_redirects_that_can_leave_it_spinning(running, clusters):
    (weed,) = clusters["seaweedfs"].pods["seaweedfs"]["spec"]["containers"]
    assert "-master.port.grpc=19333" in weed["args"]
    log = running.s3.log.read_text()
    assert "becomes leader" in log and "redirected to leader" not in log


def test_seaweedfs_refuses_a_request_without_keys(running):
    assert requests.get(f"{running.s3.endpoint}/curriculum").status_code == 403
