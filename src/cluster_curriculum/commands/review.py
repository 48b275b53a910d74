"""The marking page, on a folder that has been ranked."""

from dataclasses import replace
from pathlib import Path

from cluster_curriculum.commands import marks
from cluster_curriculum.commands.results import Results
from cluster_curriculum.data.inputs import OWN_MARKS
from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance.guide import Guide
from cluster_curriculum.ranking.likeness import Likeness
from cluster_curriculum.ranking.search import on_device
from cluster_curriculum.review.server import serve
from cluster_curriculum.review.session import Session
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Central,
    Defects,
    Features,
    Wished,
)
from cluster_curriculum.store import migration
from cluster_curriculum.store.folder import RunFolder


def review(root: Path, port: int) -> None:
    results = Results(folder := RunFolder(root))
    (ranking, data), (file, cache) = results.ranked(), folder.noted_marks()
    if not file or not (file.exists() or file == root.resolve() / OWN_MARKS):
        raise UserError(f"{root}'s marks are not at {file}. Rank it again with their --marks.")
    settings = Config(**ranking.settings)
    features = folder.open(ranking.inputs["embed"][0], Features)
    central = folder.open(ranking.inputs["centrality"][0], Central)
    if ranking.content == migration.RANKING:
        eligible, before = migration.standing(central.folder, ranking.rows, ranking.main_size)
    else:
        wished = folder.open(ranking.inputs["wish"][0], Wished)
        defects = folder.open(ranking.inputs["defects"][0], Defects)
        eligible, before = central.screened.eligible, wished.standing
        before = replace(before, defects=defects.reasons)
    likeness = Likeness(features.rows, features.unrelated, eligible, settings.seed)
    guide = Guide(likeness, before, settings.guidance, data.pack.under)
    locator = marks.locator(file, data, folder.history, cache)
    # The page may stay open for hours, beside a run that needs the whole GPU.
    with on_device("cpu"):
        guide.prepare()
    serve(Session(data.pack.paths, locator, guide, file), data.pack.images, port)
