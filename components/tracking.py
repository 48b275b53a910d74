"""The MLflow run and the model registry."""

from kfp.dsl import Artifact, Dataset, Input, Metrics, Output, PipelineTaskFinalStatus

from components.base import component


@component
def start(
    request: str, images: Input[Dataset], ranking: Input[Artifact], sizes: Input[Artifact]
) -> str:
    """Open the MLflow run that all pods log into, and give its id."""
    from cluster_curriculum.steps import pod

    return pod.start(request, [images, ranking, sizes])


@component
def finish(request: str, status: PipelineTaskFinalStatus) -> None:
    """Mark the MLflow run FAILED if the pipeline failed."""
    from cluster_curriculum.steps import pod

    pod.finish(request, failed=status.state == "FAILED")


@component
def due(request: str, model: str, margin: float) -> bool:
    """Whether these data and settings are still to be judged."""
    from cluster_curriculum.exits import plain_errors
    from cluster_curriculum.steps import retrain
    from cluster_curriculum.steps.request import Request

    with plain_errors():
        return retrain.is_due(Request.parse(request), model, margin)


@component
def register(
    request: str,
    model: str,
    margin: float,
    images: Input[Dataset],
    real: Input[Dataset],
    metrics: Output[Metrics],
) -> None:
    """Register the model, and make it champion if it beats the present one."""
    from cluster_curriculum.steps import pod, retrain
    from cluster_curriculum.steps.request import Request

    with pod.opened(request, [images, real]) as job:
        pod.show(retrain.challenge(job, Request.parse(request).inputs, model, margin), metrics)
