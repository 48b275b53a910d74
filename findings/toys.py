"""The paper's Figures 1 and 4, on made-up points."""

import numpy as np
from matplotlib.figure import Figure

from cluster_curriculum.ranking.centrality import paper_centrality
from cluster_curriculum.ranking.percolation import percolate


def centrality_figure() -> Figure:
    """Figure 1: the first n points of the curriculum, on three clusters in the plane."""
    random = np.random.default_rng(0)
    centres = np.array([[0, 0], [4.5, 0.5], [2, 4]])
    points = (centres[np.arange(400) % 3] + random.normal(size=(400, 2))).astype(np.float32)
    ranked = points[np.argsort(-paper_centrality(points, seed=0).scores)]
    figure = Figure(figsize=(11, 2.9), layout="constrained")
    for axes, count in zip(figure.subplots(1, 4), (100, 200, 300, 400), strict=True):
        axes.scatter(*ranked.T, s=8, color="#e5e7eb")
        axes.scatter(
            *ranked[:count].T, s=10, c=np.arange(count), cmap="magma_r", vmin=-200, vmax=400
        )
        axes.set(title=f"n = {count}", xticks=[], yticks=[])
    return figure


def percolation_figure() -> Figure:
    """Figure 4: n(A) against N(A) for 70,000 points of N(0, I), as the dimension grows."""
    random = np.random.default_rng(0)
    figure = Figure(figsize=(11, 2.9), layout="constrained")
    for axes, dimension in zip(figure.subplots(1, 4, sharey=True), (2, 10, 100, 500), strict=True):
        found = percolate(random.standard_normal((70_000, dimension), np.float32))
        axes.plot(found.radii / found.max_radius, found.points, label="points, n(A)")
        axes.plot(found.radii / found.max_radius, found.spheres, label="spheres, N(A)")
        axes.axvline(found.critical_radius / found.max_radius, color="grey", ls="--")
        axes.set(title=f"d = {dimension}", xlabel="inner radius / outer radius")
    axes.legend(frameon=False)
    return figure
