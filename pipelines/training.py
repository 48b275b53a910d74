"""The inner pipelines: from a plan to the chosen model.

Two rules of Kubeflow shape them. No task can follow one that a condition may skip, or read its
outputs, unless it is under that condition too. And an exit task reads only pipeline inputs.
"""

from kfp import dsl
from kfp.dsl import Artifact, Dataset, Input
from kfp.dsl.base_component import BaseComponent

from components import stages, tracking
from pipelines.cluster import Cluster


def training(cluster: Cluster, algorithm: str, register: bool) -> BaseComponent:
    """All tasks that log to MLflow, under the exit task that ends a failed run."""
    curriculum = _curriculum(cluster, algorithm)

    @dsl.pipeline(name="training")
    def pipeline(
        request: str,
        count: int,
        indices: list[int],
        controls: bool,
        images: Input[Dataset],
        ranking: Input[Artifact],
        sizes: Input[Artifact],
        model: str = "",
        margin: float = 0.0,
    ) -> None:
        planned = {"request": request, "images": images, "ranking": ranking, "sizes": sizes}
        with dsl.ExitHandler(cluster.light(tracking.finish(request=request), cached=False)):
            started = cluster.light(tracking.start(**planned), cached=False)
            # Training waits for this, so missing weights of the metric cost no training.
            scored = cluster.on_gpu(stages.reference(request=request, images=images))
            real = scored.after(started).outputs["real"]
            done = curriculum(**planned, real=real, count=count, indices=indices, controls=controls)
            if register:
                judged = tracking.register(
                    request=request, model=model, margin=margin, images=images, real=real
                )
                cluster.on_gpu(judged, cached=False).after(done)

    return pipeline


def _curriculum(cluster: Cluster, algorithm: str) -> BaseComponent:
    @dsl.pipeline(name="stages")
    def pipeline(
        request: str,
        count: int,
        indices: list[int],
        controls: bool,
        images: Input[Dataset],
        ranking: Input[Artifact],
        sizes: Input[Artifact],
        real: Input[Dataset],
    ) -> None:
        planned = {"request": request, "images": images, "ranking": ranking, "sizes": sizes}

        def stage(
            index: int, previous: Artifact | None = None, earlier: Artifact | None = None
        ) -> tuple[Artifact, Artifact]:
            """One stage's model, and the stages so far."""
            trained = stages.train(**planned, index=index, **_given(previous=previous))
            model = cluster.on_gpu(trained).outputs["model"]
            evaluated = stages.evaluate(
                **planned, index=index, real=real, model=model, **_given(earlier=earlier)
            )
            return model, cluster.on_gpu(evaluated).outputs["stages"]

        def choose(scored: Artifact) -> None:
            inputs = {**planned, "real": real, "stages": scored}
            with dsl.If(controls == True, name="with-controls"):  # noqa: E712
                arms = cluster.on_gpu(stages.controls(**inputs)).outputs["arms"]
                cluster.on_cpu(stages.select(**inputs, arms=arms), cached=False)
            with dsl.Else(name="without-controls"):
                cluster.on_cpu(stages.select(**inputs), cached=False)

        def chain(index: int, *before: Artifact) -> None:
            """Each stage holds the later ones, so one beyond the plan never gets a pod."""
            model, scored = stage(index, *before)
            with dsl.If(count == index + 1, name="choose"):
                choose(scored)
            if index + 1 < cluster.stages:
                with dsl.Else(name=f"stage-{index + 2}"):
                    chain(index + 1, model, scored)

        if algorithm == "active_set":
            chain(0)
        else:
            with dsl.ParallelFor(indices, parallelism=cluster.parallel, name="sweep") as index:
                _, scored = stage(index)
            gathered = cluster.light(stages.gather(each=dsl.Collected(scored)), cached=True)
            choose(gathered.outputs["stages"])

    return pipeline


def _given(**artifacts: Artifact | None) -> dict[str, Artifact]:
    """An optional artifact must be left out, and cannot be passed as None."""
    return {name: artifact for name, artifact in artifacts.items() if artifact is not None}
