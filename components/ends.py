"""The first task and the last. Both take the run form."""

from typing import NamedTuple

from kfp.dsl import HTML, Markdown, Metrics, Output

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
    shards: int,
    algorithm: str,
    device: str,
    gpus: int,
    contest: bool,
    model: str = "",
    margin: float = 0.0,
) -> NamedTuple(  # type: ignore[valid-type]
    "Requests",
    [
        ("due", bool),
        ("request", str),
        ("for_decode", str),
        ("for_embed", str),
        ("for_rank", str),
        ("for_trunk", str),
        ("for_train", str),
        ("for_evaluate", str),
        ("for_controls", str),
        ("each_shard", list[int]),
        ("with_controls", list[int]),
    ],
):
    """Check the form, pin the data, weights and code, and open the MLflow run."""
    from cluster_curriculum.drivers.kubeflow import ends
    from cluster_curriculum.drivers.kubeflow.request import PODS, Form
    from cluster_curriculum.exits import plain_errors

    name = model if contest else None
    form = Form(images, preset, settings, cache, want, avoid, marks, int(shards), name, margin)
    with plain_errors():
        found = ends.begin(form, algorithm, device, int(gpus))
    if not found:
        return False, "", *[""] * len(PODS), [], []
    each_shard = list(range(form.shards)) if form.shards > 1 else []
    parts = (found.part(pod).text for pod in PODS)
    return True, found.text, *parts, each_shard, [0] * found.config.controls.enabled


@component
def report(
    images: str,
    preset: str,
    settings: str,
    cache: str,
    verdict: Output[Markdown],
    report: Output[HTML],
    metrics: Output[Metrics],
) -> None:
    """Show the verdict and the report. If the run failed, so does this, and Retry repeats it."""
    from pathlib import Path

    from cluster_curriculum.drivers.kubeflow import ends, pod
    from cluster_curriculum.drivers.kubeflow.request import Form
    from cluster_curriculum.exits import plain_errors

    with plain_errors():
        found = ends.outcome(form := Form(images, preset, settings, cache))
        print(*found.lines, sep="\n")
        if found.error is not None:
            ends.record_failure(form, found.error)
            raise SystemExit(1)
        Path(verdict.path).write_text(found.markdown, "utf-8")
        Path(report.path).write_bytes(found.page)
        pod.show(found.numbers, metrics)
