"""Training, scoring and choosing."""

from kfp.dsl import HTML, Artifact, Dataset, Input, Metrics, Model, Output

from components.base import component


@component
def reference(request: str, images: Input[Dataset], real: Output[Dataset]) -> None:
    """Extract the metric's features of the real images, once for all stages."""
    from cluster_curriculum.steps import pod

    pod.reference(request, [images], real)


@component
def train(
    request: str,
    index: int,
    images: Input[Dataset],
    ranking: Input[Artifact],
    sizes: Input[Artifact],
    model: Output[Model],
    metrics: Output[Metrics],
    previous: Input[Model] = None,
) -> None:
    """Train one stage's ProGAN. A retry resumes from the last checkpoint in S3."""
    from cluster_curriculum.steps import pod

    inputs = [images, ranking, sizes, *([previous] if previous else [])]
    pod.show(pod.step(f"train-{int(index)}", request, inputs, model).metrics, metrics)


@component
def evaluate(
    request: str,
    index: int,
    images: Input[Dataset],
    ranking: Input[Artifact],
    sizes: Input[Artifact],
    real: Input[Dataset],
    model: Input[Model],
    stages: Output[Artifact],
    metrics: Output[Metrics],
    earlier: Input[Artifact] = None,
) -> None:
    """Score one stage, and add it to the earlier ones."""
    from cluster_curriculum.steps import pod

    inputs, carried = [images, ranking, sizes, real], [model, *([earlier] if earlier else [])]
    pod.show(pod.evaluate(request, int(index), inputs, carried, stages).metrics, metrics)


@component
def gather(each: Input[list[Artifact]], stages: Output[Artifact]) -> None:
    """Join the stages of a sweep."""
    from cluster_curriculum.steps import pod

    pod.gather(each, stages)


@component
def controls(
    request: str,
    images: Input[Dataset],
    ranking: Input[Artifact],
    sizes: Input[Artifact],
    real: Input[Dataset],
    stages: Input[Artifact],
    arms: Output[Artifact],
) -> None:
    """Train and score on all the data, and on a random subset, at the best stage's budget."""
    from cluster_curriculum.steps import pod

    pod.step("controls", request, [images, ranking, sizes, real, stages], arms)


@component
def select(
    request: str,
    images: Input[Dataset],
    ranking: Input[Artifact],
    sizes: Input[Artifact],
    real: Input[Dataset],
    stages: Input[Artifact],
    best: Output[Model],
    report: Output[HTML],
    metrics: Output[Metrics],
    arms: Input[Artifact] = None,
) -> None:
    """Choose the best stage, write the report, and complete the MLflow run."""
    from cluster_curriculum.steps import pod

    inputs = [images, ranking, sizes, real, stages, *([arms] if arms else [])]
    pod.show(pod.select(request, inputs, best, report).metrics, metrics)
