"""WebDataset shards."""

import io
import tarfile
from collections import Counter
from pathlib import Path

from cluster_curriculum.data.captions import to_json
from cluster_curriculum.data.export.items import (
    UNLABELLED,
    Item,
    classes_of,
    fields,
    shards_of,
    uniform,
)
from cluster_curriculum.data.images import Recipe


def webdataset(items: list[Item], out: Path, _: Recipe) -> None:
    """Readers want the same members in every sample, and know an image's format by its bytes."""
    classes, captioned = classes_of(items), any(item.about.caption for item in items)
    ((suffix, _count),) = Counter(item.suffix for item in items).most_common(1)
    rows = uniform([{**fields(item.about), "source_path": item.about.path} for item in items])[1]
    records = {item.image: row for item, row in zip(items, rows, strict=True)}
    for number, shard in enumerate(shards_of(items)):
        with tarfile.open(out / f"{number:05}.tar", "w") as archive:
            for index, item in enumerate(shard):
                image, parts = item.take()
                members = {suffix: image} | {
                    end.lower(): part
                    for end, part in parts.items()
                    if end and end.lower() != suffix
                }
                members[".json"] = to_json(records[item.image]).encode()
                if captioned:
                    members[".txt"] = (item.about.caption or "").encode()
                if classes:
                    members[".cls"] = b"%d" % classes[item.about.label or UNLABELLED]
                for end, content in members.items():
                    member = tarfile.TarInfo(f"{number:05}{index:04}{end}")
                    member.size = len(content)
                    archive.addfile(member, io.BytesIO(content))
