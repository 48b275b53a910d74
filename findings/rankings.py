"""How well each ranking tells the wanted images from the junk."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from cleanlab.outlier import OutOfDistribution
from sklearn.metrics import roc_auc_score

import cluster_curriculum
from cluster_curriculum.drivers import local
from cluster_curriculum.settings.reading import load_config

RESNET = {"features.backbone": "resnet34"}
RANKINGS: dict[str, dict[str, str]] = {
    "The paper's centrality: ResNet34, K = 4 ln m": RESNET | {"ranking.neighbours": "paper"},
    "The paper's centrality on DINOv2-S": {"ranking.neighbours": "paper"},
    "Instance Selection's Gaussian score on DINOv2-S": {"ranking.method": "gaussian"},
    "Ours: DINOv2-S, by subject": {},
}


def aurocs(
    images: Path, truth: Mapping[str, bool], out: Path, settings: Mapping[str, Any]
) -> dict[str, float]:
    found = {}
    for name, changes in RANKINGS.items():
        ranked = cluster_curriculum.rank(images, out, settings={**settings, **changes})
        found[name] = float(roc_auc_score([truth[path] for path in ranked.paths], ranked.scores))
    features = np.asarray(
        local.rank(str(images), out, load_config(overrides=settings)).get("embed").rows
    )
    scores = OutOfDistribution().fit_score(features=features, verbose=False)
    wanted = [truth[path] for path in cluster_curriculum.load_images(out).paths]
    return {"cleanlab's outlier score on DINOv2-S": float(roc_auc_score(wanted, scores))} | found
