import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils.flop_counter import flop_registry

from cluster_curriculum.models.progan import schedule
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.progan.portable.generator import Generator
from cluster_curriculum.models.progan.step import TrainingStep
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.settings.schema import GanConfig


def test_the_paper_presets_follow_progan():
    config = load_config("paper-cat").gan
    phases = schedule.from_scratch(config, config.kimg)
    assert schedule.widths(config) == (512, 512, 512, 512, 256)
    assert [phase.resolution for phase in phases] == [4, 8, 8, 16, 16, 32, 32, 64, 64]
    assert [phase.fading for phase in phases] == [False, True] * 4 + [False]
    assert [phase.batch for phase in phases] == [128] * 5 + [64, 64, 32, 32]
    assert [round(phase.images / 1000) for phase in phases] == [600] * 8 + [7200]


@given(st.integers(2, 10), st.floats(50, 5000), st.floats(0, 0.9))
def test_any_schedule_spends_its_budget_and_ends_fully_grown(power, kimg, growth):
    config = GanConfig(resolution=2**power, kimg=kimg, growth=growth)
    phases = schedule.from_scratch(config, kimg)
    assert sum(phase.images for phase in phases) == pytest.approx(
        1000 * kimg, abs=128 * len(phases)
    )
    assert (phases[-1].resolution, phases[-1].fading) == (2**power, False)


@pytest.mark.parametrize("resolution", [4, 8, 256])
def test_generators_come_in_any_power_of_two(resolution):
    widths = schedule.widths(GanConfig(resolution=resolution, max_width=4))
    assert Generator(5, widths)(torch.randn(1, 5)).shape == (1, 3, resolution, resolution)


class Counter(TorchDispatchMode):
    """PyTorch's own FlopCounterMode cannot follow `autograd.grad`."""

    flops = 0

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        result = function(*args, **kwargs or {})
        if formula := flop_registry.get(function.overloadpacket):
            self.flops += formula(*args, out_val=result)
        return result


@pytest.mark.parametrize("loss", ["wgan-gp", "r1"])
def test_the_cost_estimate_matches_a_count(loss):
    config = GanConfig(resolution=16, latent=32, max_width=32, batch=16, loss=loss)
    phase = schedule.phase(config, 2, kimg=0)
    step = TrainingStep(Gan(32, schedule.widths(config), 0), config, phase, torch.float32, False)
    with Counter() as counter:
        step()
    assert schedule.flops(config, phase) == pytest.approx(counter.flops, rel=0.1)


def test_a_trunk_and_a_branch_have_the_schedule_of_one_long_training():
    config = GanConfig(resolution=16, kimg=96, later_lr=0.3)
    trunk, branch = schedule.from_scratch(config, 96), schedule.going_on(config, 16, 2, done=96)
    assert trunk + branch == schedule.from_scratch(config, 112)
    assert [phase.lr for phase in trunk + branch] == [1] * 5 + [0.3]
    assert [phase.level for phase in schedule.going_on(config, 96, 1, done=0)] == [1, 2, 2]
