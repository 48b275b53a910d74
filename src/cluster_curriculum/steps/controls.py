"""Controls: what the chosen model's training budget gives with no curriculum."""

import logging

import numpy as np

from cluster_curriculum.steps.evaluate import judge
from cluster_curriculum.steps.folder import Output
from cluster_curriculum.steps.job import Job
from cluster_curriculum.steps.plan import load_order
from cluster_curriculum.steps.select import best_stage
from cluster_curriculum.steps.train import Lesson, fit, stage_lesson

log = logging.getLogger(__name__)


def controls(job: Job, stages: list[int] | None = None) -> Output:
    """For each seed: the chosen curriculum, all the data, and a random subset of the same size."""
    best = best_stage(job, stages) if job.config.controls.enabled else None
    arms = [] if best is None else _arms(job, best)
    return job.folder.make("controls", arms, lambda _: {"arms": arms})


def _arms(job: Job, best: int) -> list[dict[str, object]]:
    order, chosen = load_order(job.folder), job.folder.get(f"train-{best}")
    size, kimg = chosen["size"], chosen["kimg"]
    arms: list[dict[str, object]] = []
    for seed in range(job.config.seed, job.config.seed + job.config.controls.seeds):
        random = np.random.default_rng(seed).choice(np.sort(order), size, replace=False)
        for arm, rows in {"chosen": order[:size], "all": order, "random": random}.items():
            log.info("Control '%s', seed %d.", arm, seed)
            if arm == "chosen":
                trained = _repeat(job, best, seed)
            else:
                trained = fit(
                    job, f"controls/train-{arm}-{seed}", Lesson(len(rows), rows, kimg, seed)
                )
            judged = judge(job, f"controls/evaluate-{arm}-{seed}", trained, rows)
            names = {"model": trained.name, "evaluation": judged.name}
            arms.append({"arm": arm, "seed": seed, **judged.record, **names})
    return arms


def _repeat(job: Job, best: int, seed: int) -> Output:
    """The chosen stage under another seed, with the stages that lead up to it."""
    if seed == job.config.seed:
        return job.folder.get(f"train-{best}")
    chained = job.config.curriculum.algorithm == "active_set"
    previous = _repeat(job, best - 1, seed) if chained and best else None
    return fit(job, f"controls/train-stage{best}-{seed}", stage_lesson(job, best, previous, seed))
