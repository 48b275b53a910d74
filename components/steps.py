"""The tasks of the table. An input is named after the task that it comes from."""

from typing import NamedTuple

from kfp.dsl import HTML, Artifact, Dataset, Input, Metrics, Model, Output

from components.base import component


@component
def ingest(request: str, out: Output[Dataset], metrics: Output[Metrics]) -> None:
    """Decode and pack the images."""
    from cluster_curriculum.drivers.kubeflow import pod

    pod.show(pod.run("ingest", request, [], out).metrics, metrics)


@component
def embed(request: str, ingest: Input[Dataset], out: Output[Dataset]) -> None:
    """Extract the features that rank the images."""
    from cluster_curriculum.drivers.kubeflow import pod

    pod.run("embed", request, [ingest], out)


@component
def rank(
    request: str,
    ingest: Input[Dataset],
    embed: Input[Dataset],
    out: Output[Artifact],
    metrics: Output[Metrics],
) -> None:
    """Order the images by centrality, steered by any marks."""
    from cluster_curriculum.drivers.kubeflow import pod

    pod.show(pod.run("rank", request, [ingest, embed], out).metrics, metrics)


@component
def plan(
    request: str, room: int, rank: Input[Artifact], out: Output[Artifact], metrics: Output[Metrics]
) -> NamedTuple(  # type: ignore[valid-type]
    "Planned", [("token", str), ("count", int), ("indices", list[int])]
):
    """Size the stages. A `room` of 0 sets no limit on their number."""
    import secrets

    from cluster_curriculum.drivers.kubeflow import pod

    planned = pod.run("plan", request, [rank], out, int(room))
    pod.show(planned.metrics, metrics)
    return secrets.token_hex(8), len(planned.sizes), list(range(len(planned.sizes)))


@component
def reference(request: str, ingest: Input[Dataset], out: Output[Dataset]) -> None:
    """Extract the metric's features of the real images, once for all stages."""
    from cluster_curriculum.drivers.kubeflow import pod

    pod.run("reference", request, [ingest], out)


@component
def trunk(request: str, ingest: Input[Dataset], rank: Input[Artifact], out: Output[Model]) -> None:
    """Train the model that the stages go on from, if they share one."""
    from cluster_curriculum.drivers.kubeflow import pod

    pod.run("trunk", request, [ingest, rank], out)


@component
def train(
    request: str,
    index: int,
    ingest: Input[Dataset],
    rank: Input[Artifact],
    plan: Input[Artifact],
    trunk: Input[Model],
    out: Output[Model],
    metrics: Output[Metrics],
    previous: Input[Model] = None,
) -> None:
    """Train one stage's model. A retry resumes from the last checkpoint in S3."""
    from cluster_curriculum.drivers.kubeflow import pod

    trained = pod.run(f"train-{int(index)}", request, [ingest, rank, plan, trunk, previous], out)
    pod.show(trained.metrics, metrics)


@component
def evaluate(
    request: str,
    index: int,
    ingest: Input[Dataset],
    rank: Input[Artifact],
    reference: Input[Dataset],
    train: Input[Model],
    out: Output[Artifact],
    metrics: Output[Metrics],
    earlier: Input[Artifact] = None,
) -> None:
    """Score one stage, and pass it on with its model and the earlier stages."""
    from cluster_curriculum.drivers.kubeflow import pod

    scored = pod.run(f"evaluate-{int(index)}", request, [ingest, rank, reference, train], out)
    pod.gather([train, earlier], out)
    pod.show(scored.metrics, metrics)


@component
def gather(each: Input[list[Artifact]], out: Output[Artifact]) -> None:
    """Join the stages of a sweep."""
    from cluster_curriculum.drivers.kubeflow import pod

    pod.gather(each, out)


@component
def controls(
    request: str,
    ingest: Input[Dataset],
    rank: Input[Artifact],
    plan: Input[Artifact],
    reference: Input[Dataset],
    trunk: Input[Model],
    evaluate: Input[Artifact],
    out: Output[Artifact],
) -> None:
    """Train and score on all the data, and on a random subset, at the best stage's budget."""
    from cluster_curriculum.drivers.kubeflow import pod

    pod.run("controls", request, [ingest, rank, plan, reference, trunk, evaluate], out)


@component
def select(
    request: str,
    token: str,
    ingest: Input[Dataset],
    rank: Input[Artifact],
    plan: Input[Artifact],
    reference: Input[Dataset],
    evaluate: Input[Artifact],
    best: Output[Model],
    report: Output[HTML],
    metrics: Output[Metrics],
    controls: Input[Artifact] = None,
) -> None:
    """Choose the best stage, write the report, and complete the MLflow run."""
    from cluster_curriculum.drivers.kubeflow import pod

    inputs = [ingest, rank, plan, reference, evaluate, controls]
    pod.show(pod.select(request, token, inputs, best, report).metrics, metrics)
