"""Reproduce the findings on FOLDER, which holds images/ and truth.csv (`path,wanted`, 0 or 1).

A folder of such folders gets the curation suite instead.
"""

import json
import logging
from pathlib import Path
from typing import Annotated, Any

import typer
from matplotlib.figure import Figure
from PIL import Image

from cluster_curriculum.cli import Overrides, Params, Preset
from cluster_curriculum.data import demo
from cluster_curriculum.drivers import local
from cluster_curriculum.settings.reading import flat, load_config
from cluster_curriculum.store import files
from findings import quality, rankings, suite, toys
from findings.truth import Truth, read_truth, read_want

EXPERIMENTS: dict[str, dict[str, Any]] = {
    "active set": {"controls.enabled": True},
    "from scratch": {"curriculum.algorithm": "scratch"},
    "wanted images only": {"controls.enabled": True, "want": None},
}


def main(
    folder: Annotated[Path | None, typer.Argument(help="By default the embedded sample.")] = None,
    out: Path = Path("build/findings"),
    preset: Preset = None,
    params: Params = None,
    overrides: Overrides = None,
    only: Annotated[list[str] | None, typer.Option(help=f"Of: {', '.join(EXPERIMENTS)}.")] = None,
    methods: Annotated[bool, typer.Option(help="The suite tries every guidance.method.")] = False,
) -> None:
    logging.basicConfig(format="%(message)s")
    base = ["tracking.enabled=false", f"runtime.cache={out / 'cache'}", *(overrides or ())]
    if folder and not (folder / "truth.csv").exists():
        suite.run(folder, out, load_config(preset, params, base), methods)
        return
    logging.getLogger("cluster_curriculum").setLevel(logging.INFO)
    settings = flat(load_config(preset, params, base).model_dump(mode="json"))
    images, truth = read_truth(folder) if folder else _sample(out / "sample")
    settings["want"] = settings["want"] or (read_want(folder) if folder else "main")

    lines = []
    if not all(truth.values()):
        lines += ["## Rankings", "", "| Ranking | AUROC |", "|---|---|"]
        aurocs = rankings.aurocs(images, truth, out / "rankings", settings)
        lines += [f"| {name} | {auroc:.3f} |" for name, auroc in aurocs.items()]
    results: dict[str, dict[str, Any]] = {}
    for name in only or EXPERIMENTS:
        config = load_config(overrides=settings | EXPERIMENTS[name])
        source = _wanted(images, truth, out / "wanted") if "wanted" in name else images
        job = local.run(str(source), out / name.replace(" ", "-"), config)
        if not results:
            files.copy(job.get("report") / "percolation.png", out / "figure-7.png")
        results[name] = quality.against_truth(job, truth)
        lines += ["", f"## {name.capitalize()}", "", *quality.summary(results[name])]

    toys.centrality_figure().savefig(out / "figure-1.png")
    toys.percolation_figure().savefig(out / "figure-4.png")
    _curves(results).savefig(out / "figure-6.png")
    files.write_bytes(out / "findings.json", json.dumps(results, indent=2).encode())
    files.write_bytes(out / "findings.md", "\n".join([*lines, ""]).encode())
    print(*lines, "", f"The figures are in {out}.", sep="\n")


def _sample(folder: Path) -> tuple[Path, Truth]:
    truth = demo.truth()
    folder.mkdir(parents=True, exist_ok=True)
    for path, picture in zip(truth, demo.pixels(), strict=True):
        if not (folder / path).exists():
            Image.fromarray(picture).save(folder / path)
    return folder, truth


def _wanted(images: Path, truth: Truth, folder: Path) -> Path:
    for path in (path for path, wanted in truth.items() if wanted):
        if not (folder / path).exists():
            files.copy(images / path, folder / path)
    return folder


def _curves(results: dict[str, dict[str, Any]]) -> Figure:
    """Figure 6, with the score that only the truth can give beside the one that a run sees."""
    figure = Figure(figsize=(11, 3.9), layout="constrained")
    panels = figure.subplots(1, len(results), sharey=True, squeeze=False)[0]
    for axes, (name, result) in zip(panels, results.items(), strict=True):
        stages = [row for row in result["stages"] if not row["diverged"]]
        for key, label in {
            "score": "its own curriculum",
            "true_score": "the wanted images",
        }.items():
            points = [row["size"] for row in stages], [row[key] for row in stages]
            axes.plot(*points, "o-", label=f"against {label}")
        for row in result["controls"]:
            if row["arm"] == "all" and not row["diverged"]:
                label = "all the data, same budget" if row["seed"] == 0 else ""
                axes.plot(row["size"], row["true_score"], "s", color="C1", mfc="none", label=label)
        axes.axvline(result["best_size"], color="C2", lw=10, alpha=0.2, label="chosen")
        axes.axvline(result["critical_size"], color="grey", ls="--", label="critical point")
        axes.set(title=name, xlabel="Images in the curriculum")
    panels[0].set_ylabel(result["metric"])
    legend = panels[0].get_legend_handles_labels()
    figure.legend(*legend, loc="outside lower center", ncols=5, frameon=False)
    return figure


if __name__ == "__main__":
    typer.run(main)
