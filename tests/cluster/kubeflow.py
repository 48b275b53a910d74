"""Using a Kubeflow as its manual says, with a prefix and an MLflow experiment of our own."""

import json
import re
import subprocess
import sys
import uuid
from dataclasses import dataclass
from itertools import pairwise

from cluster_curriculum.data.versions import publish
from cluster_curriculum.store import s3
from tests import tiny
from tests.cluster.kube import until
from tests.pipelines.harness import ROOT, Experiment

SETTINGS = tiny.SETTINGS | {"curriculum.stages": 1, "runtime.checkpoint_seconds": 1}
ENDED = ("SUCCEEDED", "FAILED")


class Kubeflow(Experiment):
    def __init__(self, kube, host, folder):
        import kfp

        super().__init__(None, f"test-{uuid.uuid4().hex[:8]}")
        self.kube, self.host, self.folder = kube, host, folder
        self.client = kfp.Client(host, namespace="kubeflow")
        self.prefix = f"s3://curriculum/{self.name}"
        self.images, self.cache = f"dvc+{self.prefix}/store#photos", f"{self.prefix}/cache"
        self.publish(60)
        self.compile()

    def pipelines(self, *words):
        command = [sys.executable, "-m", "pipelines", *map(str, words)]
        done = subprocess.run(command, cwd=ROOT, text=True, capture_output=True)
        assert not done.returncode, done.stderr
        return done.stdout

    def compile(self, *options):
        claim = ["--weights-claim", self.kube.weights_claim] if self.kube.weights_claim else []
        small = "--cpu", "--cores", "100m", "--memory", "1Gi", "--parallel", 2
        self.pipelines(
            "compile", "--out", self.folder, "--image", self.kube.image, *small, *claim, *options
        )

    def publish(self, count):
        return publish(tiny.write_images(self.folder / "photos", count), self.images)

    def settings(self, changes):
        return SETTINGS | {"tracking.experiment": self.name} | changes

    def send(self, command, pipeline, changes, *options):
        """`submit` or `schedule`. Gives the id that it prints."""
        form = "--images", self.images, "--cache", self.cache, *tiny.flags(self.settings(changes))
        words = command, self.folder / f"{pipeline}.yaml", "--host", self.host, *form, *options
        return self.pipelines(*words).split()[-1]

    def submit(self, pipeline, changes, *options):
        return Run(self, self.send("submit", pipeline, changes, *options))


@dataclass
class Run:
    kubeflow: Kubeflow
    id: str

    @property
    def state(self):
        return self.kubeflow.client.get_run(self.id).state

    def wait(self, state="SUCCEEDED"):
        until(lambda: self.state in ENDED, f"run {self.id}")
        assert self.state == state, self.log("report")
        return self

    def pods(self, task=None):
        """Oldest first: all of them, Kubeflow's own too, or those that ran a task."""
        found = self.kubeflow.kube.get("pods", f"--selector=pipeline/runid={self.id}")["items"]
        found.sort(key=lambda pod: pod["metadata"]["creationTimestamp"])
        return [pod for pod in found if task in (None, _task(pod))]

    @property
    def ran(self):
        return sorted(filter(None, map(_task, self.pods())))

    def log(self, task):
        names = (pod["metadata"]["name"] for pod in self.pods(task))
        return "".join(self.kubeflow.kube("logs", name, "-c", "main") for name in names)

    def file(self, name):
        """Of the run's result, at the address that its last task gives."""
        address = re.findall(r"^Report: (\S+)/report.html", self.log("report"), re.M)[-1]
        return s3.read(f"{address}/{name}")

    @property
    def result(self):
        return json.loads(self.file("result.json"))


def _task(pod):
    words = [word for one in pod["spec"]["containers"] for word in one.get("args", [])]
    return dict(pairwise(words)).get("--function_to_execute")
