"""The image and the manifests. These need no Kubeflow."""

import shlex
import uuid

import pytest

from cluster_curriculum.data.versions import publish
from tests import tiny
from tests.pipelines.harness import Experiment

pytestmark = pytest.mark.usefixtures("servers")

PROBE = """
import socket, sys
for port in 8333, 8334, 8888, 9333, 18333, 18334, 18888, 19333:
    with socket.socket() as probe:
        probe.settimeout(3)
        if probe.connect_ex((sys.argv[1], port)) == 0:
            print(port)
"""


def test_a_job_reads_s3_and_logs_a_whole_run_to_mlflow(kube, tmp_path):
    name = f"test-{uuid.uuid4().hex[:8]}"
    images = publish(tiny.write_images(tmp_path), f"dvc+s3://curriculum/{name}/store#photos")
    flags = tiny.flags(tiny.SETTINGS | {"tracking.experiment": name})
    printed = kube.job(name, shlex.join(["curriculum", "run", images, "--out", "run", *flags]))
    assert "The best model" in printed, printed
    (parent,), _ = (experiment := Experiment(None, name)).runs()
    assert parent.info.status == "FINISHED"
    assert experiment.mlflow.download_artifacts(parent.info.run_id, "report.html", str(tmp_path))


def test_our_seaweedfs_shows_other_pods_s3_alone(kube):
    address = kube.get("pod", "seaweedfs-0", namespace="curriculum")["status"]["podIP"]
    script = shlex.join(["python3", "-c", PROBE, address])
    assert kube.job(f"test-{uuid.uuid4().hex[:8]}", script).split() == ["8333"]
