"""result.json, report.html, and the chosen model and subset."""

from pathlib import Path

import numpy as np

from cluster_curriculum.arrays import Indices
from cluster_curriculum.report import table
from cluster_curriculum.report.summary import DataVersion, Summary
from cluster_curriculum.report.verdict import ARMS
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import (
    Central,
    Controls,
    Evaluated,
    Ingested,
    Percolated,
    Plan,
    Ranking,
    Report,
    Selected,
    Trained,
    Workspace,
)
from cluster_curriculum.steps.overview import write_page
from cluster_curriculum.store import files


def report(
    ingested: Ingested,
    central: Central,
    percolated: Percolated,
    ranking: Ranking,
    plan: Plan,
    clean: Ingested | None,
    trained: list[Trained],
    evaluated: list[Evaluated],
    selected: Selected,
    controls: Controls | None,
    settings: Config,
    work: Workspace,
) -> Report:
    summary = Summary(
        metric=settings.metric.name,
        reference=_version(clean) if clean else settings.metric.reference,
        rule=settings.selection.rule,
        critical_size=plan.critical_size,
        main_size=plan.main_size,
        best_size=selected.best_size,
        noise=selected.noise,
        too_short=selected.too_short,
        stages=list(map(Evaluated.row, evaluated, trained)),
        controls=controls.rows if controls else [],
        data=_version(ingested),
        ranking=ranking.model_dump(include={"kept", "dropped", "guidance", "separation", "reasons"})
        | central.model_dump(exclude={"names"})
        | {"subjects": [row._asdict() for row in ranking.subjects if row.images]},
        settings=settings.recipe,
    )
    files.write_json(work.out / "result.json", summary.model_dump())
    if (ranking / "marks.csv").exists():
        files.copy(ranking / "marks.csv", work.out / "marks.csv")
    arrays = {name: np.load(ranking / f"{name}.npy") for name in ("scores", "reasons", "subjects")}
    if selected.best_size:
        chosen_rows = ranking.rows[: selected.best_size]
        arrays["reasons"] = table.after_choice(arrays["reasons"], chosen_rows)
    table.write(work.out, ingested.pack.column, [row.name for row in ranking.subjects], **arrays)
    grids = []
    for model, scored in zip(trained, evaluated, strict=True):
        if model.model and model.size == selected.best_size:
            files.copy(model / model.model, work.out / model.model)
            _write_subset(ingested, ranking.rows[: model.size], work.out)
        if model.model:
            chosen = model.size == selected.best_size
            grids.append((f"{model.size:,} images", chosen, scored / "samples.png"))
    grids.reverse()
    for arm in ("random", "all"):
        if controls and (grid := controls / f"{arm}-{settings.seed}.png").exists():
            grids.insert(0, (f"Control: {ARMS[arm]}", False, grid))
    grids.sort(key=lambda grid: not grid[1])
    write_page(ingested, central, percolated, ranking, settings, summary, grids, work.out)
    return Report(folder=work.out, ranking=ranking.content)


def _write_subset(ingested: Ingested, rows: Indices, out: Path) -> None:
    """By name for people, and by content for a later contest, when files may have been renamed."""
    paths = map(files.path_cell, ingested.pack.column("path", rows))
    files.write_csv(out / "subset.csv", ["path"], ([path] for path in paths))
    files.save_array(out / "subset.npy", ingested.pack.ids[rows])


def _version(ingested: Ingested) -> DataVersion:
    return DataVersion(**ingested.model_dump(), digest=ingested.pictures, images=ingested.count)
