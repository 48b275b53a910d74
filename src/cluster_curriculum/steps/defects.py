"""Copies, and images that are blank, blurry, too small or watermarked."""

import numpy as np

from cluster_curriculum.ranking.defects import find_defects
from cluster_curriculum.ranking.watermarks import watermark_scores
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import Central, Defects, Features, Quality, Workspace
from cluster_curriculum.store import files


def defects(
    quality: Quality, features: Features, central: Central, settings: Config, work: Workspace
) -> Defects:
    screened, examples = central.screened, np.load(features / "stamped.npy")
    watermarks = watermark_scores(features.rows, examples, screened.eligible)
    side = max(settings.data.resolution, settings.gan.resolution)
    found = find_defects(
        screened, quality.sizes, quality.sharpness, watermarks, side, settings.defects
    )
    files.save_array(work.out / "defects.npy", found)
    return Defects(folder=work.out, content=files.array_digest(found))
