"""From the run form to what each task is told."""

from typing import NamedTuple

from components.base import component


@component
def resolve(
    images: str,
    want: str,
    avoid: str,
    preset: str,
    settings: str,
    marks: str,
    cache: str,
    algorithm: str,
    device: str,
) -> NamedTuple(  # type: ignore[valid-type]
    "Requests",
    [
        ("request", str),
        ("for_ingest", str),
        ("for_embed", str),
        ("for_rank", str),
        ("for_plan", str),
        ("for_reference", str),
        ("for_trunk", str),
        ("for_train", str),
        ("for_evaluate", str),
        ("for_controls", str),
        ("with_controls", bool),
    ],
):
    """Check the settings, and pin the data, weights and code to their present versions."""
    from cluster_curriculum.drivers.kubeflow import request
    from cluster_curriculum.exits import plain_errors

    with plain_errors():
        found = request.resolve(
            images, preset, settings, marks, cache, algorithm, device, want, avoid
        )
    tasks = "ingest", "embed", "rank", "plan", "reference", "trunk", "train", "evaluate", "controls"
    return found.text, *(found.part(task).text for task in tasks), found.config.controls.enabled
