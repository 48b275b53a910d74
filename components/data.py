"""From the run form to packed images."""

from typing import NamedTuple

from kfp.dsl import Dataset, Metrics, Output

from components.base import component


@component
def resolve(
    images: str, preset: str, settings: str, marks: str, cache: str, algorithm: str, device: str
) -> NamedTuple("Resolved", [("request", str), ("for_features", str)]):  # type: ignore[valid-type]
    """Check the settings, and pin the data to its newest version."""
    from cluster_curriculum.exits import plain_errors
    from cluster_curriculum.steps import request

    with plain_errors():
        found = request.resolve(images, preset, settings, marks, cache, algorithm, device)
    return found.text, found.for_features.text


@component
def ingest(request: str, images: Output[Dataset], metrics: Output[Metrics]) -> None:
    """Decode and pack the images."""
    from cluster_curriculum.steps import pod

    pod.show(pod.ingest(request, images).metrics, metrics)
