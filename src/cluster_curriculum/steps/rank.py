"""Every image's place in the order, whether it is kept, and why not, once the marks are in."""

from dataclasses import asdict, replace
from typing import Any

import numpy as np

from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance.guide import Guide
from cluster_curriculum.guidance.marks import Marked, write_marks
from cluster_curriculum.ranking.likeness import Likeness
from cluster_curriculum.ranking.reasons import NEVER_TRAINED
from cluster_curriculum.ranking.search import on_device
from cluster_curriculum.report import table
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Catalog,
    Central,
    Defects,
    Features,
    Ranking,
    Wished,
    Workspace,
)
from cluster_curriculum.store import files

PLOT_POINTS = 200


def rank(
    catalog: Catalog,
    features: Features,
    central: Central,
    defects: Defects,
    wished: Wished,
    marked: Marked,
    settings: Config,
    work: Workspace,
) -> Ranking:
    standing, method, separation = replace(wished.standing, defects=defects.reasons), None, None
    if marked != Marked():
        _write_marks(catalog, marked, work)
        eligible = central.screened.eligible
        likeness = Likeness(features.rows, features.unrelated, eligible, settings.seed)
        with on_device(settings.device):
            guide = Guide(likeness, standing, settings.guidance, catalog.under)
            standing, method = guide.standing(marked), guide.method
            separation = guide.separation(marked)
    scores, reasons = standing.scores, standing.reasons
    if not (kept := int(np.sum(reasons == 0))):
        raise UserError(f"No image is left: {table.counted(table.reason_counts(reasons))}.")
    order = np.argsort(-scores, kind="stable")
    trainable = reasons[order] < NEVER_TRAINED
    files.save_array(work.out / "order.npy", np.append(order[trainable], order[~trainable]))
    arrays: dict[str, Any] = {"scores": scores, "reasons": reasons, "subjects": standing.subjects}
    for name, array in arrays.items():
        files.save_array(work.out / f"{name}.npy", array)
    places = np.unique(np.linspace(0, len(order) - 1, PLOT_POINTS).astype(int))
    curve = zip(places + 1, scores[order[places]], strict=True)
    files.write_csv(work.out / "plot.csv", ("rank", "score"), curve)
    files.write_json(work.out / "marked.json", asdict(marked))
    path = table.write(work.out, catalog.column, standing.names, **arrays)
    return Ranking(
        folder=work.out,
        count=int(trainable.sum()),
        main_size=kept,
        subjects=table.subject_rows(standing.names, standing.subjects, reasons),
        reasons=table.reason_counts(reasons),
        kept=len(marked.keep),
        dropped=len(marked.drop),
        guidance=method,
        separation=separation,
        names=catalog.names,
        pictures=catalog.pictures,
        content=files.fingerprint(catalog.digest, files.digest(path)),
    )


def _write_marks(catalog: Catalog, marked: Marked, work: Workspace) -> None:
    words = {
        "keep": np.setdiff1d(marked.keep, marked.only),
        "only": marked.only,
        "drop": marked.drop,
    }
    lines = [*marked.groups.items()]
    for word, rows in words.items():
        lines += [(path, word) for path in catalog.column("path", np.array(rows, int))]
    write_marks(work.out / "marks.csv", lines)
