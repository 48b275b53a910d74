"""A pipeline's run form, checked and pinned to what it names now.

Kubeflow's cache compares a task's input values and never looks into S3. So a request carries the
version of everything that is read from outside, and each task gets the part that it depends on.
"""

import hashlib
import shlex
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from cluster_curriculum.commands.locate import checked_start
from cluster_curriculum.credentials import without_credentials
from cluster_curriculum.data import demo, versions
from cluster_curriculum.data.sources import open_source
from cluster_curriculum.drivers.kubeflow.bucket import Bucket
from cluster_curriculum.errors import UserError
from cluster_curriculum.models import Kind
from cluster_curriculum.settings import parts
from cluster_curriculum.settings.reading import load_config, said
from cluster_curriculum.settings.schema import RECIPE, Config, Section
from cluster_curriculum.steps import table
from cluster_curriculum.store import files, s3
from cluster_curriculum.tracking import store

PODS = {
    "decode": ("ingest",),
    "embed": ("embed", "reference"),
    "rank": ("ingest", "embed", "rank", "plan", "reference"),
    **{task: (task,) for task in ("trunk", "train", "evaluate", "controls")},
}
"""The tasks of the table that each kind of cached pod runs."""
MAX_SHARDS = 64
"""Argo keeps a whole run in one object of 1 MiB."""
RUNS = {"branch": ("branch", "active_set", "scratch"), "scratch": ("branch", "scratch")}
"""By a pipeline's own algorithm, those that it can run: a chain any, and a sweep no chain."""


class Request(Section):
    config: Config
    marks: str = ""
    versions: dict[str, str]
    """Of each step's code, of the `marks`, and of the images or weights that a setting names."""

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls.model_validate_json(text)

    @property
    def text(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    @property
    def inputs(self) -> str:
        """Stands for the data, code and settings that decide the result."""
        return files.fingerprint(parts.changed(self.config, RECIPE), self.versions)

    @property
    def generation(self) -> str:
        return self.config.runtime.cache_at(Path())

    @property
    def identity(self) -> str:
        """Cached results come back to the MLflow run that logged them, and others get their own."""
        return files.fingerprint(self.generation, self.inputs)

    def part(self, pod: str) -> "Request":
        """All that a pod reads. Whatever else changes leaves it cached."""
        steps = table.steps_of(*PODS[pod])
        marked = any("marks" in table.STEPS[step].inputs for step in steps)
        keys = [*table.settings_of(*PODS[pod]), "device", "runtime.cache"]
        named = [*keys, *(f"code of {step}" for step in steps), *["marks"] * marked]
        return Request(
            config=Config(**parts.changed(self.config, keys)),
            marks=self.marks if marked else "",
            versions={key: pin for key, pin in self.versions.items() if parts.covers(named, key)},
        )

    def require(self, found: Mapping[str, str]) -> None:
        """What a task reads must be what its cache key says."""
        for name in found.keys() & self.versions.keys():
            if found[name] != self.versions[name]:
                raise UserError(f"'{name}' changed while the pipeline was running. Start it again.")


def installed(config: Config) -> dict[str, str]:
    """The versions of this pod's code, trainer and weights."""
    code = {f"code of {step}": table.code_version(step) for step in table.STEPS}
    trainer = {"trainer": Kind(config.trainer).digest} if config.trainer else {}
    return code | trainer | parts.weights(config, RECIPE)


@dataclass(frozen=True)
class Form:
    images: str
    preset: str
    settings: str
    """`key=value` words."""
    cache: str
    want: str = ""
    avoid: str = ""
    marks: str = ""
    shards: int = 1
    model: str | None = None
    """Only retraining has one."""
    margin: float = 0

    def config(self, *defaults: str) -> Config:
        """`settings` go over the pipeline's own `defaults`."""
        try:
            words = shlex.split(self.settings)
        except ValueError as error:
            raise UserError(f"settings: {error}. Write key=value key=value.") from None
        if any(without_credentials(t) != t for t in (self.images, self.marks, self.cache, *words)):
            raise UserError(
                "Kubeflow stores the run form, so its addresses take no password or token."
            )
        if not 1 <= self.shards <= MAX_SHARDS:
            raise UserError(f"shards is from 1 to {MAX_SHARDS}, not {self.shards}.")
        preset = self.preset.strip() or ("demo" if self.images.strip() == demo.SPEC else None)
        overrides = [f"images={self.images}", f"runtime.cache={self.cache}", *defaults]
        overrides += [*said(want=self.want, avoid=self.avoid), *words]
        return demo.with_its_wish(load_config(preset, overrides=overrides))

    def bucket(self) -> Bucket:
        runtime = self.config().runtime
        return Bucket.named(runtime.cache and runtime.cache_at(Path()))


def resolve(form: Form, algorithm: str, device: str, gpus: int = 1) -> Request:
    """The last three are what the pipeline was compiled for."""
    defaults = f"curriculum.algorithm={algorithm}", f"device={device}", f"runtime.processes={gpus}"
    config, marks = form.config(*defaults), form.marks.strip()
    if config.curriculum.algorithm not in RUNS[algorithm]:
        raise UserError(
            f"This pipeline cannot run curriculum.algorithm={config.curriculum.algorithm}. "
            "Use the active-set pipeline for active_set, and `curriculum run` for search."
        )
    if config.tracking.enabled and not store.configured_uri(config.tracking.uri):
        raise UserError(
            "Pods need an MLflow server. Set MLFLOW_TRACKING_URI, or tracking.enabled=false."
        )
    runtime = config.runtime.model_copy(update={"cache": form.bucket().generation()})
    pins, metric = installed(config), config.metric
    images, pins["images"] = _pin(config.images, config)
    if metric.has_clean_set:
        reference, pins["metric.reference"] = _pin(metric.reference, config)
        metric = metric.model_copy(update={"reference": reference})
    if start := checked_start(config):
        pins["gan.start_from"] = start
    if marks:
        pins["marks"] = _fetch(marks)[1]
    pinned = config.model_copy(update={"images": images, "metric": metric, "runtime": runtime})
    return Request(config=pinned, marks=marks, versions=pins)


def fetch_marks(request: Request, folder: Path) -> Path:
    content, digest = _fetch(request.marks)
    request.require({"marks": digest})
    files.write_bytes(folder / "marks.csv", content)
    return folder / "marks.csv"


def _pin(spec: str, config: Config) -> tuple[str, str]:
    cache = config.runtime.cache_at(Path())
    with open_source(versions.resolve(spec), config.ingest, [cache]) as source:
        return source.origin, source.version


def _fetch(marks: str) -> tuple[bytes, str]:
    if (content := s3.read_anywhere(marks)) is None:
        raise UserError(f"marks: this pod finds no file at {marks}. Give an s3:// address.")
    return content, hashlib.sha256(content).hexdigest()
