"""The best stage."""

from cluster_curriculum.curriculum.selection import Rule
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import Evaluated, Order, Selected, Workspace
from cluster_curriculum.store import files


def select(stages: list[Evaluated], order: Order, settings: Config, work: Workspace) -> Selected:
    scores = [stage.scores for stage in stages]
    columns = ("size", "score", "common_score", "precision", "recall")
    rows = ([getattr(row, name) for name in columns] for row in scores if row.score is not None)
    files.write_csv(work.out / "plot.csv", columns, rows)
    choice = rule(settings, order.main_size).choose(scores)
    chosen = {f"best_{name}": getattr(choice.best, name, None) for name in columns}
    return Selected.model_validate({"folder": work.out, **vars(choice), **chosen})


def rule(settings: Config, cut: int) -> Rule:
    selection, own = settings.selection, settings.metric.reference == "own"
    guarded = selection.rule == "guarded"
    beyond_cut = settings.beyond_cut if guarded else settings.want != "main"
    return Rule(cut, guarded, own, beyond_cut, selection.noise)
