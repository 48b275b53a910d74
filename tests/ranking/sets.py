"""Made-up features and pictures. As with a real network, re-encoding moves features a long way."""

import io

import numpy as np
from PIL import Image, ImageDraw

from cluster_curriculum.guidance import wishes
from cluster_curriculum.guidance.standing import Standing
from cluster_curriculum.ranking import crops
from cluster_curriculum.ranking.clumps import screen
from cluster_curriculum.ranking.defects import find_defects
from cluster_curriculum.ranking.graph import unit_length
from cluster_curriculum.ranking.likeness import Likeness
from cluster_curriculum.ranking.subjects import find_subjects
from cluster_curriculum.settings.schema import DefectsConfig, RankingConfig

WIDE = RankingConfig()
METHODS = {
    "wide": WIDE,
    "paper": RankingConfig(neighbours="paper"),
    "gaussian": RankingConfig(method="gaussian"),
    "random": RankingConfig(method="random"),
}
WIDTH = 192


def around(rng, count, spread, centre=None):
    """Features about `spread` away from a direction. From 10 on they are clutter."""
    centre = unit_length(rng.normal(size=(1, WIDTH))) if centre is None else centre
    return centre + rng.normal(0, spread / WIDTH**0.5, (count, WIDTH))


def mixture(rng, *parts):
    """Shuffled features for each (count, spread), and the part that each is from."""
    order = rng.permutation(sum(count for count, _ in parts))
    features = np.vstack([around(rng, *part) for part in parts])
    return features[order], np.repeat(np.arange(len(parts)), [count for count, _ in parts])[order]


def photo(rng, side=64):
    coarse = rng.integers(256, size=(5, 5, 1)) * 0.7 + rng.integers(77, size=(5, 5, 3))
    return Image.fromarray(coarse.astype(np.uint8)).resize((side, side))


def card(offset=0):
    image = Image.new("RGB", (128, 128), (225, 225, 225))
    ImageDraw.Draw(image).text((14 + offset, 40), "Image\nunavailable", "grey", font_size=18)
    return image


def re_encode(rng, image):
    side, file = int(rng.integers(64, 200)), io.BytesIO()
    image.resize((side, side)).save(file, "JPEG", quality=int(rng.integers(30, 96)))
    return Image.open(file).resize((64, 64))


def small(images):
    sides = crops.SIDE, crops.SIDE
    return np.stack([Image.fromarray(np.asarray(image)).resize(sides) for image in images])


def screened(features, images=None):
    return screen(unit_length(np.vstack(features)), None if images is None else small(images), 0)


def likeness(features):
    return Likeness(features, 0, np.arange(len(features)), 0)


def stand(features, images=None, config=WIDE, labels=None, namer=None, defects=None, **wish):
    """The standing with nothing said."""
    features, found, defects = np.vstack(features), screened(features, images), defects or {}
    m, checks = len(features), DefectsConfig(**defects)
    labels = np.full(m, -1) if labels is None else labels
    names = [f"class {label}" for label in range(labels.max() + 1)]
    subjects = find_subjects(Likeness(features, 0, found.eligible, 0), labels, names, namer, config)
    standing = wishes.settled(wishes.unsaid(subjects, **wish), found, checks)
    flaws = find_defects(found, np.full((m, 2), 64), np.ones(m), np.zeros(m), 64, checks)
    return Standing(**vars(standing) | {"defects": flaws})
