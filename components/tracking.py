"""The MLflow run and the model registry."""

from kfp.dsl import Artifact, Dataset, Input, Metrics, Output, PipelineTaskFinalStatus

from components.base import component


@component
def start(
    request: str, token: str, ingest: Input[Dataset], rank: Input[Artifact], plan: Input[Artifact]
) -> str:
    """Open the MLflow run that all pods log into, and give its id."""
    from cluster_curriculum.drivers.kubeflow import pod

    return pod.start(request, token, [ingest, rank, plan])


@component
def finish(request: str, token: str, status: PipelineTaskFinalStatus) -> None:
    """Mark the MLflow run FAILED if the pipeline failed."""
    from cluster_curriculum.drivers.kubeflow import pod

    pod.finish(request, token, failed=status.state == "FAILED")


@component
def due(request: str, model: str, margin: float) -> bool:
    """Whether these data and settings are still to be judged."""
    from cluster_curriculum.drivers.kubeflow import retrain
    from cluster_curriculum.drivers.kubeflow.request import Request
    from cluster_curriculum.exits import plain_errors

    with plain_errors():
        return retrain.is_due(Request.parse(request), model, margin)


@component
def register(
    request: str,
    model: str,
    margin: float,
    token: str,
    ingest: Input[Dataset],
    reference: Input[Dataset],
    metrics: Output[Metrics],
) -> None:
    """Register the model, and make it champion if it beats the present one."""
    from cluster_curriculum.drivers.kubeflow import pod, retrain
    from cluster_curriculum.drivers.kubeflow.request import Request

    with pod.opened(request, [ingest, reference], token) as job:
        pod.show(retrain.challenge(job, Request.parse(request).inputs, model, margin), metrics)
