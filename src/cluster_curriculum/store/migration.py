"""What format 1 stored, read as if this release had written it. Nothing on disk is changed."""

from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from cluster_curriculum.arrays import ID
from cluster_curriculum.data.inputs import content_key
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.settings.schema import DataConfig
from cluster_curriculum.store import files
from cluster_curriculum.store.cache import RowCache
from cluster_curriculum.store.paths import path_keys

Record = dict[str, Any]

RANKING = "format 1"
"""Stands for the ranking's content: format 1 withdrew its reports whenever that changed."""


def slot(root: Path, name: str) -> str:
    """Where a folder has `name`, if nothing newer has taken its place."""
    steps, result = root / "steps", root / "result.json"
    if name == "report" and not any(steps.glob("report/*/result.json")):
        return "select" if result.exists() and _is_format_1(result) else "no report"
    older = {"rank/marks.json": "review.json", "overview": "report"}.get(name)
    return (
        older
        if older and not (steps / name).exists() and (steps / "review.json").exists()
        else name
    )


def upgrade(root: Path, name: str, stored: Record) -> Record | None:
    """The fields of an output, or None if it is of no use now."""
    record, kind = stored["record"], name.rpartition("/")[0]
    if stored["format_version"] > 1:
        return record
    folder = root / "steps" / name
    if kind == "ingest":
        pack = Pack(folder)
        settings = {"data": {"resolution": pack.images.shape[1]}, "gan": {"resolution": 4}}
        return record | {
            "count": len(pack),
            "names": pack.names,
            "pixels": pack.digest,
            "settings": settings,
        }
    if kind in ("select", "report"):
        return {"ranking": RANKING} if (root / "report.html").exists() else None
    if kind == "rank":
        return _ranking(root / "steps", folder, record)
    return record if kind in ("embed", "rank/centrality") else None


def _ranking(steps: Path, folder: Path, record: Record) -> Record | None:
    """Format 1 named no inputs, so they are found by working out its keys again."""
    marked = files.read_json(folder / "marked.json")
    if (steps / "review.json").exists():
        noted = files.read_json(steps / "review.json")
    else:  # DVC did not track that file.
        result = files.read_json(steps.parent / "result.json")
        noted = result["settings"] | {"data": result["data"]["digest"]}
    rows = {side: marked[side] for side in ("keep", "drop")}
    steering = (rows, noted["guidance"]) if any(rows.values()) else None
    survey = f"plan/survey/{files.fingerprint('survey', folder.name)}"
    for (ingest, packed), (centrality, _), (embed, features) in product(
        *(_outputs(steps, slot) for slot in ("ingest", "rank/centrality", "embed"))
    ):
        keys = (
            files.fingerprint("rank", (Path(centrality).name, packed["names"], steering)),
            files.fingerprint("embed", (packed["digest"], features["recipe"])),
        )
        if keys == (folder.name, Path(embed).name) and packed["digest"] == noted["data"]:
            surveyed = files.read_json(steps / survey / "step.json")["record"]
            return record | {
                "count": surveyed["images"],
                "main_size": surveyed["main_size"],
                "names": Pack(steps / ingest).names,
                "content": RANKING,
                "inputs": {"ingest": [ingest], "embed": [embed], "centrality": [centrality]},
                "settings": {"guidance": noted["guidance"], "seed": noted["seed"]},
            }
    return None


def _outputs(steps: Path, slot: str) -> list[tuple[str, Record]]:
    """The name and record of each, the slot's current one first."""
    current = (steps / slot / "current").read_text()
    paths = sorted(steps.glob(f"{slot}/*/step.json"), key=lambda path: path.parent.name != current)
    return [
        (f"{slot}/{path.parent.name}", files.read_json(path)["record"])
        for path in filter(_is_format_1, paths)
    ]


def _is_format_1(path: Path) -> bool:
    return files.read_json(path)["format_version"] == 1


def former_files(paths: list[str], pack: Pack, cache: str) -> dict[str, bytes]:
    """The file key of each of `paths` that a cache has seen; zeros if the file has left `pack`."""
    ids = np.zeros((len(paths), ID.itemsize), np.uint8)
    seen = RowCache(cache, "paths").fill(path_keys(paths), ids)
    by_id: dict[bytes, bytes] = {}
    side, keys = pack.images.shape[1], pack.file_keys if seen.any() else pack.file_keys[:0]
    decoded = RowCache(cache, f"pixels-1-{side}px-{DataConfig().max_pixels}")
    for part in np.array_split(keys, len(keys) // 1024 + 1):
        decoded.fill(part, pixels := np.zeros((len(part), side, side, 3), np.uint8))
        by_id |= zip((content_key(image.tobytes()) for image in pixels), part.tolist(), strict=True)
    gone = bytes(ID.itemsize)
    return {paths[at]: by_id.get(ids[at].tobytes(), gone) for at in np.flatnonzero(seen)}
