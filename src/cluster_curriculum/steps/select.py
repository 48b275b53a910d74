"""The best stage."""

from cluster_curriculum.curriculum.selection import choose
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Evaluated,
    Order,
    Selected,
    Workspace,
)
from cluster_curriculum.store import files


def select(stages: list[Evaluated], order: Order, settings: Config, work: Workspace) -> Selected:
    scores = [stage.scores for stage in stages]
    columns = ("size", "score", "common_score", "precision", "recall")
    rows = ([getattr(row, name) for name in columns] for row in scores if row.score is not None)
    files.write_csv(work.out / "plot.csv", columns, rows)
    best = choose(scores, settings.guarded, order.main_size)
    chosen = {f"best_{name}": getattr(best, name, None) for name in columns}
    return Selected.model_validate({"folder": work.out, **chosen})
