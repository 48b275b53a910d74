"""Review: the marking page, on a folder that has been ranked."""

from pathlib import Path

from cluster_curriculum import files
from cluster_curriculum.config import GuidanceConfig
from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance.marks import Marked
from cluster_curriculum.steps.folder import RunFolder
from cluster_curriculum.steps.marks import Located, locate_marks
from cluster_curriculum.steps.rank import REVIEW, make_guide


def review(root: Path, port: int = 0) -> None:
    from cluster_curriculum.review.server import serve

    folder = RunFolder(root)
    settings = files.read_json(folder.slot(REVIEW)) if folder.slot(REVIEW).exists() else None
    if not settings or settings["data"] != folder.get("ingest")["digest"]:
        raise UserError(f"{root} has no ranking yet. Run `curriculum rank IMAGES --out {root}`.")
    pack, marks = folder.pack(), root / settings["marks"]
    located = Located(Marked(), pack.rows, set())
    if marks.exists():
        located = locate_marks(marks, pack, settings["cache"] or str(root / "cache"))
    result = files.read_json(root / "result.json") if (root / "result.json").exists() else {}
    cut = result.get("best_size") or folder.get("plan/survey")["main_size"]
    guide = make_guide(folder, GuidanceConfig(**settings["guidance"]), settings["seed"])
    serve(pack.paths, pack.images, located.rows, guide, marks, cut, located.retired, port)
