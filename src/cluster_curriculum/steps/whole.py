"""The steps in order, in one process: what the command line and the Python interface run."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

from cluster_curriculum.config import Config
from cluster_curriculum.curriculum.search import bracket
from cluster_curriculum.curriculum.selection import merit
from cluster_curriculum.curriculum.stages import require_enough
from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance.marks import read_marks
from cluster_curriculum.steps.controls import controls
from cluster_curriculum.steps.evaluate import evaluate, scores_of
from cluster_curriculum.steps.features import embed, reference
from cluster_curriculum.steps.folder import Output, Record, RunFolder
from cluster_curriculum.steps.ingest import ingest, ingest_source, require_apart, source_of
from cluster_curriculum.steps.job import Job
from cluster_curriculum.steps.plan import plan, survey
from cluster_curriculum.steps.rank import OWN_MARKS, rank, read_marked
from cluster_curriculum.steps.select import select
from cluster_curriculum.steps.train import train

log = logging.getLogger(__name__)


def run(images: str, out: Path, config: Config, marks: Path | None = None) -> Job:
    """The main job. It resumes whatever the folder holds of it."""
    job = Job(RunFolder(out), config)
    with _started(job, images, marks) as marks:
        _require_no_lost_marks(job, marks)
        with source_of(job, images) as source:
            check_once = cache(partial(_check_settings, job, source.count))
            job = Job(RunFolder(out, before_work=check_once), config)
            require_enough(ingest_source(job, source)["images"])
        _rank(job, marks)
        planned = plan(job)
        reference(job)
        with job.tracker.watching():

            def stage(index: int) -> float:
                train(job, index)
                return merit(scores_of(evaluate(job, index)), config.guarded, planned["main_size"])

            if config.curriculum.algorithm == "search":
                stages = bracket(planned["sizes"], planned["critical_size"], stage)
            else:
                stages = list(range(len(planned["sizes"])))
                for index in stages:
                    stage(index)
            controls(job, stages)
            select(job, stages)
    return job


def ingest_only(images: str, out: Path, config: Config) -> Output:
    job = Job(RunFolder(out), config)
    require_apart(job, images)
    with job.folder.claimed():
        return ingest(job, images)


def rank_only(images: str, out: Path, config: Config, marks: Path | None = None) -> Output:
    """Stop after percolation. A finished run's report stays if its ranking still holds."""
    job = Job(RunFolder(out), config)
    with _started(job, images, marks) as marks:
        packed = ingest(job, images)
        _rank(job, marks)
        surveyed = survey(job)

        def work(folder: Path) -> Record:
            from cluster_curriculum.steps.report import write_report

            write_report(job, folder, None)
            return {}

        if not (out / "result.json").exists():
            job.folder.publish(
                job.folder.make("report", (packed.key, surveyed.key), work), "report.html"
            )
        return surveyed


def check(images: str, out: Path, config: Config, marks: Path | None = None) -> None:
    """All that can be known before the work starts. It writes nothing."""
    if marks:
        read_marks(marks)
    job = Job(RunFolder(out), config)
    with source_of(job, images) as source:
        _check_settings(job, source.count)


def _check_settings(job: Job, count: int | None) -> None:
    config = job.config
    try:
        if config.metric.has_clean_set:
            with source_of(job, config.metric.reference):
                pass
    except UserError as error:
        raise UserError(f"metric.reference is own, all, or a set of images. {error}") from error
    from cluster_curriculum.steps.preflight import preflight

    preflight(config, count)


@contextmanager
def _started(job: Job, images: str, marks: Path | None) -> Iterator[Path | None]:
    """Claim the folder, and yield the marks file: the given one, or else the folder's own."""
    root = job.folder.root
    marks = marks or (root / OWN_MARKS if (root / OWN_MARKS).exists() else None)
    if marks:
        read_marks(marks)
    require_apart(job, images)
    with job.folder.claimed():
        earlier = job.folder.find("select")
        yield marks
        withdrawn = not (root / "result.json").exists()
        if earlier and (withdrawn or job.folder.find("select") != earlier):
            log.info("The earlier result and its model are kept in %s.", earlier.folder)


def _rank(job: Job, marks: Path | None) -> None:
    marked = read_marked(job, marks)
    embed(job)
    rank(job, marked, marks)


def _require_no_lost_marks(job: Job, marks: Path | None) -> None:
    """Or a forgotten option would train on images that the user has dropped."""
    ranked = job.folder.find("rank")
    if not marks and ranked and (ranked["kept"] or ranked["dropped"]):
        raise UserError(
            f"{job.folder.root} was ranked with marks. Give --marks again, or run "
            "`curriculum rank` without it to clear them."
        )
