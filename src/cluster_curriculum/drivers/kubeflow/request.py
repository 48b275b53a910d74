"""A pipeline's run form, checked and pinned to what it names now.

Kubeflow's cache compares a task's input values and never looks into S3. So a request carries the
version of everything that is read from outside, and each task gets the part that it depends on.
"""

import hashlib
import os
import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from cluster_curriculum.commands.locate import start_model
from cluster_curriculum.credentials import without_credentials
from cluster_curriculum.data import demo, versions
from cluster_curriculum.data.sources import open_source
from cluster_curriculum.errors import UserError
from cluster_curriculum.models import Kind
from cluster_curriculum.settings import parts
from cluster_curriculum.settings.reading import load_config, said
from cluster_curriculum.settings.schema import RECIPE, Config, Section
from cluster_curriculum.steps import table
from cluster_curriculum.store import files, s3
from cluster_curriculum.tracking import store

IN_CLUSTER_CACHE = "s3://curriculum/cache"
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

    def part(self, task: str) -> "Request":
        """All that a task reads. Whatever else changes leaves it cached."""
        steps = table.steps_of(task)
        marked = any("marks" in table.STEPS[step].inputs for step in steps)
        keys = [*table.settings_of(task), "device", "runtime.cache"]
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


def form_config(
    images: str, preset: str, settings: str, marks: str, cache: str, *defaults: str
) -> Config:
    """`settings` holds `key=value` words, which go over the pipeline's own `defaults`."""
    try:
        words = shlex.split(settings)
    except ValueError as error:
        raise UserError(f"settings: {error}. Write key=value key=value.") from None
    if any(without_credentials(text) != text for text in (images, marks, cache, *words)):
        raise UserError(
            "Kubeflow shows and stores the run form, so its addresses take no password or token."
        )
    chosen = preset.strip() or ("demo" if images.strip() == demo.SPEC else None)
    overrides = [f"images={images}", f"runtime.cache={cache}", *defaults, *words]
    return demo.with_its_wish(load_config(chosen, overrides=overrides))


def resolve(
    images: str,
    preset: str,
    settings: str,
    marks: str,
    cache: str,
    algorithm: str,
    device: str,
    want: str = "",
    avoid: str = "",
) -> Request:
    """`algorithm` and `device` are those that the pipeline was compiled for."""
    defaults = (
        f"curriculum.algorithm={algorithm}",
        f"device={device}",
        *said(want=want, avoid=avoid),
    )
    config, marks = form_config(images, preset, settings, marks, cache, *defaults), marks.strip()
    if config.curriculum.algorithm not in RUNS[algorithm]:
        raise UserError(
            f"This pipeline cannot run curriculum.algorithm={config.curriculum.algorithm}. "
            "Use the active-set pipeline for active_set, and `curriculum run` for search."
        )
    if config.tracking.enabled and not store.configured_uri(config.tracking.uri):
        raise UserError(
            "Pods need an MLflow server. Set MLFLOW_TRACKING_URI, or tracking.enabled=false."
        )
    _require_cache(config.runtime.cache)
    pins, metric = installed(config), config.metric
    images, pins["images"] = _pin(config.images, config)
    if metric.has_clean_set:
        reference, pins["metric.reference"] = _pin(metric.reference, config)
        metric = metric.model_copy(update={"reference": reference})
    with start_model(config) as start:
        Kind(config.trainer).trainer.check(config, start.path if start else None)
        pins |= {"gan.start_from": start.digest} if start else {}
    if marks:
        pins["marks"] = _fetch(marks)[1]
    pinned = config.model_copy(update={"images": images, "metric": metric})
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


def _require_cache(cache: str | None) -> None:
    """Without one, a retry would start its training again."""
    # On Amazon's S3 that bucket is a stranger's, and the cache holds the user's images.
    if not cache or (cache == IN_CLUSTER_CACHE and not os.environ.get("AWS_ENDPOINT_URL")):
        raise UserError("Set `cache` to a prefix in a bucket of your own: s3://BUCKET/cache.")
    if s3.is_uri(cache):
        s3.write(f"{cache.rstrip('/')}/writable", b"")
