"""Select: the best stage, result.json and the report."""

import logging
from contextlib import suppress
from pathlib import Path

from cluster_curriculum import files
from cluster_curriculum.curriculum.selection import choose
from cluster_curriculum.data import s3
from cluster_curriculum.errors import UserError
from cluster_curriculum.steps.evaluate import scores_of
from cluster_curriculum.steps.folder import GENERATOR, Output, Record
from cluster_curriculum.steps.job import Job
from cluster_curriculum.steps.plan import load_order
from cluster_curriculum.steps.train import remote_checkpoint

log = logging.getLogger(__name__)

CURVE = ("size", "score", "common_score", "precision", "recall")


def best_stage(job: Job, stages: list[int] | None = None) -> int | None:
    """The index of the winner among `stages` (by default all), unless all are left out."""
    scores = {scores_of(output): index for index, output in _evaluations(job, stages).items()}
    best = choose(list(scores), job.config.guarded, job.folder.get("plan")["main_size"])
    return scores[best] if best else None


def select(job: Job, stages: list[int] | None = None) -> Output:
    """Also completes the MLflow record. With no usable stage it reports, and then raises."""
    result = _result(job, stages)
    best = next((row for row in result["stages"] if row["size"] == result["best_size"]), None)

    def work(folder: Path) -> Record:
        from cluster_curriculum.steps.report import write_report

        files.write_json(folder / "result.json", result)
        usable = [row for row in result["stages"] if row["score"] is not None]
        files.write_csv(folder / "plot.csv", CURVE, ([row[key] for key in CURVE] for row in usable))
        write_report(job, folder, result)
        if (marks := job.folder.get("rank") / "marks.csv").exists():
            files.copy(marks, folder / marks.name)
        for row in result["stages"] + result["controls"]:
            if remote := remote_checkpoint(job, row["model"].rpartition("/")[2]):
                with suppress(s3.S3Error):
                    s3.delete(remote)
        if not best:
            return {}
        ids = job.folder.pack().ids
        subset = ids[load_order(job.folder)[: best["size"]]]
        files.save_array(folder / "subset.npy", subset)
        files.copy(job.folder.slot(best["model"]) / GENERATOR, folder / GENERATOR)
        return {f"best_{key}": best[key] for key in CURVE}

    output = job.folder.make("select", result, work)
    for name in ("result.json", "report.html"):
        job.folder.publish(output, name)
    job.folder.prune("ingest", "embed", "reference", "reference/clean", "reference/clean_features")
    job.tracker.finish(output)
    if not best:
        raise UserError(
            "No stage can be chosen: each one diverged or memorised its images. Lower gan.lr if "
            f"they diverged, or gan.kimg if they memorised. See {job.folder.root / 'report.html'}."
        )
    return output


def _evaluations(job: Job, stages: list[int] | None) -> dict[int, Output]:
    indices = stages or range(len(job.folder.get("plan")["sizes"]))
    return {index: job.folder.get(f"evaluate-{index}") for index in indices}


def _result(job: Job, stages: list[int] | None) -> Record:
    config, best = job.config, best_stage(job, stages)
    packed, ranked, planned = (job.folder.get(slot) for slot in ("ingest", "rank", "plan"))
    rows = [
        {
            **output.record,
            "left_out": scores_of(output).left_out,
            "model": job.folder.get(f"train-{index}").name,
            "evaluation": output.name,
        }
        for index, output in _evaluations(job, stages).items()
    ]
    clean = job.folder.get("reference/clean") if config.metric.has_clean_set else None
    return {
        "metric": config.metric.name,
        "reference": _data(clean) if clean else config.metric.reference,
        "rule": "guarded" if config.guarded else "argmin",
        "critical_size": planned["critical_size"],
        "main_size": planned["main_size"],
        "best_size": None if best is None else planned["sizes"][best],
        "stages": rows,
        "controls": job.folder.get("controls")["arms"] if config.controls.enabled else [],
        "data": _data(packed),
        "ranking": ranked.record,
        "settings": config.recipe,
        "outputs": {"ingest": packed.name, "survey": job.folder.get("plan/survey").name},
    }


def _data(packed: Output) -> Record:
    names = ("origin", "version", "digest", "images", "duplicates", "skipped")
    return {name: packed[name] for name in names}
