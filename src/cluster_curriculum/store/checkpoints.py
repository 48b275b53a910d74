"""A training's checkpoint in an S3 cache, where the retry of a pod finds it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cluster_curriculum.store import s3

log = logging.getLogger(__name__)


def fetch(cache: str, folder: Path) -> None:
    """`folder` is named after the training's key."""
    if s3.is_uri(cache) and not folder.exists():
        with _optional():
            for item in s3.objects(f"{cache}/checkpoints/{folder.name}"):
                s3.download(item.uri, folder / Path(item.uri).name)


def share(cache: str, path: Path) -> None:
    if s3.is_uri(cache):
        with _optional():
            s3.upload(path, f"{cache}/checkpoints/{path.parent.name}/{path.name}")


def discard(cache: str, key: str) -> None:
    with suppress(s3.S3Error):
        for item in s3.objects(f"{cache}/checkpoints/{key}") if s3.is_uri(cache) else ():
            s3.delete(item.uri)


@contextmanager
def _optional() -> Iterator[None]:
    try:
        yield
    except s3.S3Error as error:
        log.warning("Training goes on with a local checkpoint only. %s", error)
