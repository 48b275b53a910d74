"""Plan: the percolation critical point, the main cluster, and the size of every stage."""

import logging
from pathlib import Path

import numpy as np

from cluster_curriculum import files
from cluster_curriculum.arrays import Indices
from cluster_curriculum.curriculum.stages import MIN_IMAGES, stage_sizes
from cluster_curriculum.errors import UserError
from cluster_curriculum.steps.features import load_features
from cluster_curriculum.steps.folder import Output, Record, RunFolder
from cluster_curriculum.steps.job import Job

log = logging.getLogger(__name__)


def plan(job: Job, max_stages: int | None = None) -> Output:
    """`max_stages` is how many stages the driver has tasks for."""
    surveyed, config = survey(job), job.config.curriculum
    if max_stages and config.algorithm == "search":
        raise UserError("curriculum.algorithm=search needs `curriculum run`. Set it to scratch.")
    sizes = stage_sizes(
        config, *(surveyed[key] for key in ("images", "critical_size", "main_size"))
    )
    if max_stages and len(sizes) > max_stages:
        raise UserError(
            f"These settings give {len(sizes)} stages, and this pipeline has tasks for "
            f"{max_stages}. Lower curriculum.stages, or give the pipeline more stages."
        )

    def work(folder: Path) -> Record:
        files.copy(surveyed / "plot.csv", folder / "plot.csv")
        return {**surveyed.record, "sizes": sizes}

    output = job.folder.make("plan", (surveyed.key, sizes), work)
    log.info("Stages: %s images.", ", ".join(f"{size:,}" for size in sizes))
    return output


def survey(job: Job) -> Output:
    """What the features say before any training. It works for any number of images."""
    embedded, ranked = job.folder.get("embed"), job.folder.get("rank")

    def work(folder: Path) -> Record:
        from cluster_curriculum.curriculum.cluster import main_cluster_size
        from cluster_curriculum.ranking.percolation import percolate
        from cluster_curriculum.ranking.search import on_device

        features, order = load_features(embedded), np.load(ranked / "order.npy")
        marked = files.read_json(ranked / "marked.json")
        keep, drop = (np.array(marked[name], np.int64) for name in ("keep", "drop"))
        order = order[~np.isin(order, drop)]
        files.save_array(folder / "order.npy", order)
        demoted = np.load(job.folder.get("rank/centrality") / "demoted.npy")
        pictures = order[~demoted[order] | np.isin(order, keep)]
        with on_device(job.config.device):
            main_size = main_cluster_size(features, pictures, keep, drop)
        found = percolate(features)
        curves = zip(found.radii, found.points, found.spheres, strict=True)
        files.write_csv(folder / "plot.csv", ("radius", "points", "spheres"), curves)
        return {
            "images": len(order),
            "critical_size": min(found.critical_size, len(order)),
            "critical_radius": found.critical_radius,
            "main_size": min(max(main_size, MIN_IMAGES), len(order)),
        }

    return job.folder.make("plan/survey", ranked.key, work)


def load_order(folder: RunFolder) -> Indices:
    """The rows of the pack that may be trained on, most central first. No dropped one is here."""
    return np.load(folder.get("plan/survey") / "order.npy")
