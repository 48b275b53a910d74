"""Running the committed pipelines as a user would, and reading what they left."""

import contextlib
import json
import re
import subprocess
import sys
import time
import uuid
from dataclasses import dataclass
from pathlib import Path

import psutil

from cluster_curriculum.data.versions import publish
from cluster_curriculum.store import s3
from pipelines.definitions import PIPELINES
from tests import tiny
from tests.job.support import warm

ROOT = Path(__file__).resolve().parents[2]
COMPILED = ROOT / "pipelines" / "compiled"


def compile_into(folder, *options):
    """In a new process: KFP inspects the stack for every task, which is slow under pytest."""
    command = [sys.executable, "-m", "pipelines", "compile", "--out", folder, *options]
    subprocess.run(command, cwd=ROOT, check=True)
    return {name: folder / f"{name}.yaml" for name in PIPELINES}


@dataclass
class Outcome:
    status: int
    log: str
    folder: Path

    @property
    def ran(self):
        """The component of each task that got a process, and so was no cache hit."""
        names = (path.parent.name for path in self.folder.rglob("executor_output.json"))
        return sorted(re.sub(r"(-\d+)+$", "", name) for name in names)

    def file(self, name):
        """Of the result, at the address that was printed."""
        return s3.read(f"{re.findall(r'^Report: (.*)/report.html', self.log, re.M)[-1]}/{name}")

    @property
    def result(self):
        return json.loads(self.file("result.json"))


class Experiment:
    def __init__(self, uri, name):
        from mlflow import MlflowClient

        self.uri, self.name, self.mlflow = uri, name, MlflowClient(uri, uri)

    def runs(self):
        """The parent runs, oldest first, and all their children."""
        experiment = self.mlflow.get_experiment_by_name(self.name).experiment_id
        found = self.mlflow.search_runs([experiment], order_by=["attributes.start_time"])
        parents = [run for run in found if "mlflow.parentRunId" not in run.data.tags]
        return parents, [run for run in found if run not in parents]

    def curve(self, run, metric):
        history = self.mlflow.get_metric_history(run.info.run_id, metric)
        return sorted((point.step, point.value) for point in history)

    def require_logged(self, result):
        """The newest run holds this result."""
        parent = self.runs()[0][-1]
        curve = [(row["size"], row["common_score"]) for row in result["stages"]]
        assert self.curve(parent, f"by_size/{parent.data.tags['curriculum.score']}") == curve
        assert self.curve(parent, "critical_size") == [(0, result["critical_size"])]
        assert parent.data.metrics["best_size"] == result["best_size"]
        assert parent.info.status == "FINISHED"


class Site(Experiment):
    """A bucket, an MLflow experiment and a pipeline root of its own."""

    def __init__(self, s3, mlflow_server, folder):
        super().__init__(mlflow_server.uri, f"test-{uuid.uuid4().hex[:8]}")
        self.s3, self.bucket, self.folder = s3, s3.new_bucket(), folder
        self.compiled = COMPILED
        self.env = warm() | {"MLFLOW_TRACKING_URI": self.uri}

    def address(self, name):
        return f"dvc+s3://{self.bucket}/store#{name}"

    def publish(self, name, images):
        return publish(images, self.address(name))

    def keys(self, prefix):
        listing = self.s3.client.list_objects_v2(Bucket=self.bucket, Prefix=prefix)
        return [item["Key"] for item in listing.get("Contents", ())]

    @property
    def checkpoints(self):
        return [key for key in self.keys("cache") if "/checkpoints/" in key]

    def run(self, pipeline, settings, *options, kill_training=None, fails=False):
        """A training pod gets SIGKILL whenever `kill_training()` says so."""
        root, log = self.folder / "kfp", self.folder / "log.txt"
        command = [sys.executable, "-m", "pipelines", "local", self.compiled / f"{pipeline}.yaml"]
        command += ["--out", root, "--images", self.address("photos"), *options]
        command += ["--cache", f"s3://{self.bucket}/cache"]
        command += tiny.flags(settings | {"tracking.experiment": self.name})
        with log.open("w") as file:
            process = psutil.Popen(command, cwd=ROOT, env=self.env, stdout=file, stderr=file)
        while kill_training and process.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                for pod in process.children(recursive=True):
                    words = pod.cmdline()
                    if "trunk" in words and words[0] != "sh" and kill_training():
                        pod.kill()
            time.sleep(0.2)
        outcome = Outcome(process.wait(), log.read_text(), max(root.glob("curriculum-*")))
        assert bool(outcome.status) == fails, outcome.log[-6000:]
        return outcome

    def curriculum(self, *words):
        command = [sys.executable, "-m", "cluster_curriculum", *map(str, words)]
        subprocess.run(command, env=self.env, check=True)


def decision(result):
    """result.json without the time that training took."""
    timeless = {
        part: [{key: row[key] for key in row if key != "seconds"} for row in result[part]]
        for part in ("stages", "controls")
    }
    return result | timeless
