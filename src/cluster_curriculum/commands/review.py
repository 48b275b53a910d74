"""The marking page, on a folder that has been ranked."""

from pathlib import Path

from cluster_curriculum.commands import marks
from cluster_curriculum.commands.results import Results
from cluster_curriculum.data.inputs import OWN_MARKS
from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance.guide import Guide
from cluster_curriculum.ranking.search import on_device
from cluster_curriculum.review.server import serve
from cluster_curriculum.review.session import Session
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Central,
    Features,
)
from cluster_curriculum.store.folder import RunFolder


def review(root: Path, port: int) -> None:
    results = Results(folder := RunFolder(root))
    (ranking, data), (file, cache) = results.ranked(), folder.noted_marks()
    if not file or not (file.exists() or file == root.resolve() / OWN_MARKS):
        raise UserError(f"{root}'s marks are not at {file}. Rank it again with their --marks.")
    features = folder.open(ranking.inputs["embed"][0], Features)
    central = folder.open(ranking.inputs["centrality"][0], Central)
    settings, report = Config(**ranking.settings), results.report()
    # The page may stay open for hours, beside a run that needs the whole GPU.
    with on_device("cpu"):
        guide = Guide(features.rows, *central.load(), settings.guidance, settings.seed)
    cut = (report and report.summary.best_size) or ranking.main_size
    locator = marks.locator(file, data, folder.history, cache)
    serve(Session(data.pack.paths, locator, guide, file, cut), data.pack.images, port)
