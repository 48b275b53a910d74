"""The images in order of centrality, steered by any marks, and where the main cluster ends."""

import logging
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

from cluster_curriculum.arrays import Floats, Indices
from cluster_curriculum.curriculum.cluster import main_cluster_size
from cluster_curriculum.curriculum.stages import MIN_IMAGES
from cluster_curriculum.guidance.guide import Guide
from cluster_curriculum.guidance.marks import Marked, write_marks
from cluster_curriculum.ranking.search import on_device
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Catalog,
    Central,
    Features,
    Ranking,
    Workspace,
)
from cluster_curriculum.store import files

log = logging.getLogger(__name__)

PLOT_POINTS = 200


def rank(
    catalog: Catalog,
    features: Features,
    central: Central,
    marked: Marked,
    settings: Config,
    work: Workspace,
) -> Ranking:
    (scores, demoted), guide = central.load(), None
    keep, drop = np.array(marked.keep, np.int64), np.array(marked.drop, np.int64)
    with on_device(settings.device):
        if marked.keep or marked.drop:
            named = (
                (path, rows is keep)
                for rows in (keep, drop)
                for path in catalog.column("path", rows)
            )
            write_marks(work.out / "marks.csv", named)
            guide = Guide(features.rows, scores, demoted, settings.guidance, settings.seed)
            scores, unguided = guide.scores(marked), scores
            if not marked.drop and spearmanr(scores, unguided).statistic < 0:
                log.warning(
                    "Only untypical images are marked keep, so images like them now rank first and "
                    "the typical ones last. If you want those too, mark a few of them keep."
                )
        order = np.argsort(-scores, kind="stable")
        usable = order[: len(order) - len(drop)]
        pictures = usable[~demoted[usable] | np.isin(usable, keep)]
        main_size = main_cluster_size(features.rows, pictures, keep, drop)
    main_size = min(max(main_size, MIN_IMAGES), len(usable))
    files.write_json(work.out / "marked.json", asdict(marked))
    table = _write(work.out, order, scores, catalog.column("path", order))
    return Ranking(
        folder=work.out,
        count=len(usable),
        main_size=main_size,
        kept=len(keep),
        dropped=len(drop),
        guidance=guide.method if guide else None,
        separation=guide.separation(marked) if guide else None,
        names=catalog.names,
        pictures=catalog.pictures,
        content=files.fingerprint(catalog.digest, files.digest(table), len(usable), main_size),
    )


def _write(out: Path, order: Indices, scores: Floats, paths: Iterable[str]) -> Path:
    files.save_array(out / "order.npy", order)
    files.save_array(out / "scores.npy", scores)
    places = np.unique(np.linspace(0, len(order) - 1, PLOT_POINTS).astype(int))
    curve = zip(places + 1, scores[order[places]], strict=True)
    files.write_csv(out / "plot.csv", ("rank", "score"), curve)
    rows = (
        (files.path_cell(path), place, score)
        for place, (path, score) in enumerate(zip(paths, map(float, scores[order]), strict=True), 1)
    )
    files.write_csv(out / "ranking.csv", ("path", "rank", "score"), rows)
    return out / "ranking.csv"
