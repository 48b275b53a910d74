"""Review: the marking page, on a folder that has been ranked."""

from pathlib import Path

from cluster_curriculum import files
from cluster_curriculum.config import Config, RuntimeConfig
from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance.locator import Locator
from cluster_curriculum.guidance.marks import read_marks
from cluster_curriculum.review.server import serve
from cluster_curriculum.review.session import Session
from cluster_curriculum.steps.folder import RunFolder
from cluster_curriculum.steps.job import Job
from cluster_curriculum.steps.marks import make_locator
from cluster_curriculum.steps.rank import OWN_MARKS, REVIEW, make_guide


def review(root: Path, port: int) -> None:
    folder = RunFolder(root)
    settings = files.read_json(folder.slot(REVIEW)) if folder.slot(REVIEW).exists() else None
    if not settings or settings["data"] != folder.get("ingest")["digest"]:
        raise UserError(f"{root} has no ranking yet. Run `curriculum rank IMAGES --out {root}`.")
    marks = (root / settings["marks"]).resolve()
    if settings["marks"] != OWN_MARKS and not marks.exists():
        raise UserError(f"{root}'s marks are not at {marks}. Rank it again with their --marks.")
    ranked = {name: settings[name] for name in ("guidance", "seed")}
    # The page may stay open for hours, beside a run that needs the whole GPU.
    job = Job(
        folder, Config(**ranked, device="cpu", runtime=RuntimeConfig(cache=settings["cache"]))
    )
    pack = folder.pack()
    locator = Locator(pack.rows)
    if marks.exists():
        locator = make_locator(marks, read_marks(marks), pack, job.cache)
    result = files.read_json(root / "result.json") if (root / "result.json").exists() else {}
    cut = result.get("best_size") or folder.get("plan/survey")["main_size"]
    serve(Session(pack.paths, locator, make_guide(job), marks, cut), pack.images, port)
