"""What pipelines keep under the form's `cache`.

    CACHE/generation      names the present GENERATION
    CACHE/GENERATION/     images, features, checkpoints and steps' outputs, all by content
    CACHE/runs/RUN/       what the pods of one run tell each other

`generation` is older than all that it stands for, so a rule that expires objects by age takes it
first. The next run then begins a generation, and since each task's request names that, Kubeflow's
cache never answers with outputs that are gone.
"""

import os
import secrets
from dataclasses import dataclass

from cluster_curriculum.errors import UserError
from cluster_curriculum.store import s3

IN_CLUSTER_CACHE = "s3://curriculum/cache"
RUN_VARIABLE = "CURRICULUM_PIPELINE_RUN"
"""Names the pipeline's run. The environment is in no cache key, as an input would be."""


@dataclass(frozen=True)
class Bucket:
    cache: str

    @classmethod
    def named(cls, cache: str | None) -> "Bucket":
        # On Amazon's S3 that bucket is a stranger's, and the cache holds the user's images.
        if not cache or (cache == IN_CLUSTER_CACHE and not os.environ.get("AWS_ENDPOINT_URL")):
            raise UserError("Set `cache` to a prefix in a bucket of your own: s3://BUCKET/cache.")
        return cls(cache.rstrip("/"))

    @classmethod
    def holding(cls, generation: str) -> "Bucket":
        return cls(generation.rpartition("/")[0])

    def generation(self) -> str:
        """Its address."""
        if not self._token():
            s3.write_once(f"{self.cache}/generation", secrets.token_hex(6).encode())
        return f"{self.cache}/{self._token()}"

    def give_up(self, generation: str) -> None:
        if generation == f"{self.cache}/{self._token()}":
            s3.delete(f"{self.cache}/generation")

    def note(self, name: str, text: str = "") -> None:
        s3.write_anywhere(self._noted_at(name), text.encode())

    def noted(self, name: str) -> str | None:
        content = s3.read_anywhere(self._noted_at(name))
        return None if content is None else content.decode()

    def _token(self) -> str:
        return (s3.read_anywhere(f"{self.cache}/generation") or b"").decode()

    def _noted_at(self, name: str) -> str:
        return f"{self.cache}/runs/{run_id()}/{name}"


def run_id() -> str:
    return os.environ[RUN_VARIABLE]
