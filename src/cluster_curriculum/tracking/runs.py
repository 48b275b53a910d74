"""An MLflow run that can be told the same thing twice, and records it once.

Retries, resumed runs and cache hits therefore need no bookkeeping: they log all that they know.
"""

import json
import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from mlflow import MlflowClient
from mlflow.entities import Dataset, DatasetInput, InputTag, LoggedModel, Metric, Param, ViewType

from cluster_curriculum.store.files import fingerprint

IDENTITY_TAG = "curriculum.identity"
NAME_TAG = "curriculum.name"
PARENT_TAG = "mlflow.parentRunId"


def experiment_id(client: MlflowClient, name: str, artifacts: str | None = None) -> str:
    """A deleted experiment keeps its name taken, so it is restored."""
    if not (found := client.get_experiment_by_name(name)):
        return client.create_experiment(name, artifacts)
    if found.lifecycle_stage == "deleted":
        client.restore_experiment(found.experiment_id)
    return found.experiment_id


def description(sentences: Sequence[str]) -> dict[str, str]:
    """The tag that MLflow shows as Markdown. Users' text in it stays text."""
    plain = (re.sub(r"[^\w .,;%']|_", lambda sign: f"&#{ord(sign[0])};", one) for one in sentences)
    return {"mlflow.note.content": "\n\n".join(plain)[:5000]}


@dataclass(frozen=True)
class Run:
    client: MlflowClient
    experiment: str
    id: str

    @classmethod
    def find(cls, client: MlflowClient, experiment: str, identity: str) -> Self | None:
        """The latest with this identity."""
        query = f"tags.`{IDENTITY_TAG}` = '{fingerprint(identity)}'"
        found = client.search_runs([experiment], query, max_results=1)
        return cls(client, experiment, found[0].info.run_id) if found else None

    @classmethod
    def create(cls, client: MlflowClient, experiment: str, identity: str, name: str) -> Self:
        """A name that is taken gets a number."""
        key = fingerprint(name)
        earlier = client.search_runs([experiment], f"tags.`{NAME_TAG}` = '{key}'", ViewType.ALL)
        name += f" ({len(earlier) + 1})" * bool(earlier)
        tags = {IDENTITY_TAG: fingerprint(identity), NAME_TAG: key}
        return cls(client, experiment, client.create_run(experiment, None, tags, name).info.run_id)

    def child(self, key: str, name: str) -> "Run":
        """The one with this key, created if there is none."""
        client, identity = self.client, f"{self.id}/{key}"
        if found := self.find(client, self.experiment, identity):
            return found
        tags = {IDENTITY_TAG: fingerprint(identity), PARENT_TAG: self.id}
        return replace(self, id=client.create_run(self.experiment, None, tags, name).info.run_id)

    def params(self, values: Mapping[str, object]) -> None:
        logged = self.client.get_run(self.id).data.params
        new = [Param(name, str(value)) for name, value in values.items() if name not in logged]
        self.client.log_batch(self.id, params=new)

    def series(
        self, name: str, points: Mapping[int, float | None], model: str | None = None
    ) -> None:
        """A metric's values by step. A step without a value is left out, not logged as NaN."""
        logged = {
            (metric.step, metric.value) for metric in self.client.get_metric_history(self.id, name)
        }
        now = int(time.time() * 1000)
        new = [
            Metric(name, value, now, step, model)
            for step, value in points.items()
            if value is not None and (step, value) not in logged
        ]
        if new:
            self.client.log_batch(self.id, metrics=new)

    def metrics(
        self,
        values: Mapping[str, float | None],
        step: int = 0,
        group: str = "",
        model: str | None = None,
    ) -> None:
        """Those of a logged `model` show on its page too."""
        for name, value in values.items():
            self.series(group + name, {step: value}, model)

    def tag(self, name: str) -> str | None:
        return self.client.get_run(self.id).data.tags.get(name)

    def set_tag(self, name: str, value: str) -> None:
        self.client.set_tag(self.id, name, value)

    def describe(self, sentences: Sequence[str]) -> None:
        for name, text in description(sentences).items():
            self.set_tag(name, text)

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

    def lasted(self, seconds: float, status: str) -> None:
        """End it so that MLflow shows this duration, however late it is told."""
        start = self.client.get_run(self.id).info.start_time
        self.client.set_terminated(self.id, status, start + round(1000 * seconds))

    def end(self, status: str) -> None:
        """End this run and those of its children that are still running."""
        query = f"tags.`{PARENT_TAG}` = '{self.id}' and attributes.status = 'RUNNING'"
        for child in self.client.search_runs([self.experiment], query):
            self.client.set_terminated(child.info.run_id, status)
        self.set_status(status)
