"""The three pipelines. Their docstrings are the help that the run form shows."""

from collections.abc import Callable
from pathlib import Path

from kfp import compiler, dsl
from kfp.dsl import PipelineTask
from kfp.dsl.base_component import BaseComponent

from cluster_curriculum.drivers.kubeflow.request import IN_CLUSTER_CACHE
from cluster_curriculum.store import files
from components import tracking
from components.form import resolve
from pipelines.cluster import Cluster
from pipelines.training import call, training

FORM = """

Args:
    images: dvc+s3://BUCKET/STORE#NAME, dvc+GIT_URL#PATH, an s3:// prefix or archive, or demo.
    want: Words such as a cat, main (the largest subject), or all. Empty keeps related subjects.
    avoid: Words for what is not wanted, such as cartoons.
    preset: demo, quick, standard, large or a paper-* one. Empty is standard, or demo for demo.
    settings: Changes to the preset, such as gan.kimg=2000 curriculum.stages=6.
    marks: The s3:// address of a marks.csv with keep and drop marks, if any.
    cache: An s3:// prefix for checkpoints, decoded images and features.
"""
RETRAIN_FORM = """\
    model: The name in MLflow's model registry.
    margin: The share of the champion's score by which a new model must be better.
"""


def sweep(cluster: Cluster) -> BaseComponent:
    summary = "Algorithm 1. Train every stage from scratch, side by side, and keep the best."
    return _once(cluster, "scratch", _named("sweep", summary + FORM))


def active_set(cluster: Cluster) -> BaseComponent:
    summary = "Train one model, go on from it for each stage in turn, and keep the best."
    return _once(cluster, "branch", _named("active-set", summary + FORM))


def retrain(cluster: Cluster) -> BaseComponent:
    summary = "Train when the data or settings are new, and promote the model if it is better."
    run = _runner(cluster, "branch", register=True)

    @_named("retrain", summary + FORM + RETRAIN_FORM)
    def pipeline(
        images: str = "demo",
        want: str = "",
        avoid: str = "",
        preset: str = "",
        settings: str = "",
        marks: str = "",
        cache: str = IN_CLUSTER_CACHE,
        model: str = "curriculum",
        margin: float = 0.02,
    ) -> None:
        form = {"preset": preset, "settings": settings, "marks": marks, "cache": cache}
        resolved = _resolve(cluster, "branch", images=images, want=want, avoid=avoid, **form)
        due = tracking.due(request=resolved.outputs["request"], model=model, margin=margin)
        with dsl.If(cluster.light(due, cached=False).output == True, name="new"):  # noqa: E712
            run(resolved, model=model, margin=margin)

    return pipeline


PIPELINES = {"sweep": sweep, "active-set": active_set, "retrain": retrain}


def compile_all(cluster: Cluster, folder: Path) -> list[Path]:
    paths = [folder / f"{name}.yaml" for name in PIPELINES]
    for path, define in zip(paths, PIPELINES.values(), strict=True):
        with files.atomic(path) as partial:
            compiler.Compiler().compile(define(cluster), str(partial))
    return paths


Decorator = Callable[[Callable[..., None]], BaseComponent]


def _named(name: str, docstring: str) -> Decorator:
    def decorate(function: Callable[..., None]) -> BaseComponent:
        function.__doc__ = docstring
        return dsl.pipeline(function, name=f"curriculum-{name}")

    return decorate


def _once(cluster: Cluster, algorithm: str, named: Decorator) -> BaseComponent:
    run = _runner(cluster, algorithm, register=False)

    @named
    def pipeline(
        images: str = "demo",
        want: str = "",
        avoid: str = "",
        preset: str = "",
        settings: str = "",
        marks: str = "",
        cache: str = IN_CLUSTER_CACHE,
    ) -> None:
        form = {"preset": preset, "settings": settings, "marks": marks, "cache": cache}
        run(_resolve(cluster, algorithm, images=images, want=want, avoid=avoid, **form))

    return pipeline


def _resolve(cluster: Cluster, algorithm: str, **form: str) -> PipelineTask:
    """Never cached, since the same form may name newer data. A wrong form fails at once."""
    task = resolve(**form, algorithm=algorithm, device=cluster.device)
    return cluster.light(task, cached=False, retries=0)


def _runner(cluster: Cluster, algorithm: str, register: bool) -> Callable[..., None]:
    """What adds all tasks after `resolve`. An inner pipeline must be defined before its outer."""
    inner = training(cluster, algorithm, register)
    limit = cluster.stages if algorithm == "branch" else 0

    def run(resolved: PipelineTask, **registry: object) -> None:
        known = {**resolved.outputs, **registry}
        for name in ("ingest", "embed", "rank"):
            known[name] = cluster.task(name, known).outputs["out"]
        planned = cluster.task("plan", known, room=limit).outputs
        call(inner, {**known, **planned, "plan": planned["out"]})

    return run
