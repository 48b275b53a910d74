"""A cluster, by its kubeconfig."""

import base64
import json
import re
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass

from tests.deploy import guide
from tests.services.server import program


def until(condition, what, seconds=1200):
    """Its first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(2)
    return value


@dataclass(frozen=True)
class Kube:
    config: str
    image: str
    weights_claim: str | None

    def command(self, *words, namespace="kubeflow"):
        return [program("kubectl"), f"--kubeconfig={self.config}", "-n", namespace, *words]

    def __call__(self, *words, namespace="kubeflow", input=None, check=True):
        command = self.command(*words, namespace=namespace)
        done = subprocess.run(command, input=input, text=True, capture_output=True)
        assert not (check and done.returncode), done.stderr
        return done.stdout

    def get(self, *words, namespace="kubeflow"):
        return json.loads(self("get", *words, "--output=json", namespace=namespace))

    def secret(self, name):
        data = self.get("secret", name)["data"]
        return {key: base64.b64decode(value).decode() for key, value in data.items()}

    def deploy(self, folder):
        """The guide's steps with SeaweedFS, unless they have been followed."""
        if not self("get", "namespace", "curriculum", "--ignore-not-found"):
            guide.apply(self.config, "seaweedfs", folder, IMAGE=self.image)
        self("rollout", "status", "deployment/mlflow", "--timeout=15m", namespace="curriculum")

    @contextmanager
    def forwarded(self, service, port):
        words = "port-forward", "--address=127.0.0.1", f"service/{service}", f":{port}"
        command = self.command(*words, namespace="curriculum")
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                address = re.search(r"127\.0\.0\.1:\d+", process.stdout.readline())[0]
                # It prints a line for each connection, and would stop once the pipe is full.
                subprocess.Popen(["cat"], stdin=process.stdout, stdout=subprocess.DEVNULL)
                yield f"http://{address}"
            finally:
                process.terminate()

    def job(self, name, script):
        """Run a shell script in a pod that has what pipelines' pods have. Gives its output."""
        container = {
            "name": "main",
            "image": self.image,
            "command": ["sh", "-ec", script],
            "envFrom": [
                {"secretRef": {"name": "curriculum-s3"}},
                {"configMapRef": {"name": "curriculum"}},
            ],
            "env": [{"name": "AWS_EC2_METADATA_DISABLED", "value": "true"}],
        }
        pod = {"restartPolicy": "Never", "containers": [container]}
        if self.weights_claim:
            claim = {"claimName": self.weights_claim}
            pod["volumes"] = [{"name": "weights", "persistentVolumeClaim": claim}]
            container["volumeMounts"] = [{"name": "weights", "mountPath": "/weights"}]
            container["env"].append({"name": "HF_HUB_OFFLINE", "value": "1"})
        spec = {"backoffLimit": 0, "ttlSecondsAfterFinished": 600, "template": {"spec": pod}}
        job = {"apiVersion": "batch/v1", "kind": "Job", "metadata": {"name": name}, "spec": spec}
        self("create", "-f", "-", input=json.dumps(job))
        until(lambda: {"succeeded", "failed"} & self.get("job", name)["status"].keys(), name)
        return self("logs", f"job/{name}")
