"""From packed images to the size of each stage."""

from typing import NamedTuple

from kfp.dsl import Artifact, Dataset, Input, Metrics, Output

from components.base import component


@component
def embed(request: str, images: Input[Dataset], features: Output[Dataset]) -> None:
    """Extract the features that rank the images."""
    from cluster_curriculum.steps import pod

    pod.step("embed", request, [images], features)


@component
def rank(
    request: str,
    images: Input[Dataset],
    features: Input[Dataset],
    ranking: Output[Artifact],
    metrics: Output[Metrics],
) -> None:
    """Order the images by centrality, steered by any marks."""
    from cluster_curriculum.steps import pod

    pod.show(pod.rank(request, [images, features], ranking).metrics, metrics)


@component
def plan(
    request: str,
    max_stages: int,
    features: Input[Dataset],
    ranking: Input[Artifact],
    sizes: Output[Artifact],
    metrics: Output[Metrics],
) -> NamedTuple(  # type: ignore[valid-type]
    "Planned", [("request", str), ("count", int), ("indices", list[int]), ("controls", bool)]
):
    """Find the percolation critical point, and size the stages."""
    from cluster_curriculum.steps import pod

    planned, named = pod.plan(request, [features, ranking], sizes, int(max_stages))
    pod.show(planned.metrics, metrics)
    count = len(planned["sizes"])
    return named.text, count, list(range(count)), named.config.controls.enabled
