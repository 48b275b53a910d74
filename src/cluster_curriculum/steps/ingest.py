"""Images in any form become a pack."""

from collections import Counter

from cluster_curriculum.data.folders import WENT_AWAY
from cluster_curriculum.data.ingest import build_pack
from cluster_curriculum.data.inputs import Source
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Ingested,
    Workspace,
)


def ingest(source: Source, settings: Config, work: Workspace) -> Ingested:
    pack = build_pack(source, settings.ingest, work.out, work.cache, work.version)
    statuses = Counter(entry.status for entry in pack.manifest)
    return Ingested(
        folder=work.out,
        origin=source.origin,
        version=source.version,
        pixels=pack.digest,
        names=pack.names,
        count=len(pack),
        duplicates=statuses["duplicate"],
        skipped=statuses["skipped"],
        provisional=any(entry.reason == WENT_AWAY for entry in pack.manifest),
    )
