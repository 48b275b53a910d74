"""How far marks improve the ranking of FOLDER, which holds images/ and truth.csv.

Without FOLDER: synthetic clusters, every second one wanted, with no help from centrality.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from sklearn.metrics import roc_auc_score
from sklearn.semi_supervised import LabelSpreading

from benchmarks.synthetic import clustered_features
from cluster_curriculum.arrays import Floats, Mask
from cluster_curriculum.cli import Overrides, Params, Preset
from cluster_curriculum.drivers import local
from cluster_curriculum.guidance.guide import METHODS, Guide
from cluster_curriculum.guidance.marks import Marked
from cluster_curriculum.ranking.graph import paper_k, unit_length
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.settings.schema import Config, GuidanceConfig
from findings.truth import read_truth

DRAWS = 10
SEEDS = 4
"""Suggestions follow from the guide's seed, so each of their draws needs a fit of its own."""

Rows = list[int]


@dataclass(frozen=True)
class Problem:
    features: Floats
    centrality: Floats
    demoted: Mask
    wanted: Mask

    def guide(self, method: str = "auto", seed: int = 0) -> Guide:
        config = GuidanceConfig.model_validate({"method": method})
        return Guide(self.features, self.centrality, self.demoted, config, seed)

    def marked(self, rows: Rows) -> Marked:
        keep = {row for row in rows if self.wanted[row]}
        return Marked(sorted(keep), sorted(set(rows) - keep))

    def auroc(self, scores: Floats, rows: Rows) -> float:
        """On the images that are not among the marked `rows`."""
        return float(roc_auc_score(np.delete(self.wanted, rows), np.delete(scores, rows)))

    def mean_auroc(self, guide: Guide, draws: Sequence[Rows]) -> float:
        areas = [self.auroc(guide.scores(self.marked(rows)), rows) for rows in draws]
        return float(np.mean(areas))

    def with_suggestions(self, guide: Guide, rows: Rows, count: int) -> Rows:
        for _ in range(count):
            rows = rows + guide.suggest(self.marked(rows), 1).tolist()
        return rows


def aurocs(problem: Problem) -> Iterator[tuple[str, float]]:
    wanted, auto = problem.wanted, problem.guide()
    everything = np.arange(len(wanted)).tolist()
    yield "No marks", problem.auroc(problem.centrality, [])
    for method in ("auto", *METHODS):
        guide = problem.guide(method)
        for count in (10, 40, 200):
            yield f"{method}, {count} random", problem.mean_auroc(guide, _draws(everything, count))
    yield "20 random", problem.mean_auroc(auto, _draws(everything, 20))

    guides = (problem.guide(seed=seed) for seed in range(SEEDS))
    areas = [problem.mean_auroc(each, [problem.with_suggestions(each, [], 20)]) for each in guides]
    yield "20 suggested", float(np.mean(areas))

    order = np.argsort(-problem.centrality, kind="stable")
    keeps, drops = order[wanted[order]].tolist(), order[~wanted[order]].tolist()
    yield "10 keeps only", problem.mean_auroc(auto, _draws(keeps, 10))
    yield "10 drops only", problem.mean_auroc(auto, _draws(drops, 10))
    worst = [a + b for a, b in zip(_draws(keeps[-30:], 5), _draws(drops[:30], 5), strict=True)]
    yield "5 of the 30 worst mistakes of each kind", problem.mean_auroc(auto, worst)
    mended = [problem.with_suggestions(auto, rows, 10) for rows in worst]
    yield "Those, and 10 suggested", problem.mean_auroc(auto, mended)
    diluted = [a + b for a, b in zip(worst, _draws(everything, 10), strict=True)]
    yield "Those, and 10 random", problem.mean_auroc(auto, diluted)
    for kind, draws in {"keeps": _draws(keeps[-30:], 5), "drops": _draws(drops[:30], 5)}.items():
        yield f"Only their {kind}", problem.mean_auroc(auto, draws)
        mended = [problem.with_suggestions(auto, rows, 10) for rows in draws]
        yield f"Only their {kind}, and 10 suggested", problem.mean_auroc(auto, mended)

    areas = [problem.auroc(_spread(problem, rows), rows) for rows in _draws(everything, 40)]
    yield "LabelSpreading, 40 random", float(np.mean(areas))


def _draws(rows: Rows, count: int) -> list[Rows]:
    generators = map(np.random.default_rng, range(DRAWS))
    return [rng.permutation(rows)[:count].tolist() for rng in generators]


def _spread(problem: Problem, rows: Rows) -> Floats:
    labels = np.full(len(problem.wanted), -1)
    labels[rows] = problem.wanted[rows]
    model = LabelSpreading(kernel="knn", n_neighbors=paper_k(len(labels)), alpha=0.9, max_iter=1000)
    return model.fit(unit_length(problem.features), labels).label_distributions_[:, -1]


def _photos(folder: Path, out: Path, config: Config) -> Problem:
    images, truth = read_truth(folder)
    job = local.rank(str(images), out, config)
    scores, demoted = job.get("centrality").load()
    wanted = np.array([truth[path] for path in job.get("ingest").pack.paths])
    return Problem(job.get("embed").rows, scores, demoted, wanted)


def _clusters(m: int = 20_000) -> Problem:
    features, clusters = clustered_features(m, 384)
    centrality = np.random.default_rng(0).random(m)
    return Problem(features, centrality, np.zeros(m, bool), clusters % 2 == 0)


def main(
    folder: Annotated[Path | None, typer.Argument(help="By default synthetic clusters.")] = None,
    out: Path = Path("build/marks"),
    preset: Preset = None,
    params: Params = None,
    overrides: Overrides = None,
) -> None:
    config = load_config(preset, params, ["tracking.enabled=false", *(overrides or ())])
    problem = _photos(folder, out, config) if folder else _clusters()
    if len(problem.wanted) < 400 or problem.wanted.all() or not problem.wanted.any():
        raise typer.BadParameter("It needs at least 400 images, both wanted ones and junk.")
    print("| Marks | AUROC |\n|---|---|")
    for name, auroc in aurocs(problem):
        print(f"| {name} | {auroc:.4f} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
