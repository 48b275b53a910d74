"""The paper's Figures 6 and 7, for one run."""

import io
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from cluster_curriculum.data.images import DRAWN_BY
from cluster_curriculum.report.summary import ModelRow, Summary
from cluster_curriculum.report.verdict import ARMS

BLUE, ORANGE, GREEN, GREY, RED = "#2563eb", "#d97706", "#059669", "#6b7280", "#dc2626"
MARKERS = {"all": "s", "random": "^"}

Table = Sequence[Mapping[str, Any] | ModelRow]


def curve_png(centrality: Table, main_size: int, result: Summary | None) -> bytes:
    """Figure 6: centrality, and each stage's score if there are any, against curriculum size."""
    figure, axes = _figure("Images in the subset")
    behind = axes.twinx() if result else axes
    behind.plot(
        *_columns(centrality, "rank", "score"), color=GREY, lw=1, label="the ranking's score"
    )
    behind.set_ylabel("The ranking's score", color=GREY)
    behind.spines["top"].set_visible(False)
    axes.axvline(main_size, color=GREY, ls=":", label="the ranking's cut")
    if result:
        _scores(axes, result)
    return _png(figure)


def percolation_png(curves: Table, critical_radius: float, best_size: int | None) -> bytes:
    """Figure 7: the points and spheres in the annulus as its inner ellipsoid grows."""
    figure, axes = _figure("Mahalanobis radius of the inner ellipsoid")
    radii, points, spheres = _columns(curves, "radius", "points", "spheres")
    axes.plot(radii, points, color=BLUE, label="images outside, n(A)")
    axes.plot(radii, spheres, color=ORANGE, label="spheres that fit there, N(A)")
    axes.axvline(critical_radius, color=GREY, ls="--", label="critical point")
    if best_size:
        axes.axhline(max(points) - best_size, color=GREEN, label="images that were dropped")
    axes.set_ylabel("Count")
    return _png(figure)


def _scores(axes: Axes, result: Summary) -> None:
    stages = [stage for stage in result.stages if stage.score is not None]
    sizes, own, common = _columns(stages, "size", "score", "common_score")
    reference = result.reference if isinstance(result.reference, str) else "clean"
    names = {"own": "its own subset", "all": "all the images", "clean": "the clean set"}
    axes.plot(sizes, own, "o-", color=BLUE, label=f"against {names[reference]}")
    if reference != "clean":
        axes.plot(sizes, common, "o-", color=ORANGE, label="against the kept images")
    if left_out := [stage for stage in stages if stage.left_out]:
        axes.plot(*_columns(left_out, "size", "score"), "x", color=RED, ms=12, label="memorised")
    for arm, marker in MARKERS.items():
        rows = [row for row in result.controls if row.arm == arm and not row.diverged]
        if rows:
            colour = BLUE if reference == "clean" else ORANGE
            points = _columns(rows, "size", "common_score")
            axes.plot(*points, marker, color=colour, mfc="none", label=f"control: {ARMS[arm]}")
    if result.best_size:
        axes.axvline(result.best_size, color=GREEN, lw=10, alpha=0.2, label="chosen")
    axes.set_ylabel(f"{result.metric} (lower is better)")


def _columns(table: Table, *names: str) -> list[Any]:
    return [np.array([dict(row)[name] for row in table]) for name in names]


def _figure(label: str) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(6.4, 4.4), layout="constrained")
    axes = figure.subplots()
    axes.set_xlabel(label)
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def _png(figure: Figure) -> bytes:
    figure.legend(loc="outside lower center", ncols=2, frameon=False)
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=140, metadata={"Software": DRAWN_BY})
    return buffer.getvalue()
