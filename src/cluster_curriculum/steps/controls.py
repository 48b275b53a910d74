"""The controls' scores and samples, in one output."""

from cluster_curriculum.report.summary import ControlRow
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Control,
    Controls,
    Workspace,
)
from cluster_curriculum.store import files


def controls(arms: list[Control], _: Config, work: Workspace) -> Controls:
    rows = []
    for arm in arms:
        row = arm.evaluated.row(arm.trained)
        rows.append(ControlRow(**dict(row), arm=arm.arm, seed=arm.seed))
        if not row.diverged:
            files.copy(arm.evaluated / "samples.png", work.out / f"{arm.arm}-{arm.seed}.png")
    return Controls(folder=work.out, rows=rows)
