"""Rank: the images in order of centrality, steered by the user's marks if there are any."""

import logging
import os
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from cluster_curriculum import files
from cluster_curriculum.arrays import Floats
from cluster_curriculum.data import s3
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.guidance.marks import Marked, read_marks, write_marks
from cluster_curriculum.steps.features import load_features
from cluster_curriculum.steps.folder import Output, Record
from cluster_curriculum.steps.job import Job
from cluster_curriculum.steps.marks import make_locator

if TYPE_CHECKING:
    from cluster_curriculum.guidance.guide import Guide

log = logging.getLogger(__name__)

PLOT_POINTS = 200
REVIEW = "review.json"
OWN_MARKS = "marks.csv"


def read_marked(job: Job, marks: Path | None) -> Marked:
    if not marks:
        return Marked()
    read = read_marks(marks)
    return make_locator(marks, read, job.folder.pack(), job.cache).locate(read)


def rank(job: Job, marked: Marked, marks: Path | None) -> Output:
    """`marked` is what `read_marked` found in the file `marks`."""
    packed, central = job.folder.get("ingest"), _centrality(job)
    guided = bool(marked.keep or marked.drop)

    def work(folder: Path) -> Record:
        scores = np.load(central / "scores.npy")
        record: Record = {"kept": len(marked.keep), "dropped": len(marked.drop), **central.record}
        paths = Pack(packed.folder).paths
        if guided:
            sides = {True: marked.keep, False: marked.drop}
            named = ((paths[row], keep) for keep, side in sides.items() for row in side)
            write_marks(folder / "marks.csv", named)
            guide = make_guide(job)
            scores, unguided = guide.scores(marked), scores
            _point_out_a_reversal(marked, scores, unguided)
            record |= {"guidance": guide.method, "separation": guide.separation(marked)}
        order = np.argsort(-scores, kind="stable")
        files.save_array(folder / "order.npy", order)
        files.save_array(folder / "scores.npy", scores)
        files.write_json(folder / "marked.json", asdict(marked))
        rows = (
            (files.path_cell(paths[row]), place, score)
            for place, (row, score) in enumerate(zip(order, scores[order].tolist(), strict=True), 1)
        )
        files.write_csv(folder / "ranking.csv", ("path", "rank", "score"), rows)
        places = np.unique(np.linspace(0, len(order) - 1, PLOT_POINTS).astype(int))
        curve = zip(places + 1, scores[order[places]], strict=True)
        files.write_csv(folder / "plot.csv", ("rank", "score"), curve)
        return record

    steering = (asdict(marked), job.config.guidance.model_dump()) if guided else None
    output = job.folder.make("rank", (central.key, packed["names"], steering), work)
    job.folder.publish(output, "ranking.csv")
    _remember_for_review(job, marks)
    return output


def _point_out_a_reversal(marked: Marked, scores: Floats, unguided: Floats) -> None:
    """Keeps from the bottom can mean "these too" or "these instead", and are read as the second."""
    from scipy.stats import spearmanr

    if not marked.drop and spearmanr(scores, unguided).statistic < 0:
        log.warning(
            "Only untypical images are marked keep, so images like them now rank first and the "
            "typical ones last. If you want those too, mark a few of them keep."
        )


def make_guide(job: Job) -> "Guide":
    from cluster_curriculum.guidance.guide import Guide
    from cluster_curriculum.ranking.search import on_device

    central = job.folder.get("rank/centrality")
    scores, demoted = (np.load(central / name) for name in ("scores.npy", "demoted.npy"))
    features = load_features(job.folder.get("embed"))
    with on_device(job.config.device):
        return Guide(features, scores, demoted, job.config.guidance, job.config.seed)


def _centrality(job: Job) -> Output:
    """The ranking before marks, kept apart so that new marks do not recompute it."""
    packed, embedded = job.folder.get("ingest"), job.folder.get("embed")
    config, seed = job.config.ranking, job.config.seed

    def work(folder: Path) -> Record:
        from cluster_curriculum.ranking.order import rank_images
        from cluster_curriculum.ranking.search import on_device

        log.info("Ranking by centrality.")
        with on_device(job.config.device):
            ranking = rank_images(load_features(embedded), Pack(packed.folder).images, config, seed)
        for name in ("scores", "clumps", "demoted"):
            files.save_array(folder / f"{name}.npy", getattr(ranking, name))
        return {
            "clumps": int(ranking.clumps.max()) + 1,
            "demoted": int(ranking.demoted.sum()),
            "closed_classes": ranking.closed_classes,
        }

    return job.folder.make("rank/centrality", (embedded.key, config.model_dump(), seed), work)


def _remember_for_review(job: Job, marks: Path | None) -> None:
    """Note how the folder was ranked, so that the page edits the same marks in the same way."""
    root = job.folder.root.resolve()
    cache = job.cache if s3.is_uri(job.cache) else str(Path(job.cache).resolve())
    settings = {
        # Relative, or the page of a cloned project would edit the original's file.
        "marks": os.path.relpath(marks.resolve(), root) if marks else OWN_MARKS,
        "guidance": job.config.guidance.model_dump(),
        "seed": job.config.seed,
        "cache": cache if job.config.runtime.cache else None,
        "data": job.folder.get("ingest")["digest"],
    }
    files.write_json(job.folder.slot(REVIEW), settings)
