"""The controls: the table's stage, train and evaluate again, with other inputs."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cluster_curriculum.steps.outputs import Control, Stage, Trained

if TYPE_CHECKING:
    from cluster_curriculum.drivers.job import Job


def arms(job: "Job") -> Iterator[Control]:
    """For each seed: the chosen curriculum, all the data, and a random subset of its size."""
    if size := job.get("select").best_size:
        for seed in range(job.config.seed, job.config.seed + job.config.controls.seeds):
            yield from _arms(job, job.get("plan").sizes.index(size), seed)


def _arms(job: "Job", best: int, seed: int) -> Iterator[Control]:
    seeded, chosen = job.config.model_copy(update={"seed": seed}), job.get("train", best)

    def train(name: str, stage: Stage, previous: Trained | None) -> Trained:
        slot = f"controls/train-{name}-{seed}"
        return job.make("train", slot, job.config, stage=stage, previous=previous)

    def scored(arm: str, stage: Stage, model: Trained) -> Control:
        slot = f"controls/evaluate-{arm}-{seed}"
        return Control(
            arm, seed, model, job.make("evaluate", slot, job.config, train=model, stage=stage)
        )

    if seed == job.config.seed:
        yield Control("chosen", seed, chosen, job.get("evaluate", best))
    else:
        model = None
        for index in range(0 if seeded.curriculum.algorithm == "active_set" else best, best + 1):
            stage = job.make("stage", "controls/stage", seeded, index, previous=model)
            model = train(f"stage{index}", stage, model)
        assert model
        yield scored("chosen", stage, model)
    for arm in ("all", "random"):
        stage = job.make("control", "controls/stage", seeded, arm=arm, chosen=chosen)
        yield scored(arm, stage, train(arm, stage, None))
