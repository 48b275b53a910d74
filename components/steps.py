"""The working tasks. Their data stays in the user's bucket, and `made` names it."""

from typing import NamedTuple

from kfp.dsl import Metrics, Output

from components.base import component


@component
def decode(request: str, index: int, shards: int) -> str:
    """Decode one shard of the images."""
    from cluster_curriculum.drivers.kubeflow import pod

    return pod.decode(request, int(index), int(shards))


@component
def embed(request: str, made: str) -> None:
    """Extract one shard's features, for the ranking and for the metric."""
    from cluster_curriculum.drivers.kubeflow import pod

    pod.embed(request, made)


@component
def rank(request: str, shards: int, room: int, metrics: Output[Metrics]) -> NamedTuple(  # type: ignore[valid-type]
    "Planned", [("made", str), ("stages", list[int])]
):
    """Join the shards, order the images, and size the stages."""
    from cluster_curriculum.drivers.kubeflow import pod

    made, plan = pod.rank(request, int(shards), int(room))
    pod.show(plan.metrics, metrics)
    return made, list(range(len(plan.sizes)))


@component
def trunk(request: str, made: str) -> str:
    """Train the model that the stages go on from, if they share one."""
    from cluster_curriculum.drivers.kubeflow import pod

    return pod.run("trunk", request, made)[0]


@component
def train(request: str, made: str, index: int, metrics: Output[Metrics]) -> str:
    """Train one stage's model. A retry resumes from the last checkpoint."""
    from cluster_curriculum.drivers.kubeflow import pod

    made, trained = pod.run("train", request, made, int(index))
    pod.show(trained.metrics, metrics)
    return made


@component
def evaluate(request: str, made: str, index: int, metrics: Output[Metrics]) -> None:
    """Score one stage."""
    from cluster_curriculum.drivers.kubeflow import pod

    pod.show(pod.run("evaluate", request, made, int(index))[1].metrics, metrics)


@component
def controls(request: str, made: str, index: int) -> None:
    """Train and score on all the data, and on a random subset, at the best stage's budget."""
    from cluster_curriculum.drivers.kubeflow import pod

    pod.run("controls", request, made)


@component
def select(request: str, made: str, last: bool, metrics: Output[Metrics]) -> None:
    """Choose the best stage, write the report, and complete the MLflow run."""
    from cluster_curriculum.drivers.kubeflow import pod

    pod.show(pod.select(request, made, last).metrics, metrics)


@component
def register(request: str, made: str, model: str, margin: float, metrics: Output[Metrics]) -> None:
    """Register the model, and make it champion if it beats the present one."""
    from cluster_curriculum.drivers.kubeflow import pod, retrain

    pod.show(retrain.register(request, made, model, margin), metrics)
