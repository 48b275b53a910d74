"""The inner pipelines: from a plan to the chosen model.

Two rules of Kubeflow shape them. No task can follow one that a condition may skip, or read its
outputs, unless it is under that condition too. And an exit task reads only pipeline inputs.
"""

from typing import Any

from kfp import dsl
from kfp.dsl import Artifact, Dataset, Input
from kfp.dsl.base_component import BaseComponent

from components import steps, tracking
from pipelines.cluster import Cluster


def training(cluster: Cluster, algorithm: str, register: bool) -> BaseComponent:
    """All tasks that log to MLflow, under the exit task that ends a failed run."""
    curriculum = _curriculum(cluster, algorithm)

    @dsl.pipeline(name="training")
    def pipeline(
        request: str,
        for_reference: str,
        for_trunk: str,
        for_train: str,
        for_evaluate: str,
        for_controls: str,
        with_controls: bool,
        token: str,
        count: int,
        indices: list[int],
        ingest: Input[Dataset],
        rank: Input[Artifact],
        plan: Input[Artifact],
        model: str = "",
        margin: float = 0.0,
    ) -> None:
        known = dict(locals())
        with dsl.ExitHandler(cluster.light(call(tracking.finish, known), cached=False)):
            started = cluster.light(call(tracking.start, known), cached=False)
            # Training waits for this, so missing weights of the metric cost no training.
            known["reference"] = cluster.task("reference", known).after(started).outputs["out"]
            done = call(curriculum, known)
            if register:
                cluster.on_gpu(call(tracking.register, known), cached=False).after(done)

    return pipeline


def call(component: BaseComponent, known: dict[str, Any]) -> dsl.PipelineTask:
    """With whatever is known under the names of its parameters."""
    names = component.component_spec.inputs
    return component(**{name: known[name] for name in names if name in known})


def _curriculum(cluster: Cluster, algorithm: str) -> BaseComponent:
    @dsl.pipeline(name="stages")
    def pipeline(
        request: str,
        for_trunk: str,
        for_train: str,
        for_evaluate: str,
        for_controls: str,
        with_controls: bool,
        token: str,
        count: int,
        indices: list[int],
        ingest: Input[Dataset],
        rank: Input[Artifact],
        plan: Input[Artifact],
        reference: Input[Dataset],
    ) -> None:
        known = dict(locals())
        known["trunk"] = cluster.task("trunk", known).outputs["out"]

        def stage(index: int, previous: Any = None, earlier: Any = None) -> tuple[Any, Any]:
            """One stage's model, and the stages so far."""
            model = cluster.task("train", known, index=index, previous=previous).outputs["out"]
            scored = cluster.task(
                "evaluate", known | {"train": model}, index=index, earlier=earlier
            )
            return model, scored.outputs["out"]

        def choose(scored: Artifact) -> None:
            inputs = known | {"evaluate": scored}
            with dsl.If(with_controls == True, name="with-controls"):  # noqa: E712
                arms = cluster.task("controls", inputs).outputs["out"]
                cluster.on_cpu(call(steps.select, inputs | {"controls": arms}), cached=False)
            with dsl.Else(name="without-controls"):
                cluster.on_cpu(call(steps.select, inputs), cached=False)

        def chain(index: int, *before: Artifact) -> None:
            """Each stage holds the later ones, so one beyond the plan never gets a pod."""
            model, scored = stage(index, *before)
            with dsl.If(count == index + 1, name="choose"):
                choose(scored)
            if index + 1 < cluster.stages:
                with dsl.Else(name=f"stage-{index + 2}"):
                    chain(index + 1, model, scored)

        if algorithm == "branch":
            chain(0)
        else:
            with dsl.ParallelFor(indices, parallelism=cluster.parallel, name="sweep") as index:
                _, scored = stage(index)
            gathered = cluster.light(steps.gather(each=dsl.Collected(scored)), cached=True)
            choose(gathered.outputs["out"])

    return pipeline
