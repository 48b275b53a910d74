"""Ingest: images in any form become a pack."""

import logging
from collections import Counter
from contextlib import AbstractContextManager
from pathlib import Path

from cluster_curriculum import files
from cluster_curriculum.data import demo
from cluster_curriculum.data.ingest import build_pack
from cluster_curriculum.data.inputs import Source
from cluster_curriculum.data.sources import open_source
from cluster_curriculum.errors import UserError
from cluster_curriculum.steps.folder import Output, Record
from cluster_curriculum.steps.job import Job
from cluster_curriculum.steps.marks import remember_paths

log = logging.getLogger(__name__)


def ingest(job: Job, images: str) -> Output:
    with source_of(job, images) as source:
        return ingest_source(job, source)


def ingest_source(job: Job, source: Source) -> Output:
    output = _pack(job, "ingest", source)
    job.folder.publish(output, "manifest.csv")
    counts = (output[name] for name in ("images", "duplicates", "skipped"))
    log.info("Images: %s. Duplicates: %s. Files skipped: %s.", *(f"{n:,}" for n in counts))
    return output


def require_apart(job: Job, images: str) -> None:
    root = job.folder.root
    same = root.exists() and Path(images).expanduser().resolve() == root.resolve()
    if same and not demo.is_spec(images):
        raise UserError(f"--out must not be the folder of images itself. Try {root / 'run'}.")


def source_of(job: Job, images: str) -> AbstractContextManager[Source]:
    """Open IMAGES, leaving out whatever this job writes inside it."""
    return open_source(images, job.config.ingest, [job.folder.root, job.cache])


def pack_into(job: Job, slot: str, images: str) -> Output:
    with source_of(job, images) as source:
        return _pack(job, slot, source)


def _pack(job: Job, slot: str, source: Source) -> Output:
    config = job.config.ingest

    def work(folder: Path) -> Record:
        pack = build_pack(source, config, folder, job.cache)
        remember_paths(pack, job.cache)
        statuses = Counter(entry.status for entry in pack.manifest)
        return {
            "origin": source.origin,
            "version": source.version,
            "digest": pack.digest,
            "names": files.fingerprint(pack.paths),
            "images": len(pack),
            "duplicates": statuses["duplicate"],
            "skipped": statuses["skipped"],
        }

    return job.folder.make(slot, (source.origin, source.version, config.model_dump()), work)
