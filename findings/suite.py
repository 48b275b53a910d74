"""The curation suite, on a folder with one sub-folder for each mix, with images/ and truth.csv.

truth.csv has `path,wanted,class`, and for planted defects `kind,picture`. want.txt holds any words.
"""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
import typer
from cleanlab.outlier import OutOfDistribution

from cluster_curriculum.guidance.methods.choice import METHODS
from cluster_curriculum.ranking.graph import unit_length
from cluster_curriculum.ranking.scores import central_scores
from cluster_curriculum.settings.schema import Config, RankingConfig
from cluster_curriculum.store import files
from findings import marks
from findings.mix import Mix

Cell = str | int | float
PEERS = {
    "Paper": RankingConfig(neighbours="paper"),
    "Gaussian": RankingConfig(method="gaussian"),
}


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Iterator[str]:
    yield from ("", f"## {title}", "", f"| {' | '.join(header)} |", "|---" * len(header) + "|")
    for row in rows:
        cells = (
            "" if cell != cell else f"{cell:.4f}" if isinstance(cell, float) else str(cell)
            for cell in row
        )
        yield f"| {' | '.join(cells)} |"


def rankings(mix: Mix) -> list[Cell]:
    features, wanted = np.asarray(mix.job.get("embed").rows), mix.wanted
    peers = [central_scores(unit_length(features), config, 0)[0] for config in PEERS.values()]
    peers.append(OutOfDistribution().fit_score(features=features, verbose=False))
    junk = np.nan if wanted.all() else mix.kept[~wanted].mean()
    shares = mix.kept[wanted].mean(), junk, wanted[mix.kept].mean(), mix.worst_class
    said = mix.job.config.want or ""
    percentages = ("" if np.isnan(share) else f"{share:.1%}" for share in shares)
    return [mix.name, said, len(wanted), *percentages, *map(mix.auroc, [mix.scores, *peers])]


def with_marks(mix: Mix) -> list[Cell]:
    guide = mix.guide()
    tried = (
        measure(mix, guide) for measure in (marks.worst_harm, marks.suggested, marks.at_random)
    )
    return [mix.name, mix.auroc(mix.scores), *tried, marks.label_spreading(mix)]


def defects(mix: Mix) -> Iterator[list[Cell]]:
    kinds, pictures = mix.column("kind"), mix.column("picture")
    names, counts = np.unique(pictures, return_counts=True)
    copied = [int(mix.kept[pictures == name].sum()) for name in names[counts > 1]]
    good = set(pictures[kinds == "good"])
    yield ["good pictures, in any copy", len(good), len(good & set(pictures[mix.kept]))]
    yield ["copied pictures, more than once", len(copied), sum(count > 1 for count in copied)]
    for kind in sorted(set(kinds[~np.isin(pictures, list(good))])):
        yield [kind, int(np.sum(kinds == kind)), int(mix.kept[kinds == kind].sum())]


def report(mixes: Sequence[Mix], methods: bool) -> Iterator[str]:
    header = "Mix", "Want", "Images", "Wanted kept", "Junk kept", "Purity", "Worst class", "AUROC"
    yield from table("Rankings", [*header, *PEERS, "cleanlab"], map(rankings, mixes))
    first = {mix.name: mix for mix in reversed(mixes)}
    noisy = [mix for mix in mixes if first[mix.name] is mix and not mix.wanted.all()]
    tried = "No marks", "Worst harm of 10", "20 suggested", "40 random", "LabelSpreading, 40"
    yield from table("Marks", ["Mix", *tried], map(with_marks, noisy))
    for mix in (mix for mix in mixes if any(mix.column("kind"))):
        yield from table(f"Defects in {mix.name}", ["Kind", "Count", "Kept"], defects(mix))
    if methods:
        areas: Iterator[list[Cell]] = (
            [name, float(np.mean([marks.at_random(m, m.guide(name)) for m in noisy]))]
            for name in METHODS
        )
        yield from table("Methods", ["Method", "Mean AUROC, 40 random marks"], areas)


def run(folder: Path, out: Path, config: Config, methods: bool) -> None:
    if not (folders := sorted(truth.parent for truth in folder.glob("*/truth.csv"))):
        raise typer.BadParameter(f"No sub-folder of {folder} holds a truth.csv.")
    mixes = []
    for one in folders:
        mixes.append(mix := Mix.rank(one, out, config, said=True))
        if mix.job.config.wanted_words:
            mixes.append(Mix.rank(one, out, config, said=False))
    lines = []
    for line in report(mixes, methods):
        print(line, flush=True)
        lines.append(line)
    files.write_bytes(out / "suite.md", "\n".join([*lines, ""]).encode())
