"""Images in any form become a pack."""

import hashlib
import json
from collections import Counter

from cluster_curriculum.data.folders import WENT_AWAY
from cluster_curriculum.data.ingest import build_pack
from cluster_curriculum.data.inputs import Source
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Ingested,
    Workspace,
)
from cluster_curriculum.store import files


def ingest(source: Source, settings: Config, work: Workspace) -> Ingested:
    pack = build_pack(
        source,
        settings.ingest,
        work.out,
        work.cache,
        work.version,
        "shared" if work.shared else "own",
    )
    ask = pack.catalog.execute
    statuses = Counter(dict(ask("SELECT status, count() FROM files GROUP BY 1")))
    reasons = dict(ask("SELECT reason, count() FROM files WHERE status = 'skipped' GROUP BY 1"))
    captions, classes = ask("SELECT count(caption), count(DISTINCT label) FROM images").fetchone()
    labels = hashlib.sha256()
    for label in pack.each_label():
        labels.update(json.dumps(label).encode())
    return Ingested(
        folder=work.out,
        origin=source.origin,
        version=source.version,
        pictures=pack.digest,
        pixels=files.array_digest(pack.table["pixels"]),
        names=pack.names,
        labels=labels.hexdigest()[:32],
        count=len(pack),
        duplicates=statuses["duplicate"],
        skipped=statuses["skipped"],
        captions=captions,
        classes=classes,
        reasons=dict(Counter(reasons).most_common(5)),
        provisional=WENT_AWAY in reasons,
    )
