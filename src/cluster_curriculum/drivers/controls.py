"""The controls: the table's stage, train and evaluate again, with other inputs."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import Control, Stage, Trained

if TYPE_CHECKING:
    from cluster_curriculum.drivers.job import Job


def arms(job: "Job") -> Iterator[Control]:
    """For each seed: the chosen curriculum, all the data, and a random subset of its size."""
    if size := job.get("select").best_size:
        for seed in range(job.config.seed, job.config.seed + job.config.controls.seeds):
            yield from _arms(job, job.get("plan").sizes.index(size), seed)


def going_on(model: Trained | None) -> Trained | None:
    """None if there is nothing to go on from, so that no key depends on why."""
    return model if model and model.state else None


def _arms(job: "Job", best: int, seed: int) -> Iterator[Control]:
    seeded, chosen = job.config.model_copy(update={"seed": seed}), job.get("train", best)

    def trunk(config: Config) -> Trained | None:
        cut = job.make("cut", "controls/stage", config)
        return going_on(job.make("trunk", f"controls/train-trunk-{seed}", config, cut=cut))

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
        model = trunk(seeded)
        for index in range(0 if seeded.curriculum.algorithm == "active_set" else best, best + 1):
            stage = job.make("stage", "controls/stage", seeded, index, previous=model)
            model = train(f"stage{index}", stage, model)
        assert model
        yield scored("chosen", stage, model)
    plain = seeded.curriculum.model_copy(update={"algorithm": "scratch"})
    start = trunk(seeded.model_copy(update={"curriculum": plain}))
    for arm in ("all", "random"):
        given = {"arm": arm, "chosen": chosen, "kimg": chosen.kimg}
        stage = job.make("control", "controls/stage", seeded, **given)
        yield scored(arm, stage, train(arm, stage, start))
