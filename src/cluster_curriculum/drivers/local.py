"""The steps in order, in one process: what the command line and the Python interface run."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cluster_curriculum.commands.results import Results
from cluster_curriculum.curriculum.search import bracket
from cluster_curriculum.curriculum.stages import require_enough
from cluster_curriculum.data import demo
from cluster_curriculum.data.inputs import OWN_MARKS, PUBLISHED
from cluster_curriculum.drivers.job import Job
from cluster_curriculum.drivers.left import Forecast
from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance.marks import Marked, read_marks
from cluster_curriculum.report.table import lines
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps import table
from cluster_curriculum.steps.outputs import (
    Ingested,
    Ranking,
)
from cluster_curriculum.steps.select import rule
from cluster_curriculum.store.folder import RunFolder

log = logging.getLogger(__name__)


def run(images: str, out: Path, config: Config, marks: Path | None = None) -> Job:
    """The main job. It resumes whatever the folder holds of it."""
    with _started(images, out, config, marks) as job:
        ranking = job.folder.latest("rank", Ranking)
        if not job.marks and ranking and ranking.marked != Marked():
            raise UserError(
                f"{out} was ranked with marks. Give --marks again, or run `curriculum rank` "
                "without it to clear them."
            )
        if (start := config.gan.start_from) and Path(start).expanduser().resolve() == out.resolve():
            raise UserError("gan.start_from is this run's own folder. Use `curriculum continue`.")
        Forecast.attach(job)
        require_enough(_ingest(job).count)
        _rank(job)
        plan = job.get("plan")
        log.info("Stages: %s images.", ", ".join(f"{size:,}" for size in plan.sizes))
        job.run("reference")
        with job.tracker.watching():

            def stage(index: int) -> float:
                return rule(job.config, plan.main_size).merit(job.get("evaluate", index).scores)

            if config.curriculum.algorithm == "search":
                job.stages = bracket(plan.sizes, plan.critical_size, stage)
            job.get("select")
        job.run("report")
    return job


def ingest(images: str, out: Path, config: Config) -> Ingested:
    with _started(images, out, config, None) as job:
        return _ingest(job)


def rank(images: str, out: Path, config: Config, marks: Path | None = None) -> Job:
    """Stop after percolation. A finished run's report stays if its ranking still holds."""
    with _started(images, out, config, marks) as job:
        _ingest(job)
        _rank(job)
        if not Results(job.folder).report():
            job.run("overview")
    return job


def check(images: str, out: Path, config: Config, marks: Path | None = None) -> list[str]:
    """All that can be known before the work starts, and what it will take. It writes nothing."""
    from cluster_curriculum.commands.estimate import estimate

    job = _job(images, out, config, marks)
    with job.open(images) as source:
        job.listed = source.count
        Forecast(job).before_work()
        return list(estimate(source, job.config))


def _job(images: str, out: Path, config: Config, marks: Path | None) -> Job:
    """The marks are the given file, or else the folder's own."""
    if (
        out.exists()
        and Path(images).expanduser().resolve() == out.resolve()
        and not demo.is_spec(images)
    ):
        raise UserError(f"--out must not be the folder of images itself. Try {out / 'run'}.")
    if marks and marks.resolve() in (out.resolve() / name for name in PUBLISHED):
        raise UserError(f"A run overwrites {marks}. Save the marks under another name.")
    if marks := marks or (out / OWN_MARKS if (out / OWN_MARKS).exists() else None):
        read_marks(marks)
    return Job(
        RunFolder(out), demo.with_its_wish(config.model_copy(update={"images": images})), marks
    )


@contextmanager
def _started(images: str, out: Path, config: Config, marks: Path | None) -> Iterator[Job]:
    job = _job(images, out, config, marks)
    with job.folder.claimed():
        earlier = Results(job.folder).report()
        try:
            yield job
        finally:
            (now := Results(job.folder)).publish()
            if earlier and earlier.name != getattr(now.report(), "name", None):
                log.info("The earlier result and its model are kept in %s.", earlier.folder)
        for name, step in table.STEPS.items() if "rank" in job.outputs else ():
            if step.bulky:
                job.folder.prune(table.slot(name))


def _ingest(job: Job) -> Ingested:
    data: Ingested = job.get("ingest")
    Results(job.folder).publish()
    counts = (f"{count:,}" for count in (data.count, data.duplicates, data.skipped))
    log.info("Images: %s. Duplicates: %s. Files skipped: %s.", *counts)
    if data.captions or data.classes:
        log.info("With a caption: %s. Classes: %s.", f"{data.captions:,}", f"{data.classes:,}")
    for reason, count in data.reasons.items():
        log.info("Skipped, %s x %s.", f"{count:,}", reason)
    return data


def _rank(job: Job) -> None:
    ranking: Ranking = job.run("rank")
    if job.config.want:
        log.info("Wanted: %s.", job.config.want)
    for line in lines(ranking.subjects, ranking.reasons):
        log.info("%s", line)
    Results(job.folder).publish()
