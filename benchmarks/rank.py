"""The paper's centrality against scikit-learn and ARPACK, and the default ranking at scale."""

import math
import multiprocessing
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from scipy.sparse.linalg import eigs
from scipy.stats import spearmanr
from sklearn.metrics import roc_auc_score
from sklearn.neighbors import NearestNeighbors
from sklearn.preprocessing import normalize

from benchmarks.harness import Row, own_memory, require, timed
from benchmarks.synthetic import clustered_features
from cluster_curriculum.arrays import Floats
from cluster_curriculum.guidance.methods.choice import choose_method
from cluster_curriculum.guidance.space import Space
from cluster_curriculum.guidance.words import regressed, verdict
from cluster_curriculum.ranking.clumps import screen
from cluster_curriculum.ranking.graph import unit_length_on_disk
from cluster_curriculum.ranking.groups import communities
from cluster_curriculum.ranking.likeness import Likeness
from cluster_curriculum.ranking.records import Screened, Subjects
from cluster_curriculum.ranking.subjects import find_subjects
from cluster_curriculum.settings.schema import GuidanceConfig, RankingConfig, WordsConfig
from cluster_curriculum.words.reading import choose

COPIES = 500
"""How many near-copies of one vector the large set holds, for the ranking to find."""


def rows() -> Iterator[Row]:
    yield against_scikit_learn()
    yield from at_scale()


def against_scikit_learn(m: int = 50_000, d: int = 512) -> Row:
    """Our side also looks for near-duplicates, as it does for a user."""
    features, _ = clustered_features(m, d)
    config = RankingConfig(neighbours="paper")
    (_, subjects), ours = timed(lambda: _rank(features, config))
    expected, peer = timed(lambda: peer_centrality(features))
    correlation = spearmanr(subjects.centrality, expected).statistic
    require(correlation >= 0.99, f"the rank correlation is {correlation:.4f}")
    return Row("rank", ours, peer, 5, note=f"{m:,} x {d}; Spearman {correlation:.4f}")


def _rank(features: Floats, config: RankingConfig) -> tuple[Screened, Subjects]:
    screened = screen(unit_length_on_disk(features, np.arange(len(features))), None, 0)
    likeness = Likeness(features, 0, screened.eligible, 0)
    return screened, find_subjects(likeness, np.full(len(features), -1), [], None, config)


def peer_centrality(features: Floats) -> Floats:
    search = NearestNeighbors(n_neighbors=round(4 * math.log(len(features))), n_jobs=-1)
    weights = search.fit(normalize(features)).kneighbors_graph(mode="distance")
    squared = weights.data.astype(np.float64) ** 2
    weights.data = 0.8 ** (squared / squared.mean())
    _, vectors = eigs(normalize(weights, "l1").T, k=1, which="LR", v0=np.ones(len(features)))
    return np.abs(vectors[:, 0])


def at_scale(m: int = 2_000_000, d: int = 384) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "features.npy")
        _write_features(path, m, d)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as child:
            seconds, gigabytes, flooded = child.submit(_rank_file, path).result()
    require(flooded == list(range(COPIES)), f"{len(flooded)} of {COPIES} copies were found")
    note = f"{m:,} x {d} with a word, against a fixed limit"
    yield Row("rank_2m_seconds", seconds, 300, 1, note=note)
    yield Row("rank_2m_memory", gigabytes, 8, 1, "GB", f"{note}; without mapped files")


def _write_features(path: Path, m: int, d: int) -> None:
    features = np.lib.format.open_memmap(path, "w+", np.float32, (m, d))
    clustered_features(m, d, out=features)
    features[:COPIES] = features[0] + np.random.default_rng(0).normal(0, 0.005, (COPIES, d))
    features.flush()


def _rank_file(path: Path) -> tuple[float, float, list[int]]:
    """Seconds, peak gigabytes, and the rows that are in floods."""
    features = np.load(path, mmap_mode="r")
    (screened, seconds), gigabytes = own_memory(lambda: timed(lambda: _with_words(features)))
    return seconds, gigabytes, np.flatnonzero(screened.flood).tolist()


def _with_words(features: Floats) -> Screened:
    """In CLIP's place, whose cost does not grow with the set, a word fits the largest subject."""
    screened, subjects = _rank(features, RankingConfig())
    groups = communities(Likeness(features, 0, screened.eligible, 0))
    seen, meant = np.concatenate(choose(groups, WordsConfig().sample)), subjects.of == 0
    fitted = regressed(features, seen, np.where(meant[seen], 5.0, -2.0))
    _, spread = choose_method(GuidanceConfig(), Space(features, 0))
    area = roc_auc_score(meant, verdict(spread, seen, [fitted], wanted=True))
    require(area > 0.9, f"the word gave an AUROC of only {area:.3f}")
    return screened
