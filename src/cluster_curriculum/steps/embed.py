"""The features that rank the images, from the whole pictures, and those of a few, watermarked."""

import numpy as np

from cluster_curriculum.arrays import ID
from cluster_curriculum.backbones import is_coarse, load_backbone, unrelated_cosine
from cluster_curriculum.data.images import content_key
from cluster_curriculum.devices import pick_device
from cluster_curriculum.ranking.stamps import EXAMPLES, stamped
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.features import extract, features
from cluster_curriculum.steps.outputs import (
    Features,
    Images,
    Pictures,
    Workspace,
)
from cluster_curriculum.store import files


def embed(pictures: Pictures, settings: Config, work: Workspace) -> Features:
    backbone = load_backbone(settings.features, pick_device(settings.device))
    images = pictures.squares(backbone.size)
    ids = pictures.ids[:EXAMPLES].tolist()
    pictures.fetch(np.arange(len(ids)))
    examples = [stamped(images.pixels[at], int.from_bytes(key)) for at, key in enumerate(ids)]
    keys = np.array([content_key(key + b"stamped") for key in ids], ID)
    marked = Images(np.array(examples), keys, "")
    found = features(marked, np.arange(len(keys)), backbone, backbone.size, work)
    files.save_array(work.out / "stamped.npy", np.concatenate(list(found)))
    recipe = extract(images, backbone, backbone.size, work)
    return Features(
        folder=work.out,
        recipe=recipe,
        dimension=backbone.dimension,
        unrelated=unrelated_cosine(settings.features.backbone, backbone.size),
        coarse=is_coarse(settings.features, backbone),
    )
