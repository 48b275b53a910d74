"""A pipeline's run form, checked and pinned to what it names now.

Kubeflow's cache compares a task's input values and never looks into S3. So a request carries the
version of everything that is read from outside, and each task gets the part that it depends on.
"""

import hashlib
import os
import shlex
from pathlib import Path
from typing import Self

from cluster_curriculum import files
from cluster_curriculum.config import Config, Section
from cluster_curriculum.credentials import without_credentials
from cluster_curriculum.data import demo, s3, versions
from cluster_curriculum.data.sources import open_source
from cluster_curriculum.errors import UserError
from cluster_curriculum.params import load_config
from cluster_curriculum.steps.features import weights_digest
from cluster_curriculum.tracking import store

IN_CLUSTER_CACHE = "s3://curriculum/cache"


class Request(Section):
    config: Config
    marks: str = ""
    versions: dict[str, str | None]
    """Of the `images`, the `clean` set, the `marks`, and the `features` and `metric` weights."""
    identity: str | None = None
    """Names the MLflow run."""

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls.model_validate_json(text)

    @property
    def text(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    @property
    def inputs(self) -> str:
        """Stands for the data and the settings that decide the result."""
        return files.fingerprint(self.config.recipe, self.versions)

    @property
    def for_features(self) -> "Request":
        """All that ingest and embed read. Other settings and marks leave those two cached."""
        read = {"images": True, "device": True, "data": True, "features": True}
        settings = self.config.model_dump(
            include=read | {"gan": {"resolution"}, "runtime": {"cache"}}
        )
        pins = {name: self.versions[name] for name in ("images", "features")}
        return Request(config=Config(**settings), versions=pins)

    def require(self, name: str, found: str) -> None:
        """What a task read must be what its cache key says."""
        if found != self.versions[name]:
            raise UserError(f"'{name}' changed while the pipeline was running. Start it again.")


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
    return load_config(chosen, overrides=overrides)


def resolve(
    images: str, preset: str, settings: str, marks: str, cache: str, algorithm: str, device: str
) -> Request:
    """`algorithm` and `device` are those that the pipeline was compiled for."""
    defaults = f"curriculum.algorithm={algorithm}", f"device={device}"
    config, marks = form_config(images, preset, settings, marks, cache, *defaults), marks.strip()
    if config.curriculum.algorithm not in (algorithm, "scratch"):
        raise UserError(
            f"This pipeline cannot run curriculum.algorithm={config.curriculum.algorithm}. "
            "Use the active-set pipeline for active_set, and `curriculum run` for search."
        )
    if config.tracking.enabled and not store.configured_uri(config.tracking.uri):
        raise UserError(
            "Pods need an MLflow server. Set MLFLOW_TRACKING_URI, or tracking.enabled=false."
        )
    _require_cache(config.runtime.cache)
    images, version = _pin(config.images, config)
    metric, clean = config.metric, None
    if metric.has_clean_set:
        reference, clean = _pin(metric.reference, config)
        metric = metric.model_copy(update={"reference": reference})
    pins = {
        "images": version,
        "clean": clean,
        "marks": _fetch(marks)[1] if marks else None,
        "features": weights_digest(config.features),
        "metric": weights_digest(config.metric),
    }
    pinned = config.model_copy(update={"images": images, "metric": metric})
    return Request(config=pinned, marks=marks, versions=pins)


def fetch_marks(request: Request, folder: Path) -> Path | None:
    if not request.marks:
        return None
    content, digest = _fetch(request.marks)
    request.require("marks", digest)
    files.write_bytes(folder / "marks.csv", content)
    return folder / "marks.csv"


def _pin(spec: str, config: Config) -> tuple[str, str]:
    cache = [config.runtime.cache] if config.runtime.cache else []
    with open_source(versions.resolve(spec), config.ingest, cache) as source:
        return source.origin, source.version


def _fetch(marks: str) -> tuple[bytes, str]:
    if not s3.is_uri(marks) and not Path(marks).is_file():
        raise UserError(f"marks: this pod has no file at {marks}. Give an s3:// address.")
    content = s3.read(marks) if s3.is_uri(marks) else Path(marks).read_bytes()
    return content, hashlib.sha256(content).hexdigest()


def _require_cache(cache: str | None) -> None:
    """Without one, a retry would start its training again."""
    # On Amazon's S3 that bucket is a stranger's, and the cache holds the user's images.
    if not cache or (cache == IN_CLUSTER_CACHE and not os.environ.get("AWS_ENDPOINT_URL")):
        raise UserError("Set `cache` to a prefix in a bucket of your own: s3://BUCKET/cache.")
    if s3.is_uri(cache):
        s3.write(f"{cache.rstrip('/')}/writable", b"")
