"""Run the benchmarks, print their rows, and write them to build/bench.json."""

import json
import time
from dataclasses import asdict
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.harness import Row
from cluster_curriculum.store import files

GROUPS = (
    "train",
    "scoring",
    "job",
    "ingest",
    "feeding",
    "rank",
    "guidance",
    "curation",
    "demo",
    "interfaces",
)
TAKE_PHOTOS = ("job", "ingest", "curation")
RESULTS = Path("build/bench.json")


def main(
    groups: Annotated[list[str] | None, typer.Argument(help=f"Of {', '.join(GROUPS)}.")] = None,
    photos: Annotated[Path | None, typer.Option(help="A folder of real photos.")] = None,
) -> None:
    if unknown := set(groups or ()) - set(GROUPS):
        raise typer.BadParameter(f"there is no group {', '.join(unknown)}")
    results = []
    for group in groups or GROUPS:
        started, rows = time.monotonic(), import_module(f"benchmarks.{group}").rows
        for row in rows(photos) if group in TAKE_PHOTOS else rows():
            print(_line(row), flush=True)
            results.append(asdict(row) | {"ratio": row.ratio})
            files.write_bytes(RESULTS, json.dumps(results, indent=2).encode())
        print(f"({group} took {time.monotonic() - started:.0f} s)", flush=True)


def _line(row: Row) -> str:
    if row.ratio is None:
        return f"{row.name:<26}{row.note}"
    verdict = "met" if row.ratio >= row.target else "MISSED"
    costs = f"{row.ours:.3g} against {row.peer:.3g} {row.unit}"
    return f"{row.name:<26}{costs:<38}{row.ratio:6.2f}x  {row.target:g}x {verdict}  {row.note}"


if __name__ == "__main__":
    typer.run(main)
