"""The Frechet distance, and a whole sweep's FIDs, against pytorch-fid."""

import contextlib
import io
import math
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import numpy as np
import torch
from PIL import Image
from pytorch_fid import fid_score, inception
from scipy import linalg

from benchmarks.harness import NO_GPU, Row, require, timed
from benchmarks.random_fid import random_fid_weights
from cluster_curriculum import pixels
from cluster_curriculum.arrays import Pixels
from cluster_curriculum.backbones.backbone import Backbone
from cluster_curriculum.backbones.fid import fid_network
from cluster_curriculum.data import demo
from cluster_curriculum.devices import pick_device
from cluster_curriculum.metrics.frechet import Moments, frechet_distance
from cluster_curriculum.metrics.sets import ImageSet, distance
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.progan.portable.generator import Generator

CPU = torch.device("cpu")


def rows() -> Iterator[Row]:
    # pytorch-fid passes sqrtm an argument that SciPy has since removed.
    scipy_then = mock.Mock(sqrtm=lambda matrix, disp=True: (linalg.sqrtm(matrix), None))
    with mock.patch.object(fid_score, "linalg", scipy_then):
        yield from _frechet()
        yield _sweep(pick_device("auto"))


def _frechet() -> Iterator[Row]:
    random = torch.Generator().manual_seed(0)
    mixing = torch.randn(2048, 2048, generator=random) / torch.arange(1, 2049)[:, None].sqrt()
    pair = [
        Moments.fit((torch.randn(5000, 2048, generator=random) @ mixing + shift).relu(), CPU)
        for shift in (0, 0.5)
    ]
    moments = [array.numpy() for fit in pair for array in (fit.mean, fit.covariance)]
    expected, peer = timed(lambda: fid_score.calculate_frechet_distance(*moments))
    for name, device, target in (("frechet", "cpu", 5), ("frechet_gpu", "cuda", 100)):
        if device == "cuda" and not torch.cuda.is_available():
            yield Row(name, None, None, target, note=NO_GPU)
            continue
        a, b = (Moments(fit.mean.to(device), fit.covariance.to(device)) for fit in pair)
        found, ours = timed(lambda: frechet_distance(a, b), repeats=2)  # noqa: B023
        require(math.isclose(found, expected, rel_tol=1e-6), f"{found} against {expected}")
        yield Row(name, ours, peer, target, note="2,048 dimensions")


def _sweep(device: torch.device) -> Row:
    """The paper's cats in small: a quarter as many samples a stage as there are real images."""
    count, steps = (2000, 4) if device.type == "cuda" else (48, 2)
    images = np.pad(demo.pixels()[:count], ((0, 0), (2, 2), (2, 2)))[..., None].repeat(3, axis=3)
    stages = {
        count * (index + 1) // steps: Gan(16, (16,) * 4, seed=index).average.to(device)
        for index in range(steps)
    }
    weights = random_fid_weights()

    def our_sweep(file: Path) -> list[float]:
        backbone, everything = Backbone.of(fid_network(file), 2048, 299, device), np.arange(count)
        features = backbone.features(pixels.chunks(images, everything, 32, device))
        return [
            distance(
                "frechet",
                ImageSet.of_rows(images, features.__getitem__, everything[:size], 32, device),
                ImageSet.of_batches(partial(generator.draw, seed=0), count // 4, backbone),
            )
            for size, generator in stages.items()
        ]

    with (
        TemporaryDirectory() as scratch,
        mock.patch.object(inception, "load_state_dict_from_url", return_value=weights),
        contextlib.redirect_stderr(io.StringIO()),
    ):
        folders = [
            [_write(Path(scratch, f"{kind}{size}"), part) for kind, part in parts.items()]
            for size, generator in stages.items()
            for parts in [{"real": images[:size], "fake": _drawn(generator, count // 4)}]
        ]
        expected, peer = timed(
            lambda: [fid_score.calculate_fid_given_paths(two, 50, device, 2048) for two in folders]
        )
    with TemporaryDirectory() as scratch:
        torch.save(weights, file := Path(scratch, "weights.pth"))
        found, ours = timed(lambda: our_sweep(file))
    error = max(abs(a / b - 1) for a, b in zip(found, expected, strict=True))
    require(error < 0.005, f"{found} against {expected}")
    note = f"{steps} stages, {count} images, {count // 4} samples; scores within {error:.1e}"
    return Row("fid_sweep", ours, peer, 3, note=note)


def _drawn(generator: Generator, count: int) -> Pixels:
    return torch.cat(list(generator.draw(count, seed=0))).cpu().numpy()


def _write(folder: Path, images: Pixels) -> str:
    folder.mkdir()
    for index, image in enumerate(images[:]):
        Image.fromarray(image).save(folder / f"{index}.png")
    return str(folder)
