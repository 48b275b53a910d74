"""Retraining: whether there is anything new, and whether the new model beats the champion."""

import logging
from pathlib import Path
from tempfile import TemporaryDirectory

from cluster_curriculum.drivers.job import Job
from cluster_curriculum.drivers.kubeflow import pod
from cluster_curriculum.drivers.kubeflow.bucket import Bucket
from cluster_curriculum.drivers.kubeflow.request import Request
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.tracking import store
from cluster_curriculum.tracking.registry import ALIAS, Registry, require_name

log = logging.getLogger(__name__)


def check_form(config: Config, model: str, margin: float) -> None:
    """What would make every run of a schedule fail."""
    require_name(model)
    if not config.tracking.enabled:
        raise UserError("Retraining keeps its models in MLflow. Set tracking.enabled=true.")
    if not 0 <= margin < 1:
        raise UserError(f"margin is a share of the champion's score, from 0 up to 1, not {margin}.")


def is_due(request: Request, model: str, margin: float) -> bool:
    """False once these data and settings have been judged, whether they won or lost."""
    check_form(request.config, model, margin)
    uri = store.configured_uri(request.config.tracking.uri)
    assert uri, "`resolve` requires one"
    with store.explained(uri):
        registry = Registry(store.connect(uri), model)
        due = not (registry.champion() and registry.has_judged(request.inputs))
    log.info("Training a challenger." if due else "These data and settings have been judged.")
    return due


def beats(challenger: float, champion: float, margin: float) -> bool:
    """Lower is better. KID can be below zero, hence the absolute value."""
    return challenger < champion - margin * abs(champion)


def register(request: str, made: str, model: str, margin: float) -> dict[str, float]:
    """The last task of a retraining."""
    with pod.opened(request, made) as job:
        numbers = challenge(job, Request.parse(request).inputs, model, margin)
        Bucket.holding(job.cache).note("done", _verdict(model, numbers))
        return numbers


def challenge(job: Job, inputs: str, model: str, margin: float) -> dict[str, float]:
    """Register the finished run's model, and make it champion if it is the first or the better."""
    from cluster_curriculum.commands.contest import Contest

    registry, run = Registry(job.tracker.client, model), job.tracker.find()
    if run is None:
        raise UserError("This pipeline's run is no longer in MLflow. Start the pipeline again.")
    challenger, champion = registry.enter(run), registry.champion()
    numbers: dict[str, float] = {}
    won, evidence = True, {}
    if champion and champion.version != challenger.version:
        clean = job.get("clean") and (job.get("clean"), job.get("clean_features"))
        with TemporaryDirectory() as scratch:
            contest = Contest(registry, job.config, job.get("ingest"), clean, Path(scratch))
            numbers = contest.scores(challenger, champion) | {"margin": margin}
        won = beats(numbers["challenger_score"], numbers["champion_score"], margin)
        evidence = {"metric": job.config.metric.name, "against_version": champion.version}
    registry.settle(challenger, inputs, won, {**numbers, **evidence})
    return numbers | {"version": int(challenger.version), "promoted": int(won)}


def _verdict(model: str, numbers: dict[str, float]) -> str:
    outcome = f"is now the {ALIAS}" if numbers["promoted"] else "is not better by the margin"
    scores = ": it scores {challenger_score:.4g} against {champion_score:.4g}"
    evidence = scores.format_map(numbers) if "champion_score" in numbers else ""
    return f"Version {numbers['version']} of {model} {outcome}{evidence}."
