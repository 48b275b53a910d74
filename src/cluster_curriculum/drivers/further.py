"""`curriculum continue`: the chosen model, trained on from the outputs that its report names."""

from collections.abc import Sequence
from pathlib import Path

from cluster_curriculum.commands.results import Results
from cluster_curriculum.drivers.job import Job
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.reading import flat, load_config
from cluster_curriculum.settings.schema import RECIPE, Config
from cluster_curriculum.steps import table
from cluster_curriculum.steps.outputs import Evaluated, Report, Trained
from cluster_curriculum.store.folder import RunFolder

MAY_CHANGE = ("gan.lr", "gan.later_lr", "gan.ema", "gan.augment", "gan.precision", "metric.weights")


def train_on(out: Path, kimg: float, overrides: Sequence[str]) -> tuple[Job, Report]:
    """The job, whose report is now the folder's; and the report before."""
    folder = RunFolder(out)
    Results(folder).summary().stage(None)
    with folder.claimed():
        before = Results(folder).report()
        if not before or not before.inputs:
            raise UserError(
                f"{out} does not hold what it was trained on. Start a run with "
                f"--set gan.start_from={out}."
            )
        job = Job(folder, _config(before, overrides), outputs=_outputs(folder, before))
        with job.tracker.watching():
            job.outputs["report"] = _report(job, before, kimg)
        job.tracker.finish(job.outputs["report"])
        Results(folder).publish()
    return job, before


def _config(before: Report, overrides: Sequence[str]) -> Config:
    """The run's own settings, but for its trainer: that is code, and must be named again."""
    stored = flat(before.summary.settings)
    named = stored.pop("trainer", None)
    config = load_config(overrides=overrides, images=False, under=stored)
    if config.trainer != named:
        raise UserError(
            f"This run's trainer was {named!r}. If you trust it, name it with --trainer."
            if named
            else "This run's model is ProGAN's. Leave out --trainer."
        )
    for key, value in flat(config.model_dump(mode="json", include=set(RECIPE))).items():
        if value != stored.get(key, value) and key not in MAY_CHANGE:
            raise UserError(f"{key} cannot change here. Start a run with gan.start_from for that.")
    return config


def _outputs(folder: RunFolder, before: Report) -> dict[str, object]:
    """So the images are not read again, and need not be where they were."""
    scored = folder.open(before.summary.stage(None).evaluation, Evaluated)
    names = scored.inputs | before.inputs
    steps = set(table.STEPS) - {"report", "controls", *table.steps_of(*table.PER_STAGE)}
    return {
        table.slot(step): folder.open(names[step][0], table.STEPS[step].output)
        for step in steps & names.keys()
    }


def _report(job: Job, before: Report, kimg: float) -> Report:
    """The chosen stage's place goes to the new model. The controls had the old budget, and go."""
    config, rows = job.config, before.summary.stages
    trained = [job.folder.open(row.model, Trained) for row in rows]
    evaluated = [job.folder.open(row.evaluation, Evaluated) for row in rows]
    at = rows.index(before.summary.stage(None))
    stage = job.make(
        "control", "continue/stage", config, arm="chosen", chosen=trained[at], kimg=kimg
    )
    trained[at] = job.make("train", "continue/train", config, stage=stage, previous=trained[at])
    evaluated[at] = job.make(
        "evaluate", "continue/evaluate", config, train=trained[at], stage=stage
    )
    if problem := evaluated[at].scores.left_out:
        raise UserError(f"With more training the model {problem}, so the result stays as it was.")
    return job.make("report", "report", config, train=trained, evaluate=evaluated, controls=None)
