"""Parquet for Hugging Face's `datasets`."""

import json
from pathlib import Path
from typing import Any

from cluster_curriculum.data.export.items import (
    GROUP_IMAGES,
    UNLABELLED,
    Item,
    classes_of,
    fields,
    shards_of,
    uniform,
)
from cluster_curriculum.data.images import Recipe


def parquet(items: list[Item], out: Path, _: Recipe) -> None:
    """As `datasets` stores an Image and a ClassLabel. Other sidecars become binary columns."""
    import pyarrow as pa
    from pyarrow.parquet import ParquetWriter

    classes = {
        name: at
        for name, at in classes_of(items).items()
        if name != UNLABELLED or any(i.about.label == name for i in items)
    }
    kinds, rows = uniform([fields(item.about) for item in items])
    records = {item.image: row for item, row in zip(items, rows, strict=True)}
    said = {".txt", ".caption", ".json", ".cls", ""}
    binary = {
        end: end[1:] + "_" * (end[1:] in {*kinds, "image"})
        for item in items
        for end in sorted(item.parts)
        if end.lower() not in said
    }
    columns = {"image": pa.struct([("bytes", pa.binary()), ("path", pa.string())])}
    for name in kinds:
        try:
            columns[name] = pa.array([row[name] for row in rows]).type
        except (pa.ArrowException, UnicodeError):
            columns[name] = pa.struct([])
        if "struct<>" in str(columns[name]):
            columns[name] = pa.string()
            for row in rows:
                row[name] = json.dumps(row[name])
    features: dict[str, Any] = {"image": {"_type": "Image"}}
    if classes:
        columns["label"], features["label"] = (
            pa.int64(),
            {"names": list(classes), "_type": "ClassLabel"},
        )
    metadata = {"huggingface": json.dumps({"info": {"features": features}})}
    schema = pa.schema(columns | dict.fromkeys(binary.values(), pa.binary()), metadata)

    def record(item: Item) -> dict[str, Any]:
        image, parts = item.take()
        row = records[item.image] | {name: parts.get(end) for end, name in binary.items()}
        label = {"label": classes.get(item.about.label or "", -1)} if classes else {}
        return row | label | {"image": {"bytes": image, "path": item.about.path}}

    shards = list(shards_of(items))
    for number, shard in enumerate(shards):
        with ParquetWriter(
            out / f"train-{number:05}-of-{len(shards):05}.parquet", schema
        ) as writer:
            for start in range(0, len(shard), GROUP_IMAGES):
                group = list(map(record, shard[start : start + GROUP_IMAGES]))
                writer.write_table(pa.Table.from_pylist(group, schema))
