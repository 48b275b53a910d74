"""Guided ranking: a million images against fixed limits, and 100,000 against two peers."""

import multiprocessing
import statistics
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from unittest import mock

import numpy as np
from graphlearning.ssl import laplace
from scipy.sparse import csr_matrix
from sklearn.metrics import roc_auc_score
from sklearn.semi_supervised import LabelSpreading

from benchmarks.harness import Row, peak_gb, require, timed
from benchmarks.synthetic import clustered_features
from cluster_curriculum.arrays import Floats, Mask
from cluster_curriculum.guidance.guide import Guide
from cluster_curriculum.guidance.laplacian import Laplacian
from cluster_curriculum.guidance.locator import Locator
from cluster_curriculum.guidance.marks import WORDS, Marked
from cluster_curriculum.guidance.space import Labels, Space
from cluster_curriculum.guidance.standing import Standing
from cluster_curriculum.ranking.graph import paper_k, unit_length
from cluster_curriculum.ranking.likeness import Likeness
from cluster_curriculum.review.ledger import Change, Ledger
from cluster_curriculum.review.session import Session, Words
from cluster_curriculum.review.views import Views
from cluster_curriculum.settings.schema import GuidanceConfig

MARKS = 200


def rows(large: int = 1_000_000, medium: int = 100_000) -> Iterator[Row]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as child:
        yield from child.submit(_at_scale, large).result()
    features, wanted, marked = _problem(medium, 64)
    yield _against_label_spreading(features, wanted, marked)
    yield _against_laplace_learning(features, marked)


def _problem(m: int, d: int) -> tuple[Floats, Mask, Marked]:
    """Half of the clusters are wanted, and the first rows are marked."""
    features, clusters = clustered_features(m, d)
    wanted = clusters % 2 == 0
    marks = wanted[:MARKS]
    return features, wanted, Marked(np.flatnonzero(marks).tolist(), np.flatnonzero(~marks).tolist())


def _fit(features: Floats) -> Guide:
    """With every image kept and in doubt, so that the marks do all the work."""
    m, rng = len(features), np.random.default_rng(0)
    none, belief = np.zeros(m, int), np.full(m, 0.5)
    before = Standing(["everything", "clutter"], none, rng.random(m), belief, none + 1, none)
    guide = Guide(Likeness(features, 0, np.arange(m), 0), before, GuidanceConfig())
    guide.prepare()
    return guide


def _at_scale(m: int) -> list[Row]:
    features, wanted, marked = _problem(m, 384)
    guide, fit = timed(lambda: _fit(features))
    paths = [f"{row}.jpg" for row in range(m)]
    with tempfile.TemporaryDirectory() as folder:
        locator = Locator({path: row for row, path in enumerate(paths)})
        ledger, album = (
            Ledger(Path(folder, "marks.csv"), locator),
            mock.Mock(pack=mock.Mock(paths=paths)),
        )
        views = Views(session := Session(ledger, guide, Words(), mock.Mock(), str), album)

        def click(*rows: int) -> None:
            session.mark([Change(name=paths[row], mark=WORDS[bool(wanted[row])]) for row in rows])
            views.tiles(range(60), session.outcome())
            session.state()

        click(*range(MARKS))
        clicks = [timed(partial(click, row))[1] for row in range(MARKS, MARKS + 9)]
    area = roc_auc_score(wanted[MARKS:], guide.standing(marked).scores[MARKS:])
    require(area > 0.7, f"the marks gave an AUROC of only {area:.3f}")
    return [
        Row("guidance_fit", fit, 30, 1, note=f"{m:,} x 384; {guide.method}; AUROC {area:.3f}"),
        Row("guidance_memory", peak_gb(), 4, 1, "GB", "whole process, features included"),
        Row(
            "guidance_rerank",
            statistics.median(clicks),
            0.3,
            1,
            note="the median click on the review page: save, score every image, and count",
        ),
    ]


def _against_label_spreading(features: Floats, wanted: Mask, marked: Marked) -> Row:
    def peer() -> Floats:
        labels = np.full(len(features), -1)
        labels[:MARKS] = wanted[:MARKS]
        model = LabelSpreading(kernel="knn", n_neighbors=paper_k(len(features)), n_jobs=-1)
        return model.fit(unit_length(features), labels).label_distributions_[:, 1]

    scores, ours = timed(lambda: _fit(features).standing(marked).scores)
    peer_scores, theirs = timed(peer)
    area, peer_area = (roc_auc_score(wanted[MARKS:], s[MARKS:]) for s in (scores, peer_scores))
    note = f"AUROC {area:.3f} against {peer_area:.3f}"
    require(area > peer_area - 0.02, note)
    return Row("label_spreading", ours, theirs, 10, note=f"{len(features):,} x 64; {note}")


def _against_laplace_learning(features: Floats, marked: Marked) -> Row:
    similarity = Space(features, 0).laplacian.similarity
    marks = Labels.of(marked)
    f, ours = timed(lambda: Laplacian(similarity).extend(marks.rows, marks.signs), repeats=3)
    model = laplace(csr_matrix(similarity))
    u, theirs = timed(lambda: model.fit(marks.rows, marks.keep.astype(int)), repeats=3)
    gap = float(abs(f - (u[:, 1] - u[:, 0])).max())
    require(gap < 1e-3, f"the two harmonic solutions differ by {gap:.1e}")
    return Row(
        "laplace_learning", ours, theirs, 4, note=f"the same graph; solutions within {gap:.0e}"
    )
