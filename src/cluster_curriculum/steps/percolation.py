"""The percolation curves, and their critical point."""

from cluster_curriculum.ranking.percolation import percolate
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Features,
    Percolated,
    Workspace,
)
from cluster_curriculum.store import files


def percolation(features: Features, _: Config, work: Workspace) -> Percolated:
    found = percolate(features.rows)
    curves = zip(found.radii, found.points, found.spheres, strict=True)
    files.write_csv(work.out / "plot.csv", ("radius", "points", "spheres"), curves)
    return Percolated(
        folder=work.out, critical_size=found.critical_size, critical_radius=found.critical_radius
    )
