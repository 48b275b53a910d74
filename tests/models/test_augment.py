from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from cluster_curriculum.models.progan import overfitting, schedule
from cluster_curriculum.models.progan.augment import DRAWS, augment
from cluster_curriculum.models.progan.feed import Feed
from cluster_curriculum.models.progan.loop import TrainingLoop
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.progan.step import TrainingStep
from cluster_curriculum.models.protocol import Training
from cluster_curriculum.settings.schema import GanConfig, RuntimeConfig

CONFIG = GanConfig(
    resolution=4, latent=4, max_width=32, batch=16, max_batch=16, kimg=6, loss="r1", lr=0.02
)


def seeded(seed, *shape):
    return torch.rand(shape, generator=torch.Generator().manual_seed(seed), dtype=torch.float64)


@given(st.integers(0, 99), st.sampled_from([4, 16]))
def test_without_strength_nothing_changes(seed, side):
    images = seeded(seed, 4, 3, side, side)
    assert augment(images, seeded(seed, 4, DRAWS), torch.tensor(0.0)).equal(images)


def test_it_is_differentiable():
    images, draws = seeded(0, 4, 3, 8, 8).requires_grad_(), seeded(1, 4, DRAWS)
    assert torch.autograd.gradcheck(augment, (images, draws, torch.tensor(0.8)), fast_mode=True)


def test_at_its_strongest_it_can_be_undone_so_it_cannot_leak():
    """Karras et al.'s condition: no mixture of changed images passes for a different mixture."""
    strength, draws = torch.tensor(overfitting.STRONGEST), seeded(0, 20_000, DRAWS)
    draws[:, 1:5] = 1
    dot = torch.zeros(len(draws), 3, 16, 16, dtype=torch.float64)
    dot[:, :, 8, 8] = 1
    shifts = augment(dot, draws, strength).mean((0, 1))
    assert torch.fft.fft2(shifts).abs().min() > 0.05


def test_a_probe_is_only_ever_shown_one_way_round():
    images = np.arange(32, dtype=np.uint8).repeat(48).reshape(32, 4, 4, 3)
    phase, rows, ways = schedule.phase(CONFIG, 0, 1), np.arange(32), {}
    inputs = TrainingStep(Gan(4, (4,), 0), CONFIG, phase, torch.float32, False).inputs
    feed = Feed(images, rows, phase, (0,), torch.device("cpu"), None, overfitting.one_way(rows))
    for step in range(60):
        feed.fill(inputs, step)
        for row, mirror in zip(inputs.pixels[:, 0, 0, 0].tolist(), inputs.mirror, strict=True):
            ways.setdefault(row, set()).add(bool(mirror >= 0.5))
    assert [len(ways[row]) for row in rows] == [1, 2, 2, 2] * 8


@pytest.mark.slow
@pytest.mark.parametrize("mirror", [True, False])
def test_the_strength_rises_on_a_set_that_is_learnt_by_heart_and_not_on_a_large_one(
    tmp_path, mirror
):
    images = np.random.default_rng(0).integers(256, size=(8000, 4, 4, 3), dtype=np.uint8)
    config, strengths = CONFIG.model_copy(update={"mirror": mirror}), []
    training = Training(images, np.arange(8000), None, 6, (0, 0), "", tmp_path, lambda *_: None)
    for count in (48, 8000):
        few = replace(training, rows=training.rows[:count])
        loop = TrainingLoop(Gan(4, (32,), 0), few, config, RuntimeConfig())
        ticks = loop.train(schedule.from_scratch(config, 6)).losses
        strengths.append(max(tick["augmentation"] for tick in ticks))
    assert strengths[0] > 0.2 > strengths[1]
