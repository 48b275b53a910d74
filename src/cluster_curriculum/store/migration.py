"""What format 1 stored, read as if this release had written it. Nothing on disk is changed."""

import csv
import io
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cluster_curriculum.arrays import Ids, Indices
from cluster_curriculum.data.images import Picture, content_key
from cluster_curriculum.data.inputs import File, Source
from cluster_curriculum.data.pack import ROW, SCHEMA, Pack
from cluster_curriculum.data.signatures import UnreadableError
from cluster_curriculum.guidance.standing import Standing
from cluster_curriculum.ranking.reasons import Reason
from cluster_curriculum.ranking.records import CLUTTER, EVERYTHING
from cluster_curriculum.settings.schema import DataConfig
from cluster_curriculum.store import files, s3, shards
from cluster_curriculum.store.paths import path_key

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
        pack = OldPack(folder)
        settings = {"data": {"resolution": pack.images.shape[1]}, "gan": {"resolution": 4}}
        return record | {
            "count": len(pack),
            "names": pack.names,
            "pixels": pack.digest,
            "pictures": pack.digest,
            "version": f"{record['version']}, read without captions",
            "settings": settings,
        }
    if kind in ("select", "report"):
        return {"ranking": RANKING} if (root / "report.html").exists() else None
    if kind == "rank":
        return _ranking(root / "steps", folder, record)
    return record if kind in ("embed", "rank/centrality") else None


def standing(central: Path, order: Indices, main_size: int) -> tuple[Indices, Standing]:
    """The rows that were not demoted, and one subject that ends where the main cluster did."""
    places, demoted = np.argsort(order), np.load(central / "demoted.npy")
    shares = (main_size - 0.5 - places) / len(places)
    belief = np.where(shares > 0, 1 + shares, shares - 1)
    against = np.full(len(places), Reason.NOT_THE_MAIN_SUBJECT)
    subjects, defects = (shares < 0) * 1, demoted * Reason.PLACEHOLDER
    found = Standing([EVERYTHING, CLUTTER], subjects, 1 + shares, belief, against, defects)
    return np.flatnonzero(~demoted), found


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
                "names": OldPack(steps / ingest).names,
                "pictures": packed["digest"],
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


class OldPack(Pack):
    """One array of squares, whose digests were the ids, and a CSV file of names."""

    @cached_property
    def table(self) -> NDArray[np.void]:
        rows = np.zeros(len(ids := np.load(self.folder / "ids.npy")), ROW)
        rows["id"] = rows["pixels"] = ids
        rows["key"] = np.load(self.folder / "file_keys.npy")
        return rows

    @cached_property
    def images(self) -> Any:
        return np.load(self.folder / "images.npy", mmap_mode="r")

    def fetch(self, rows: Indices) -> None:
        pass

    def previews(self, rows: Indices) -> list[bytes]:
        made = [io.BytesIO() for _ in rows]
        for row, file in zip(rows, made, strict=True):
            Image.fromarray(self.images[row]).save(file, "BMP")
        return [file.getvalue() for file in made]

    @cached_property
    def catalog(self) -> sqlite3.Connection:
        database, keys = sqlite3.connect("", check_same_thread=False), self.table["key"].tolist()
        database.executescript(SCHEMA)
        with (self.folder / "manifest.csv").open(newline="", encoding="utf-8") as file:
            lines = zip(
                csv.DictReader(file), np.load(self.folder / "entry_rows.npy").tolist(), strict=True
            )
            entries = (
                (
                    line["path"].removeprefix("./"),
                    line["status"],
                    line["reason"],
                    keys[row],
                    row if row >= 0 else None,
                )
                for line, row in lines
            )
            database.executemany("INSERT INTO files VALUES (?, ?, ?, ?, ?)", entries)
        database.execute(
            "INSERT INTO images (row, path) SELECT row, path FROM files WHERE status = 'ok'"
        )
        return database


def open_pack(folder: Path, file: Callable[[str], Path]) -> Pack:
    return OldPack(folder) if (folder / "images.npy").exists() else Pack(folder, file)


def champion_files(ids: Ids, source: Source, config: DataConfig) -> set[bytes]:
    """The keys of the files that had these ids, when `config` packed them."""
    wanted, keys, side = set(ids.tolist()), set(), config.resolution
    for file in (item for item in source.listing() if isinstance(item, File)):
        with suppress(UnreadableError):
            picture = Picture(content := file.read(), config.max_pixels, shortest=2 * side)
            if content_key(picture.square(side, "crop").tobytes()) in wanted:
                keys.add(content_key(content))
    return keys


def former_files(paths: list[str], pack: Pack, cache: str) -> dict[str, bytes]:
    """The file key of each of `paths` that a cache has seen; zeros if the file has left `pack`."""
    names, side = {path_key(path): path for path in paths}, pack.images.shape[1]
    seen = _cached(f"{cache}/paths/v1-uint8-16") if paths else ()
    ids = {names[key]: image for key, image in seen if key in names}
    if not ids:
        return {}
    present = {key for _, key, _ in pack.files()}
    decoded = f"{cache}/pixels-1-{side}px-{DataConfig().max_pixels}/v1-uint8-{side}x{side}x3"
    keys = {content_key(pixels): key for key, pixels in _cached(decoded) if key in present}
    return {path: keys.get(image, bytes(16)) for path, image in ids.items()}


def _cached(folder: str) -> Iterator[tuple[bytes, bytes]]:
    """A shard was named COUNT-DIGEST.rows, and held the keys and then rows of one size."""
    with suppress(OSError):
        for name, _ in s3.list_anywhere(folder):
            count, content = int(Path(name).name.partition("-")[0]), s3.read_anywhere(name) or b""
            size = len(content) // count - 16
            for at in range(count):
                key, start = content[16 * at : 16 * at + 16], 16 * count + at * size
                if row := shards.unseal(key, content[start : start + size]):
                    yield key, row
