"""The time that a run announces is for the training that it has left."""

import shutil

import pytest

from cluster_curriculum.commands import preflight
from cluster_curriculum.models.progan import cost
from cluster_curriculum.settings.reading import load_config
from tests.job.support import run


@pytest.fixture
def announced(monkeypatch):
    """The count of stages, those that are left, whether the trunk is, and the kimg shown."""
    calls = []
    monkeypatch.setattr(preflight, "announce", lambda _, *left: calls.append(left))
    return calls


@pytest.mark.slow
def test_only_what_has_no_model_yet_is_announced(tmp_path, images, baseline, announced):
    out = shutil.copytree(baseline, tmp_path / "run")
    run(images, out, metric__samples=32)
    assert not announced
    shutil.rmtree(out / "steps" / "train-1")
    run(images, out)
    assert announced == [(3, [1], False, 0)]


def test_a_checkpoint_takes_its_share_off(monkeypatch):
    monkeypatch.setattr(cost, "_flops_a_second", lambda *_: 1e9)
    config = load_config("demo", overrides=["device=cpu"])

    def seconds(*left):
        return preflight.training_cost(config, 5, *left).seconds

    stages = seconds(range(5), False)
    assert seconds(range(5), True, config.gan.kimg) == pytest.approx(stages, rel=0.01)
    assert seconds([4], False, config.curriculum.stage_kimg / 2) == pytest.approx(stages / 10, 0.01)
