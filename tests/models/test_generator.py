import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from cluster_curriculum.models.progan import storage, trainer
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.protocol import Training
from cluster_curriculum.settings.schema import Config, GanConfig

SHARES = {"red": 0.6, "green": 0.3, "blue": 0.1}


@pytest.fixture(scope="module")
def colours(tmp_path_factory):
    """A model of three subjects, each a plain colour with some noise."""
    out, random = tmp_path_factory.mktemp("colours"), np.random.default_rng(0)
    subjects = np.repeat([0, 1, 2], [60, 30, 10])
    images = 200 * np.eye(3)[subjects, None, None] + random.integers(50, size=(100, 4, 4, 3))
    gan = GanConfig(resolution=4, latent=8, max_width=16, batch=32, kimg=8, lr=0.02, ema=0.9)
    given = images.astype(np.uint8), np.arange(100), None, gan.kimg, (0, 0), "", out, print
    training = Training(*given, subjects=SHARES, subject_of=subjects)
    return trainer.load(out / trainer.fit(training, Config(gan=gan, device="cpu"), out).model)


def shares(model, count=2000):
    images = torch.cat(list(model.draw(count, 0))).float()
    return (images.mean((1, 2)).argmax(1).bincount(minlength=3) / count).tolist()


def test_it_draws_each_subject_on_request_and_else_in_the_datas_proportions(colours):
    assert shares(colours) == pytest.approx(list(SHARES.values()), abs=0.04)
    found = [shares(colours.steered(subject), 100) for subject in SHARES]
    np.testing.assert_allclose(found, np.eye(3), atol=0.02)


def test_the_value_that_picks_the_subject_does_nothing_else(colours):
    z, red = torch.randn(5, 8), colours.steered("red")
    assert red(z).equal(red(torch.cat([z[:, :1] + 3, z[:, 1:]], 1)))


def test_truncation_narrows_each_subject_and_keeps_it(colours):
    green = [torch.cat(list(colours.steered("green", t).draw(99, 0))).float() for t in (1, 0.5, 0)]
    spreads = [float(images.std(0).mean()) for images in green]
    assert spreads[0] > spreads[1] > spreads[2] == 0
    assert shares(colours.steered(None, 0.3)) == pytest.approx(shares(colours), abs=0.02)


def test_a_walk_passes_through_the_drawn_images_and_comes_back(colours):
    frames, stops = torch.cat(list(colours.walk(6, 16, 3))).int(), next(colours.draw(6, 3)).int()
    assert (frames[::16] - stops).abs().max() <= 1
    assert (frames - frames.roll(1, 0)).abs().max() < (stops - stops.roll(1, 0)).abs().max()


@settings(max_examples=15)
@given(st.lists(st.integers(1, 50), min_size=1, max_size=6), st.text(max_size=5))
def test_a_file_holds_any_subjects_and_their_shares(tmp_path_factory, counts, name):
    subjects = {f"{name}{-at}": count / sum(counts) for at, count in enumerate(counts)}
    storage.save_generator(
        path := tmp_path_factory.mktemp("g") / "g", Gan(2, (4,), 0, subjects).average
    )
    model = storage.load_generator(path)
    assert list(model.subjects.items()) == list(subjects.items())
    drawn = model.codes(next(model.latents(10_000, 0))).mean(0)
    assert drawn.tolist() == pytest.approx(list(subjects.values()), abs=0.02)


def test_a_new_model_inherits_the_subjects_that_it_shares_by_name(colours):
    gan = Gan(8, (16, 8), 0, {"blue": 0.5, "grey": 0.5})
    gan.inherit({f"average.{n}": w for n, w in colours.state_dict().items()}, list(SHARES))
    assert gan.average.subject_offsets[0].equal(colours.subject_offsets[2])
    assert not gan.average.subject_offsets[1].any()
