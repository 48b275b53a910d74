"""An MLflow run that can be told the same thing twice, and records it once.

Retries, resumed runs and cache hits therefore need no bookkeeping: they log all that they know.
"""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from mlflow import MlflowClient
from mlflow.entities import Dataset, DatasetInput, InputTag, LoggedModel, Metric, Param

from cluster_curriculum.store.files import fingerprint

IDENTITY_TAG = "curriculum.identity"
PARENT_TAG = "mlflow.parentRunId"


def experiment_id(client: MlflowClient, name: str, artifacts: str | None = None) -> str:
    """An experiment cannot change where its `artifacts` go, so a moved store starts another."""
    found = client.get_experiment_by_name(name)
    if found and artifacts and found.artifact_location != artifacts:
        client.rename_experiment(found.experiment_id, f"{name} (before move {found.experiment_id})")
        found = None
    return found.experiment_id if found else client.create_experiment(name, artifacts)


@dataclass(frozen=True)
class Run:
    client: MlflowClient
    experiment: str
    id: str

    @classmethod
    def find(cls, client: MlflowClient, experiment: str, identity: str) -> Self | None:
        query = f"tags.`{IDENTITY_TAG}` = '{fingerprint(identity)}'"
        found = client.search_runs([experiment], query, max_results=1)
        return cls(client, experiment, found[0].info.run_id) if found else None

    @classmethod
    def open(
        cls,
        client: MlflowClient,
        experiment: str,
        identity: str,
        name: str,
        parent: str | None = None,
    ) -> Self:
        """The run with this identity, created if there is none."""
        if found := cls.find(client, experiment, identity):
            return found
        tags = {IDENTITY_TAG: fingerprint(identity)} | ({PARENT_TAG: parent} if parent else {})
        run = client.create_run(experiment, tags=tags, run_name=name)
        return cls(client, experiment, run.info.run_id)

    def child(self, identity: str, name: str) -> Self:
        return self.open(self.client, self.experiment, f"{self.id}/{identity}", name, self.id)

    def params(self, values: Mapping[str, object]) -> None:
        logged = self.client.get_run(self.id).data.params
        new = [Param(name, str(value)) for name, value in values.items() if name not in logged]
        self.client.log_batch(self.id, params=new)

    def series(self, name: str, points: Mapping[int, float | None]) -> None:
        """A metric's values by step. A step without a value is left out, not logged as NaN."""
        logged = {
            (metric.step, metric.value) for metric in self.client.get_metric_history(self.id, name)
        }
        now = int(time.time() * 1000)
        new = [
            Metric(name, value, now, step)
            for step, value in points.items()
            if value is not None and (step, value) not in logged
        ]
        if new:
            self.client.log_batch(self.id, metrics=new)

    def metrics(self, values: Mapping[str, float | None], step: int = 0) -> None:
        for name, value in values.items():
            self.series(name, {step: value})

    def tag(self, name: str) -> str | None:
        return self.client.get_run(self.id).data.tags.get(name)

    def set_tag(self, name: str, value: str) -> None:
        self.client.set_tag(self.id, name, value)

    def models(self) -> list[LoggedModel]:
        return self.client.search_logged_models([self.experiment], f"source_run_id = '{self.id}'")

    def dataset(self, origin: str, digest: str) -> None:
        dataset = Dataset(Path(origin).name, digest, "uri", json.dumps({"uri": origin}))
        context = InputTag("mlflow.data.context", "training")
        self.client.log_inputs(self.id, [DatasetInput(dataset, [context])])

    def file(self, path: Path, folder: str | None = None) -> None:
        self.client.log_artifact(self.id, str(path), folder)

    @property
    def status(self) -> str:
        return self.client.get_run(self.id).info.status

    def set_status(self, status: str) -> None:
        if status == "RUNNING":
            self.client.update_run(self.id, status)
        else:
            self.client.set_terminated(self.id, status)

    def end(self, status: str) -> None:
        """End this run and those of its children that are still running."""
        query = f"tags.`{PARENT_TAG}` = '{self.id}' and attributes.status = 'RUNNING'"
        for child in self.client.search_runs([self.experiment], query):
            self.client.set_terminated(child.info.run_id, status)
        self.set_status(status)
