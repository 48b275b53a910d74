"""Images and settings small enough to run the whole job in seconds."""

from pathlib import Path

from PIL import Image

from cluster_curriculum.data import demo

SETTINGS = {
    "device": "cpu",
    "data.resolution": 16,
    "features.backbone": "resnet34",
    "features.resolution": 32,
    "words.names": False,
    "curriculum.stages": 3,
    "curriculum.first_share": 0.5,
    "curriculum.stage_kimg": 0.05,
    "gan.resolution": 8,
    "gan.latent": 8,
    "gan.max_width": 8,
    "gan.kimg": 0.2,
    "gan.batch": 8,
    "gan.max_batch": 8,
    "gan.ema": 0.5,
    "metric.backbone": "resnet34",
    "metric.resolution": 32,
    "metric.samples": 64,
}
UNTRACKED = SETTINGS | {"tracking.enabled": False}
AVERAGER = """
import numpy as np

def train(images, out, parent, kimg, seed, device):
    past = np.frombuffer(parent.read_bytes())[-1] if parent else 0
    out.write_bytes(np.append(images[:].mean(0), past + kimg).tobytes())

def draw(path, count, seed, device):
    mean = np.frombuffer(path.read_bytes())[:-1].reshape(8, 8, 3)
    noise = np.random.default_rng(seed).normal(0, 60, (count, 8, 8, 3))
    return (mean + noise).clip(0, 255).astype(np.uint8)
"""
"""A trainer of a user's own: the mean image, and how long it has been trained."""


def flags(settings):
    return [word for key, value in settings.items() for word in ("--set", f"{key}={value}")]


def write_images(folder: Path, count=60, start=0) -> Path:
    """Pictures of the embedded sample, as 000.png and so on."""
    folder.mkdir(parents=True, exist_ok=True)
    for index, picture in enumerate(demo.pixels()[start : start + count], start):
        Image.fromarray(picture).save(folder / f"{index:03}.png")
    return folder
