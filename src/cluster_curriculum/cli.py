"""The `curriculum` command. Each command imports what it needs, so that --help answers at once."""

import json
import logging
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cluster_curriculum import warm
from cluster_curriculum.exits import plain_errors
from cluster_curriculum.settings.presets import PRESETS

if TYPE_CHECKING:
    from cluster_curriculum.drivers.job import Job
    from cluster_curriculum.settings.schema import Config

app = typer.Typer(
    help="Rank noisy images by centrality, train ProGAN on growing subsets, and keep the best.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

KINDS = "A folder, archive, Parquet, LMDB or .npy file, s3:// prefix or DVC-versioned path."
ONE_SETTING = "Such as gan.kimg=2000; repeatable. `curriculum params` lists the keys."
Images = Annotated[str, typer.Argument(metavar="IMAGES", help=KINDS)]
Folder = Annotated[Path, typer.Argument(metavar="DIR", help="A run folder.")]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The run folder.")]
Target = Annotated[Path, typer.Option(metavar="FOLDER", help="Where to write the images.")]
Preset = Annotated[
    str | None, typer.Option(metavar="NAME", help=f"{', '.join(PRESETS)}.  [default: standard]")
]
Params = Annotated[Path | None, typer.Option(metavar="FILE", help="Settings over the preset's.")]
Overrides = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help=ONE_SETTING)
]
Want = Annotated[
    str | None,
    typer.Option(metavar="TEXT", help='Words such as "a cat", main (the largest subject), or all.'),
]
Avoid = Annotated[str | None, typer.Option(metavar="TEXT", help='Words such as "cartoons".')]
Trainer = Annotated[
    str | None, typer.Option(metavar="MODULE:NAME", help="Your own generator, in place of ProGAN.")
]
Marks = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Keep and drop marks.  [default: DIR/marks.csv, if any]"),
]


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"cluster-curriculum {version('cluster-curriculum')}")
        raise typer.Exit


@app.callback()
def options(
    _: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    pass


@app.command()
def demo(
    out: Out = Path("runs/demo"),
    want: Want = None,
    avoid: Avoid = None,
    overrides: Overrides = None,
) -> None:
    """Run the whole job on a built-in noisy sample, on a CPU."""
    from cluster_curriculum.data.demo import SAMPLE, SPEC, is_spec

    run(SPEC if is_spec(SPEC) else str(SAMPLE), out, want, avoid, "demo", None, overrides)


@app.command()
def run(
    images: Images,
    out: Out,
    want: Want = None,
    avoid: Avoid = None,
    preset: Preset = None,
    params: Params = None,
    overrides: Overrides = None,
    marks: Marks = None,
    trainer: Trainer = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Check and estimate, and write nothing.")
    ] = False,
) -> None:
    """Find the best model and subset. Run it again to resume."""
    from cluster_curriculum.drivers import local
    from cluster_curriculum.settings.reading import flat

    config = _config(preset, params, overrides, want=want, avoid=avoid, trainer=trainer)
    if dry_run:
        for key, value in flat(config.recipe).items():
            print(f"{key} = {json.dumps(value)}")
        print(*local.check(images, out, config, marks), sep="\n", file=sys.stderr)
        return
    _conclude(local.run(images, out, config, marks))


@app.command("continue")
def train_on(
    folder: Folder,
    kimg: Annotated[float, typer.Option(min=0.001, metavar="N", help="Thousands of images more.")],
    overrides: Overrides = None,
    trainer: Trainer = None,
) -> None:
    """Train a finished run's chosen model on, and make that its result."""
    from cluster_curriculum.drivers.further import train_on
    from cluster_curriculum.settings.reading import said

    job, before = train_on(folder, kimg, [*(overrides or ()), *said(trainer=trainer)])
    _conclude(job)
    earlier = before.summary.stage(None).common_score
    print(f"Before:  {earlier:.4g}. That model is kept in {before.folder}")


def _conclude(job: "Job") -> None:
    from cluster_curriculum.report.verdict import verdict

    report = job.get("report")
    print("", *verdict(report.summary), "", sep="\n")
    print(f"Report:  {(job.folder.root / 'report.html').resolve().as_uri()}")
    print(f"Model:   {report.glob('generator.*')[0]}")
    if job.config.tracking.enabled:
        print("MLflow:  " + "\n         ".join(job.tracker.how_to_view()))


@app.command()
def ingest(
    images: Images,
    out: Out,
    preset: Preset = None,
    params: Params = None,
    overrides: Overrides = None,
) -> None:
    """Read and pack the images, and stop."""
    from cluster_curriculum.drivers import local

    local.ingest(images, out, _config(preset, params, overrides))
    print(f"Manifest: {out / 'manifest.csv'}")


@app.command()
def rank(
    images: Images,
    out: Out,
    want: Want = None,
    avoid: Avoid = None,
    preset: Preset = None,
    params: Params = None,
    overrides: Overrides = None,
    marks: Marks = None,
) -> None:
    """Find the subjects, rank the images, say which are kept, and stop."""
    from cluster_curriculum.drivers import local

    local.rank(images, out, _config(preset, params, overrides, want=want, avoid=avoid), marks)
    print(f"Ranking: {out / 'ranking.csv'}")
    print(f"Report:  {(out / 'report.html').resolve().as_uri()}")


@app.command()
def review(
    folder: Folder,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default a free one.")
    ] = None,
) -> None:
    """See what is kept, and correct it, in a browser."""
    from cluster_curriculum.commands.review import views_of
    from cluster_curriculum.review.server import serve

    serve(views_of(folder), port)


@app.command()
def sample(
    model: Annotated[str, typer.Argument(metavar="DIR_OR_MODEL_URI")],
    out: Target,
    count: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="How many images.  [default: 64, or 8 in a walk]"),
    ] = None,
    size: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="The stage of N images, not the best.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**31, help="Picks the latents.")] = 0,
    subject: Annotated[
        str | None, typer.Option(metavar="NAME", help="Draw only this subject.")
    ] = None,
    truncation: Annotated[
        float, typer.Option(min=0, max=1, help="Under 1: more typical images, and less variety.")
    ] = 1,
    grid: Annotated[bool, typer.Option("--grid", help="One picture of them all.")] = False,
    walk: Annotated[bool, typer.Option("--walk", help="An animation through them.")] = False,
    onnx: Annotated[bool, typer.Option("--onnx", help="The model itself, as ONNX.")] = False,
    trainer: Trainer = None,
) -> None:
    """Draw images from a run's best model, a model's file, or models:/NAME@ALIAS."""
    from cluster_curriculum.commands.sample import Sampling, opened, steered
    from cluster_curriculum.models import Kind

    kind = Kind(_config(None, None, None, trainer=trainer).trainer)
    with opened(model, size, kind, "cpu" if onnx else "auto") as found:
        sampling = Sampling(steered(found, subject, truncation), out, seed)
        if grid:
            print(f"Wrote {sampling.grid(count)}.")
        if walk:
            print(f"Wrote {sampling.walk(count)}.")
        if onnx:
            print(f"Wrote {sampling.onnx()}.")
        if not (grid or walk or onnx):
            print(f"Wrote {sampling.pictures(count):,} images to {out}.")


@app.command()
def export(
    folder: Folder,
    out: Target,
    kind: Annotated[
        str, typer.Option("--format", help="folder, webdataset, parquet, stylegan or list.")
    ] = "folder",
    size: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="The first N of the ranking.")
    ] = None,
    images: Annotated[
        str | None, typer.Option(metavar="IMAGES", help="Where the images are, if they have moved.")
    ] = None,
    resolution: Annotated[
        int | None,
        typer.Option(min=4, max=4096, help="Of StyleGAN's squares.  [default: the run's]"),
    ] = None,
) -> None:
    """Write the chosen images with their captions and classes, to train any other model on."""
    from cluster_curriculum.commands.export import export

    print(f"Exported {export(folder, out, size, images, kind, resolution):,} images to {out}.")


@app.command()
def score(
    real: Annotated[str, typer.Argument(metavar="A", help=f"The real images. {KINDS}")],
    fake: Annotated[str, typer.Argument(metavar="B", help="The images to hold against them.")],
    preset: Preset = None,
    params: Params = None,
    overrides: Overrides = None,
) -> None:
    """Print the metrics between two image sets, as JSON."""
    from cluster_curriculum.commands.score import score

    print(json.dumps(score(real, fake, _config(preset, params, overrides)), indent=2))


@app.command()
def publish(
    images: Annotated[Path, typer.Argument(metavar="IMAGES", help="A folder, archive or array.")],
    target: Annotated[str, typer.Argument(metavar="dvc+s3://BUCKET/STORE#NAME")],
) -> None:
    """Push a new version of a data set with DVC, and print its address."""
    from cluster_curriculum.data.versions import publish

    print(publish(images, target))


@app.command("params")
def print_params(preset: Preset = None, params: Params = None, overrides: Overrides = None) -> None:
    """Print every setting, as a params file."""
    from cluster_curriculum.settings.reading import load_config, to_yaml

    print(to_yaml(load_config(preset, params, overrides or ())))


@app.command()
def weights(preset: Preset = None, params: Params = None, overrides: Overrides = None) -> None:
    """Download the weights that these settings need, for use offline."""
    from cluster_curriculum.commands.preflight import load_weights

    load_weights(_config(preset, params, overrides))
    print("The weights are in place.")


@app.command()
def dvc(
    stages: Annotated[int, typer.Option(min=1, max=100, help="Room for so many.")] = 10,
) -> None:
    """Print dvc.yaml."""
    from cluster_curriculum.drivers.dvc import pipeline

    print(pipeline(stages), end="")


@app.command()
def step(
    name: Annotated[str, typer.Argument(help="Such as ingest, embed or train-3.")],
    out: Out,
    params: Params = None,
    marks: Marks = None,
    max_stages: Annotated[int | None, typer.Option(help="How many stages can be run.")] = None,
) -> None:
    """Run a single step, as dvc.yaml does."""
    from cluster_curriculum.drivers.dvc import run_stage

    run_stage(name, out, _config(None, params, None), marks, max_stages)


def _config(
    preset: str | None,
    params: Path | None,
    overrides: list[str] | None,
    **options: str | None,
) -> "Config":
    from cluster_curriculum.settings.reading import load_config, said

    return load_config(preset, params, [*(overrides or ()), *said(**options)], images=False)


class _Console(logging.Handler):
    """Prints log lines above the progress bar."""

    def emit(self, record: logging.LogRecord) -> None:
        from cluster_curriculum.progress import console

        warning = "Warning: " if record.levelno >= logging.WARNING else ""
        console.print(f"{warning}{record.getMessage()}")


def main() -> None:
    warm.hand_over("cluster_curriculum")
    logger = logging.getLogger("cluster_curriculum")
    logger.addHandler(_Console())
    logger.setLevel(logging.INFO)
    logger.propagate = False
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with plain_errors():
            app()
    except SystemExit as stop:
        if stop.code == 128 + signal.SIGINT:
            print("Stopped. The same command resumes.", file=sys.stderr)
        raise
