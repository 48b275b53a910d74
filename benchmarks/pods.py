"""What each pod of a pipeline fetches and holds, at two sizes, and what a run stores.

`python -m benchmarks.pods` prints a line for each. A folder stands for the bucket.
"""

import json
import os
import shlex
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest import mock

import numpy as np
import typer
from PIL import Image

from benchmarks.harness import own_memory
from cluster_curriculum.data import demo
from cluster_curriculum.drivers.kubeflow import ends, pod
from cluster_curriculum.drivers.kubeflow.bucket import RUN_VARIABLE
from cluster_curriculum.drivers.kubeflow.request import PODS, Form
from cluster_curriculum.store import s3

SHARDS = 4
SETTINGS = {
    "tracking.enabled": False,
    "want": "all",
    "features.backbone": "resnet34",
    "features.resolution": 32,
    "curriculum.shares": [0.25],
    "curriculum.stage_kimg": 0.5,
    "gan.kimg": 1,
    "metric.samples": 500,
}
"""Over `demo`. Features, of the ranking and of the metric, have 512 values."""


def main(count: int = 6000) -> None:
    os.environ[RUN_VARIABLE] = "benchmark"
    for images in count, 10 * count:
        with TemporaryDirectory() as scratch:
            _run(_mosaics(Path(scratch, "images"), images), Path(scratch, "cache"), images)


def _run(images: Path, cache: Path, count: int) -> None:
    def apart(name: str, *call: Any) -> Any:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            result, costs = process.submit(_measured, *call).result()
        print(json.dumps({"images": count, "pod": name, **costs}), flush=True)
        return result

    words = shlex.join(f"{key}={value}" for key, value in SETTINGS.items())
    request = ends.begin(Form(str(images), "demo", words, str(cache)), "branch", "cpu", 1)
    assert request
    told = {name: request.part(name).text for name in PODS}
    for at in range(SHARDS):
        apart(
            "embed",
            pod.embed,
            told["embed"],
            apart("decode", pod.decode, told["decode"], at, SHARDS),
        )
    made, plan = apart("rank", pod.rank, told["rank"], SHARDS, 0)
    made, _ = apart("trunk", pod.run, "trunk", told["trunk"], made)
    for at, size in enumerate(plan.sizes):
        model, _ = apart(f"train on {size}", pod.run, "train", told["train"], made, at)
        apart(f"evaluate on {size}", pod.run, "evaluate", told["evaluate"], model, at)
    apart("select", pod.select, request.text, made, True)
    kinds = {"images": "images-*/*", "features": "features-*/*", "models": "**/*.safetensors"}
    stored = {
        kind: round(sum(path.stat().st_size for path in cache.glob(f"*/{pattern}")) / 1e6, 1)
        for kind, pattern in (kinds | {"all": "**/*.*"}).items()
    }
    print(json.dumps({"images": count, "stored_mb": stored}), flush=True)


def _measured(work: Callable[..., Any], *arguments: Any) -> tuple[Any, dict[str, float]]:
    fetched, read, download = [0], s3.read_anywhere, s3.download_anywhere

    def reading(*where: Any) -> bytes | None:
        fetched.append(len((content := read(*where)) or b""))
        return content

    def downloading(address: str, path: Path) -> bool:
        fetched.append(Path(address).stat().st_size)
        return download(address, path)

    with mock.patch.multiple(s3, read_anywhere=reading, download_anywhere=downloading):
        result, gigabytes = own_memory(lambda: work(*arguments))
    return result, {"fetched_mb": round(sum(fetched) / 1e6, 1), "memory_gb": round(gigabytes, 2)}


def _mosaics(folder: Path, count: int) -> Path:
    """Distinct JPEGs of 64 px, each of four pictures of the embedded sample."""
    folder.mkdir()
    tiles, random = demo.pixels(), np.random.default_rng(0)
    for index in range(count):
        a, b, c, d = tiles[random.integers(len(tiles), size=4)]
        mosaic = Image.fromarray(np.vstack([np.hstack([a, b]), np.hstack([c, d])]))
        mosaic.resize((64, 64)).save(folder / f"{index:08}.jpg", quality=90)
    return folder


if __name__ == "__main__":
    typer.run(main)
