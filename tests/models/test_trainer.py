import os
import signal
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from cluster_curriculum.errors import UserError
from cluster_curriculum.models.progan import checkpoints, feed, schedule, storage
from cluster_curriculum.models.progan.loop import Diverged, TrainingLoop
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.progan.step import TrainingStep
from cluster_curriculum.models.protocol import Training
from cluster_curriculum.settings.schema import GanConfig, RuntimeConfig

CONFIG = GanConfig(resolution=8, latent=4, max_width=4, batch=8, max_batch=8, kimg=0.12, growth=0.6)
PHASES = schedule.from_scratch(CONFIG, CONFIG.kimg)
STEPS = sum(phase.steps for phase in PHASES)
IMAGES = np.random.default_rng(0).integers(256, size=(21, 16, 16, 3), dtype=np.uint8)
CPU = torch.device("cpu")


class Killed(Exception):
    pass


def trainer(folder, action=None, after=0):
    """One that checkpoints every step, and calls `action` once `after` steps are saved."""

    def hook(*_):
        if action and checkpoints.load(folder)[1].images == 8 * after:
            action(made)

    gan, runtime = Gan(4, schedule.widths(CONFIG), 0), RuntimeConfig(checkpoint_seconds=0)
    training = Training(IMAGES, np.arange(21), None, CONFIG.kimg, (0, 0), "", folder, hook)
    made = TrainingLoop(gan, training, CONFIG, runtime)
    return made


def outcome(made):
    position = made.train(PHASES)
    return [weight.tolist() for weight in made.gan.parameters()], position.losses


def kill(_):
    raise Killed


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    return outcome(replace(trainer(tmp_path_factory.mktemp("whole")), runtime=RuntimeConfig()))


@settings(max_examples=10)
@given(st.sets(st.integers(1, STEPS), min_size=1, max_size=3))
def test_resuming_at_any_steps_gives_the_same_bits(tmp_path_factory, unbroken, stops):
    folder = tmp_path_factory.mktemp("broken")
    for stop in sorted(stops):
        with pytest.raises(Killed):
            trainer(folder, kill, stop).train(PHASES)
    assert outcome(trainer(folder)) == unbroken


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_checkpoints_before_it_stops(tmp_path, unbroken, number):
    def send(made):
        object.__setattr__(made, "runtime", RuntimeConfig())
        os.kill(os.getpid(), number)

    with pytest.raises(KeyboardInterrupt):
        trainer(tmp_path, send, 3).train(PHASES)
    assert checkpoints.load(tmp_path)[1].images == 8 * 4
    assert outcome(trainer(tmp_path)) == unbroken


@pytest.mark.parametrize("damage", [lambda b: b[:-9], lambda b: b[:-1] + b"?", lambda b: b""])
def test_a_damaged_checkpoint_costs_only_the_work_since_the_one_before(tmp_path, unbroken, damage):
    with pytest.raises(Killed):
        trainer(tmp_path, kill, 7).train(PHASES)
    newest = tmp_path / checkpoints.NEWEST
    newest.write_bytes(damage(newest.read_bytes()))
    assert checkpoints.load(tmp_path)[1].images == 8 * 6
    assert outcome(trainer(tmp_path)) == unbroken


def test_a_nan_stops_training_and_spares_the_last_good_state(tmp_path):
    with pytest.raises(Diverged):
        trainer(tmp_path, lambda made: made.gan.generator.first.bias.data.fill_(np.nan), 6).train(
            PHASES
        )
    tensors, position = checkpoints.load(tmp_path)
    assert position.images == 8 * 6
    assert all(tensor.isfinite().all() for tensor in tensors.values())


def test_data_too_large_for_the_device_trains_the_same(tmp_path, unbroken, monkeypatch):
    monkeypatch.setattr(feed, "HOST_BUDGET_BYTES", 0)
    assert outcome(trainer(tmp_path)) == unbroken


@pytest.mark.parametrize("count", [3, 8, 21])
def test_each_epoch_shows_every_image_once_in_full_batches(count):
    images = np.arange(21, dtype=np.uint8).repeat(48).reshape(21, 4, 4, 3)
    inputs = TrainingStep(Gan(4, (4,), 0), CONFIG, PHASES[0], torch.float32, False).inputs
    source, seen = feed.Feed(images, np.arange(count), PHASES[0], (0,), CPU), []
    for step in range(count):
        source.fill(inputs, step)
        seen += inputs.pixels[:, 0, 0, 0].tolist()
    assert (np.sort(np.reshape(seen, (8, count))) == np.arange(count)).all()


def test_a_generator_from_a_newer_release_is_refused_by_name(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("cluster_curriculum.store.files.FORMAT_VERSION", 99)
        storage.save_generator(tmp_path / "g", Gan(4, (4,), 0).average)
    with pytest.raises(UserError, match="format version 99"):
        storage.load_generator(tmp_path / "g")
