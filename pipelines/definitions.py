"""The three pipelines: one graph, with other defaults.

Two rules of Kubeflow shape it. An exit task reads only the pipeline's inputs. And no task can
follow one that a condition may skip, so what is optional is a loop, which may be empty.
"""

from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from kfp import compiler, dsl
from kfp.dsl.base_component import BaseComponent
from kfp.pipeline_spec.pipeline_spec_pb2 import PipelineSpec

from cluster_curriculum.drivers.kubeflow.bucket import IN_CLUSTER_CACHE
from cluster_curriculum.store import files
from components import ends, steps
from pipelines.cluster import Cluster

FIELDS = {
    "images": "dvc+s3://BUCKET/STORE#NAME, dvc+GIT_URL#PATH, an s3:// prefix or archive, or demo.",
    "want": "Words such as a cat, or main (the largest subject), or all. Empty keeps related ones.",
    "avoid": "Words for what is not wanted, such as cartoons.",
    "preset": "demo, quick, standard, large or a paper-* one. Empty is standard, or demo for demo.",
    "settings": "Changes to the preset, such as gan.kimg=2000 curriculum.stages=6.",
    "marks": "The s3:// address of a marks.csv with keep and drop marks, if any.",
    "cache": "An s3:// prefix in your own bucket, for images, features and models.",
    "shards": "How many pods share decoding and features: one for 100,000 images, up to 64.",
}
RETRAIN_FIELDS = FIELDS | {
    "model": "The name in MLflow's model registry.",
    "margin": "The share of the champion's score by which a new model must be better.",
}
HELP = "Open this list to read what each field takes."


def sweep(cluster: Cluster) -> BaseComponent:
    summary = "Algorithm 1. Train every stage from scratch, side by side, and keep the best."
    return _once(cluster, "scratch", _named("sweep", summary, FIELDS))


def active_set(cluster: Cluster) -> BaseComponent:
    summary = "Train one model, go on from it for each stage in turn, and keep the best."
    return _once(cluster, "branch", _named("active-set", summary, FIELDS))


def retrain(cluster: Cluster) -> BaseComponent:
    summary = "Train when the data or settings are new, and promote the model if it is better."

    @_named("retrain", summary, RETRAIN_FIELDS)
    def pipeline(
        help: str = HELP,
        images: str = "demo",
        want: str = "",
        avoid: str = "",
        preset: str = "",
        settings: str = "",
        marks: str = "",
        cache: str = IN_CLUSTER_CACHE,
        shards: int = 1,
        model: str = "curriculum",
        margin: float = 0.02,
    ) -> None:
        _graph(
            cluster, "branch", {name: v for name, v in locals().items() if name in RETRAIN_FIELDS}
        )

    return pipeline


PIPELINES = {"sweep": sweep, "active-set": active_set, "retrain": retrain}


def compile_all(cluster: Cluster, folder: Path) -> list[Path]:
    paths = [folder / f"{name}.yaml" for name in PIPELINES]
    for path, define in zip(paths, PIPELINES.values(), strict=True):
        with files.atomic(path) as partial:
            compiler.Compiler().compile(define(cluster), str(partial))
    return paths


Decorator = Callable[[Callable[..., None]], BaseComponent]


def _named(name: str, summary: str, fields: dict[str, str]) -> Decorator:
    """The run form shows no description, but it shows a field's choices: hence `help`."""
    lines = [f"{field}: {text}" for field, text in fields.items()]

    def decorate(function: Callable[..., None]) -> BaseComponent:
        function.__doc__ = "\n    ".join([f"{summary}\n\nArgs:", f"help: {HELP}", *lines])
        pipeline = dsl.pipeline(function, name=f"curriculum-{name}")
        choices = pipeline.pipeline_spec.root.input_definitions.parameters["help"].literals
        for line in (HELP, *lines):
            choices.add(string_value=line)
        _skip_empty_loops(pipeline.pipeline_spec)
        return pipeline

    return decorate


def _skip_empty_loops(spec: PipelineSpec) -> None:
    """Otherwise the UI shows one as running for ever. A loop's single turns do not get its list."""
    for task in (task for part in spec.components.values() for task in part.dag.tasks.values()):
        if items := task.parameter_iterator.items.input_parameter:
            given = "inputs.parameter_values"
            task.trigger_policy.condition = (
                f"!('{items}' in {given}) || size({given}['{items}']) > 0"
            )


def _once(cluster: Cluster, algorithm: str, named: Decorator) -> BaseComponent:
    @named
    def pipeline(
        help: str = HELP,
        images: str = "demo",
        want: str = "",
        avoid: str = "",
        preset: str = "",
        settings: str = "",
        marks: str = "",
        cache: str = IN_CLUSTER_CACHE,
        shards: int = 1,
    ) -> None:
        _graph(cluster, algorithm, {name: v for name, v in locals().items() if name in FIELDS})

    return pipeline


def _graph(cluster: Cluster, algorithm: str, form: dict[str, Any]) -> None:
    task, contest = cluster.task, {name: form[name] for name in ("model", "margin") if name in form}
    shown = {name: form[name] for name in ("images", "preset", "settings", "cache")}
    with dsl.ExitHandler(task(ends.report, **shown).set_display_name("result"), name="work"):
        fixed = {"algorithm": algorithm, "device": cluster.device, "gpus": cluster.gpus}
        given = task(ends.resolve, **form, **fixed, contest=bool(contest)).outputs
        with dsl.If(given["due"] == True, name="new") if contest else nullcontext():  # noqa: E712
            with dsl.ParallelFor(given["each_shard"], "shards", cluster.parallel) as index:
                shard = task(
                    steps.decode, request=given["for_decode"], index=index, shards=form["shards"]
                )
                embedded = task(steps.embed, request=given["for_embed"], made=shard.output)
            ranked = task(
                steps.rank, request=given["for_rank"], shards=form["shards"], room=cluster.stages
            ).after(embedded)
            made = task(steps.trunk, request=given["for_trunk"], made=ranked.outputs["made"]).output
            at_once = cluster.parallel if algorithm == "scratch" else 1
            with dsl.ParallelFor(ranked.outputs["stages"], "stages", at_once) as index:
                model = task(steps.train, request=given["for_train"], made=made, index=index)
                scored = task(
                    steps.evaluate,
                    request=given["for_evaluate"],
                    made=model.outputs["Output"],
                    index=index,
                )
            with dsl.ParallelFor(given["with_controls"], "controls") as index:
                controls = task(
                    steps.controls, request=given["for_controls"], made=made, index=index
                ).after(scored)
            whole = {"request": given["request"], "made": made}
            chosen = task(steps.select, **whole, last=not contest).after(scored, controls)
            if contest:
                task(steps.register, **whole, **contest).after(chosen)
