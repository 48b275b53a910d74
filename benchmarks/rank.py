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
from sklearn.neighbors import NearestNeighbors
from sklearn.preprocessing import normalize

from benchmarks.harness import Row, peak_gb, require, timed
from benchmarks.synthetic import clustered_features
from cluster_curriculum.arrays import Floats
from cluster_curriculum.ranking.order import rank_images
from cluster_curriculum.settings.schema import RankingConfig

COPIES = 500
"""How many near-copies of one vector the large set holds, for the ranking to find."""


def rows() -> Iterator[Row]:
    yield against_scikit_learn()
    yield from at_scale()


def against_scikit_learn(m: int = 200_000, d: int = 512) -> Row:
    """Our side also looks for near-duplicates, as it does for a user."""
    features, _ = clustered_features(m, d)
    config = RankingConfig(neighbours="paper")
    ranking, ours = timed(lambda: rank_images(features, None, config, seed=0))
    expected, peer = timed(lambda: peer_centrality(features))
    correlation = spearmanr(ranking.scores, expected).statistic
    require(correlation >= 0.99, f"the rank correlation is {correlation:.4f}")
    return Row("rank", ours, peer, 5, note=f"{m:,} x {d}; Spearman {correlation:.4f}")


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
            seconds, gigabytes, demoted = child.submit(_rank_file, path).result()
    require(demoted == list(range(COPIES)), f"{len(demoted)} of {COPIES} copies were demoted")
    note = f"{m:,} x {d}, against a fixed limit"
    yield Row("rank_2m_seconds", seconds, 600, 1, note=note)
    yield Row("rank_2m_memory", gigabytes, 12, 1, "GB", f"{note}; the mapped file counts")


def _write_features(path: Path, m: int, d: int) -> None:
    features = np.lib.format.open_memmap(path, "w+", np.float32, (m, d))
    clustered_features(m, d, out=features)
    features[:COPIES] = features[0] + np.random.default_rng(0).normal(0, 0.005, (COPIES, d))
    features.flush()


def _rank_file(path: Path) -> tuple[float, float, list[int]]:
    """Seconds, peak resident gigabytes, and the rows that were demoted."""
    features = np.load(path, mmap_mode="r")
    ranking, seconds = timed(lambda: rank_images(features, None, RankingConfig(), seed=0))
    return seconds, peak_gb(), np.flatnonzero(ranking.demoted).tolist()
