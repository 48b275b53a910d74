"""What a whole job will take, from trying each part of it on a few images."""

import resource
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import compress
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch

from cluster_curriculum.backbones import is_coarse, load_backbone
from cluster_curriculum.backbones.backbone import Backbone
from cluster_curriculum.commands.preflight import (
    control_count,
    duration,
    stage_count,
    training_cost,
)
from cluster_curriculum.data.inputs import File, Source
from cluster_curriculum.devices import pick_device
from cluster_curriculum.metrics.coverage import MAX_POINTS
from cluster_curriculum.metrics.sets import MAX_ROWS
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.closely import how_many
from cluster_curriculum.steps.ingest import ingest
from cluster_curriculum.steps.outputs import Workspace

TRIED = 256
"""So many files are read."""


def estimate(source: Source, config: Config) -> Iterator[str]:
    """Lines on time, memory and disk, for a run in an empty folder."""
    count, reading, packed = _reading(source, config)
    device = pick_device(config.device)
    ranker, judge = (load_backbone(section, device) for section in (config.features, config.metric))
    stages = stage_count(config, count)
    cost, samples = training_cost(config, stages, range(stages)), config.metric.samples
    models, judging = stages + control_count(config), _seconds_an_image(judge)
    # A look by CLIP, or a second one, costs about as much as one at 224 px.
    closer = config.words.sample * config.needs_clip
    closer += how_many(count) * is_coarse(config.features, ranker)
    looks = count + closer * (224 / ranker.size) ** 2
    parts = {
        "reading": count * reading,
        "ranking": looks * _seconds_an_image(ranker),
        "training": cost.seconds if cost else 0,
        "scoring": count * judging + models * samples * (judging + (cost.drawing if cost else 0)),
    }
    each = ", ".join(f"{name} {duration(seconds)}" for name, seconds in parts.items() if seconds)
    unknown = "" if cost else " Your trainer's own time, memory and disk come on top."
    yield f"Time:   about {duration(sum(parts.values()))} for {count:,} images: {each}.{unknown}"

    features = 4 * judge.dimension * (2 * samples + 3 * min(count, MAX_ROWS))
    scoring = features + 8 * min(max(samples, count), MAX_POINTS) ** 2
    training = cost.memory + min(count * 3 * config.gan.resolution**2, 4e9) if cost else 0
    here = max(scoring, 4 * ranker.dimension * count)
    if device.type == "cuda":
        yield f"Memory: about {_size(_peak() + here)}, and {_size(training)} on each GPU."
    else:
        yield f"Memory: about {_size(_peak() + max(here, training * config.runtime.processes))}."
    each_image = packed + 2 * 4 * (ranker.dimension + judge.dimension)
    # Two checkpoints, each twice the size of a finished model, are there while one trains.
    yield f"Disk:   about {_size(count * each_image + (models + 5) * (cost.disk if cost else 0))}."


def _reading(source: Source, config: Config) -> tuple[int, float, float]:
    """How many images there are, and the seconds and bytes that each takes."""

    def listed() -> Iterator[File]:
        return (item for item in source.listing() if isinstance(item, File))

    total = sum(1 for _ in listed())
    picked = np.random.default_rng(0).permutation(total) < TRIED
    few = replace(source, listing=lambda: compress(listed(), picked), count=None)
    with TemporaryDirectory() as scratch:
        (out := Path(scratch, "pack")).mkdir()
        start = time.perf_counter()
        tried = ingest(few, config, Workspace(out, f"{scratch}/cache", ""))
        seconds = time.perf_counter() - start
        stored = {path.stat().st_ino: path.stat().st_size for path in Path(scratch).rglob("*.*")}
    count = round(total * tried.count / min(total, TRIED))
    return count, seconds / tried.count, sum(stored.values()) / tried.count


def _seconds_an_image(backbone: Backbone) -> float:
    batch = torch.zeros(backbone.batch, backbone.size, backbone.size, 3, dtype=torch.uint8)
    backbone.features([batch])
    start = time.perf_counter()
    backbone.features([batch])
    return (time.perf_counter() - start) / len(batch)


def _peak() -> float:
    """The bytes that this process has needed so far: its libraries, and the networks."""
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def _size(count: float) -> str:
    return f"{count / 1e9:,.1f} GB" if count >= 1e9 else f"{max(count / 1e6, 1):.0f} MB"
