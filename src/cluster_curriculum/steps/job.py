"""What every step is given."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cluster_curriculum.config import Config
from cluster_curriculum.data import s3
from cluster_curriculum.steps.folder import RunFolder
from cluster_curriculum.steps.track import Tracker


@dataclass(frozen=True)
class Job:
    folder: RunFolder
    config: Config
    identity: str | None = None
    """Jobs with the same identity log into one MLflow run, as the pods of a pipeline must.
    By default it stands for this folder, data and settings."""

    @property
    def cache(self) -> str:
        """A folder or an s3:// prefix."""
        given = self.config.runtime.cache or str(self.folder.root / "cache")
        return given.rstrip("/") if s3.is_uri(given) else str(Path(given).expanduser())

    @cached_property
    def tracker(self) -> Tracker:
        return Tracker(self.folder, self.config, self.identity)
