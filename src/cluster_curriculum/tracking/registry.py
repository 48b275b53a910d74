"""One registered model. Every challenger becomes a version, and the best holds the alias."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cluster_curriculum.errors import UserError

if TYPE_CHECKING:
    from mlflow import MlflowClient
    from mlflow.entities.model_registry import ModelVersion

    from cluster_curriculum.tracking.runs import Run

ALIAS = "champion"
INPUTS_TAG = "curriculum.inputs"
"""The data and settings of a version. It is written last, so it also says: judged."""
NAME = re.compile(r"[A-Za-z0-9][\w.-]*", re.ASCII)


def require_name(name: str) -> None:
    """The name goes into MLflow's queries."""
    if not NAME.fullmatch(name):
        raise UserError(
            f"model: {name!r} is no name. Use letters, digits, dots, dashes and underscores."
        )


@dataclass(frozen=True)
class Registry:
    client: "MlflowClient"
    name: str

    def __post_init__(self) -> None:
        require_name(self.name)

    def champion(self) -> "ModelVersion | None":
        if self._exists() and ALIAS in self.client.get_registered_model(self.name).aliases:
            return self.client.get_model_version_by_alias(self.name, ALIAS)
        return None

    def has_judged(self, inputs: str) -> bool:
        return bool(self._versions(f"tags.`{INPUTS_TAG}` = '{inputs}'"))

    def enter(self, run: "Run") -> "ModelVersion":
        """The version that holds this run's model, created if there is none."""
        if found := self._versions(f"run_id = '{run.id}'"):
            return found[0]
        if not self._exists():
            self.client.create_registered_model(self.name)
        (model,) = run.models()
        return self.client.create_model_version(
            self.name, model.model_uri, run.id, model_id=model.model_id
        )

    def settle(
        self, version: "ModelVersion", inputs: str, won: bool, evidence: Mapping[str, object]
    ) -> None:
        """Record a verdict. Cut short anywhere, this leaves the version still to be judged."""
        for key, value in {**evidence, "verdict": "promoted" if won else "rejected"}.items():
            self.client.set_model_version_tag(self.name, version.version, key, str(value))
        if won:
            self.client.set_registered_model_alias(self.name, ALIAS, version.version)
        self.client.set_model_version_tag(self.name, version.version, INPUTS_TAG, inputs)

    def location(self, version: "ModelVersion") -> str:
        """Where its files are. MLflow looks a `models:/` URI up in its default store, not ours."""
        return self.client.get_model_version_download_uri(self.name, version.version)

    def _exists(self) -> bool:
        return bool(self.client.search_registered_models(f"name = '{self.name}'"))

    def _versions(self, condition: str) -> list["ModelVersion"]:
        return self.client.search_model_versions(f"name = '{self.name}' and {condition}")
