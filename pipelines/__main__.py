"""`python -m pipelines`."""

import re
import shlex
from pathlib import Path
from typing import Annotated

import typer

from cluster_curriculum.cli import Avoid, Overrides, Preset, Trainer, Want
from cluster_curriculum.errors import UserError
from cluster_curriculum.exits import plain_errors
from cluster_curriculum.settings.reading import said
from cluster_curriculum.warm import spare_the_collector
from pipelines import laptop, launch
from pipelines.cluster import GPU, WORKING, Cluster

COMPILED = Path(__file__).parent / "compiled"
AMOUNT = "[TASK=]AMOUNT"
QUANTITIES = {"cores": r"\d+(m|\.\d+)?", "memory": r"\d+[MGT]i?", "disk": r"\d+[MGT]i?"}

app = typer.Typer(
    help="Compile the Kubeflow pipelines, and run them.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

Yaml = Annotated[Path, typer.Argument(metavar="YAML", help="A compiled pipeline.")]
Host = Annotated[str, typer.Option(metavar="URL", help="Kubeflow Pipelines' address.")]
Namespace = Annotated[str, typer.Option(help="Your own, on a multi-user Kubeflow.")]
Images = Annotated[
    str | None, typer.Option(help="A DVC or s3:// address, or for `local` a path.  [default: demo]")
]
Marks = Annotated[str | None, typer.Option(metavar="URI", help="Keep and drop marks.")]
Cache = Annotated[str | None, typer.Option(metavar="URI", help="For images, features and models.")]
Shards = Annotated[int | None, typer.Option(help="Pods that share the decoding.  [default: 1]")]
Model = Annotated[str | None, typer.Option(metavar="NAME", help="Retraining: the model's name.")]
Margin = Annotated[float | None, typer.Option(help="Retraining: the share to be better by.")]


@app.command("compile")
def compile_pipelines(
    out: Annotated[Path, typer.Option(metavar="DIR", help="For the YAML files.")] = COMPILED,
    image: Annotated[str, typer.Option(help="The image that all pods run.")] = Cluster.image,
    gpu: Annotated[str, typer.Option(help="The GPU's resource name.")] = GPU,
    gpu_node: Annotated[
        list[str] | None, typer.Option(metavar="LABEL=VALUE", help="Picks the type of GPU.")
    ] = None,
    cpu: Annotated[bool, typer.Option("--cpu", help="Request no GPU.")] = False,
    gpus: Annotated[int, typer.Option(min=1, help="How many share a training.")] = Cluster.gpus,
    cores: Annotated[list[str] | None, typer.Option(metavar=AMOUNT, help="[default: 1]")] = None,
    memory: Annotated[list[str] | None, typer.Option(metavar=AMOUNT, help="[default: 4Gi]")] = None,
    disk: Annotated[
        list[str] | None, typer.Option(metavar=AMOUNT, help="A volume in place of the node's disk.")
    ] = None,
    parallel: Annotated[
        int, typer.Option(min=1, help="Shards, or a sweep's stages, at once.")
    ] = Cluster.parallel,
    stages: Annotated[int, typer.Option(min=1, max=30, help="The most.")] = Cluster.stages,
    retries: Annotated[int, typer.Option(min=0, help="For each task.")] = Cluster.retries,
    pull_secret: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="To pull the image with.")
    ] = None,
    weights_claim: Annotated[
        str | None, typer.Option(metavar="PVC", help="A volume of weights to mount.")
    ] = None,
) -> None:
    """Write sweep.yaml, active-set.yaml and retrain.yaml."""
    from pipelines.definitions import compile_all

    if any("=" not in label for label in gpu_node or ()):
        raise UserError("--gpu-node takes LABEL=VALUE, such as nvidia.com/gpu.product=NVIDIA-L4.")
    nodes = dict(label.split("=", 1) for label in gpu_node or ())
    sizes = _amounts("cores", cores), _amounts("memory", memory), _amounts("disk", disk)
    limits = parallel, stages, retries
    cluster = Cluster(
        image, None if cpu else gpu, nodes, gpus, *sizes, *limits, weights_claim, pull_secret or ()
    )
    print(*compile_all(cluster, out), sep="\n")


@app.command()
def upload(
    paths: Annotated[list[Path], typer.Argument(metavar="YAML...")],
    host: Host,
    namespace: Namespace = "kubeflow",
) -> None:
    """Add pipelines to the UI, or new versions of them."""
    with launch.connected(host, namespace) as client:
        for path in paths:
            launch.upload(client, path)


@app.command()
def submit(
    path: Yaml,
    host: Host,
    images: Images = None,
    want: Want = None,
    avoid: Avoid = None,
    preset: Preset = None,
    overrides: Overrides = None,
    trainer: Trainer = None,
    marks: Marks = None,
    cache: Cache = None,
    shards: Shards = None,
    model: Model = None,
    margin: Margin = None,
    namespace: Namespace = "kubeflow",
) -> None:
    """Start one run."""
    form = _form(
        images, want, avoid, preset, overrides, trainer, marks, cache, shards, model, margin
    )
    with launch.connected(host, namespace) as client:
        print(f"Run: {launch.submit(client, path, form)}")


@app.command()
def schedule(
    path: Yaml,
    host: Host,
    cron: Annotated[str, typer.Option(help="Six fields, seconds first.")] = "0 0 2 * * *",
    images: Images = None,
    want: Want = None,
    avoid: Avoid = None,
    preset: Preset = None,
    overrides: Overrides = None,
    trainer: Trainer = None,
    marks: Marks = None,
    cache: Cache = None,
    shards: Shards = None,
    model: Model = None,
    margin: Margin = None,
    namespace: Namespace = "kubeflow",
) -> None:
    """Create a recurring run."""
    form = _form(
        images, want, avoid, preset, overrides, trainer, marks, cache, shards, model, margin
    )
    with launch.connected(host, namespace) as client:
        print(f"Recurring run: {launch.schedule(client, path, form, cron)}")


@app.command()
def local(
    path: Yaml,
    out: Annotated[Path, typer.Option(metavar="DIR", help="For artifacts.")] = Path("runs/kfp"),
    images: Images = None,
    want: Want = None,
    avoid: Avoid = None,
    preset: Preset = None,
    overrides: Overrides = None,
    trainer: Trainer = None,
    marks: Marks = None,
    cache: Cache = None,
    shards: Shards = None,
    model: Model = None,
    margin: Margin = None,
) -> None:
    """Run a pipeline on this machine, with no cluster."""
    laptop.run(
        path,
        _form(images, want, avoid, preset, overrides, trainer, marks, cache, shards, model, margin),
        out,
    )


def _amounts(option: str, given: list[str] | None) -> dict[str, str]:
    amounts = {task: amount for task, _, amount in (text.rpartition("=") for text in given or ())}
    for task, amount in amounts.items():
        if task not in ("", *WORKING) or not re.fullmatch(QUANTITIES[option], amount):
            raise UserError(
                f"--{option} takes {AMOUNT}, such as {'8' if option == 'cores' else '32Gi'}. "
                f"The tasks are {', '.join(WORKING)}."
            )
    return amounts


def _form(
    images: str | None,
    want: str | None,
    avoid: str | None,
    preset: str | None,
    overrides: list[str] | None,
    trainer: str | None,
    marks: str | None,
    cache: str | None,
    shards: int | None,
    model: str | None,
    margin: float | None,
) -> launch.Fields:
    form = {
        "images": images,
        "want": want,
        "avoid": avoid,
        "preset": preset,
        "settings": shlex.join([*(overrides or ()), *said(trainer=trainer)]) or None,
        "marks": marks,
        "cache": cache,
        "shards": shards,
        "model": model,
        "margin": margin,
    }
    return {name: value for name, value in form.items() if value is not None}


if __name__ == "__main__":
    spare_the_collector()
    with plain_errors():
        app(prog_name="python -m pipelines")
