"""The size of every stage."""

from cluster_curriculum.curriculum.stages import stage_sizes
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Order,
    Percolated,
    Plan,
    Workspace,
)
from cluster_curriculum.store import files


def plan(order: Order, percolated: Percolated, settings: Config, work: Workspace) -> Plan:
    critical = min(percolated.critical_size, len(order.rows))
    files.copy(percolated / "plot.csv", work.out / "plot.csv")
    return Plan(
        folder=work.out,
        sizes=stage_sizes(
            settings.curriculum, len(order.rows), critical, order.main_size, settings.beyond_cut
        ),
        images=len(order.rows),
        main_size=order.main_size,
        critical_size=critical,
        critical_radius=percolated.critical_radius,
    )
