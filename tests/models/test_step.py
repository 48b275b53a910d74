import numpy as np
import pytest
import torch

from cluster_curriculum.models.progan import schedule
from cluster_curriculum.models.progan.feed import Feed
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.progan.orthogonal import orthogonalised
from cluster_curriculum.models.progan.portable.layers import minibatch_std
from cluster_curriculum.models.progan.schedule import Phase
from cluster_curriculum.models.progan.step import TrainingStep
from cluster_curriculum.settings.schema import GanConfig
from tests.gpu import needs_gpu
from tests.models import plain

CONFIG = GanConfig(resolution=16, latent=6, max_width=8, width_base=64)
IMAGES = np.random.default_rng(0).integers(256, size=(20, 16, 16, 3), dtype=np.uint8)


def prepared(phase, config=CONFIG, dtype=torch.float32, compiled=False, device="cpu", full=False):
    """If `full`, with subjects and augmentation."""
    gan = Gan(config.latent, schedule.widths(config), 0, {"a": 0.5, "b": 0.5} if full else {})
    gan.strength.fill_(0.5 * full)
    random = torch.Generator().manual_seed(1)
    for name, weight in gan.named_parameters():
        if name.endswith("bias") or ".subject_" in name:
            weight.data.normal_(std=0.3, generator=random)
    gan.to(device, torch.promote_types(dtype, torch.float32))
    step = TrainingStep(gan, config, phase, dtype, compiled)
    subjects = np.arange(20) % 2 if full else None
    Feed(IMAGES, np.arange(20), phase, (0,), torch.device(device), subjects).fill(step.inputs, 0)
    return gan, step


def flat(gradients):
    return torch.cat([gradient.flatten() for gradient in gradients if gradient is not None])


def gradients_of(step):
    """Each network's gradients at the present weights, which are left as they are."""
    for group in (group for optimiser in step.optimisers for group in optimiser.param_groups):
        group["lr"] = 0.0
    step()
    return [[weight.grad for weight in weights.values()] for weights in (step.d, step.g)]


@pytest.mark.parametrize("loss", ["wgan-gp", "r1"])
@pytest.mark.parametrize(("level", "fading"), [(0, False), (1, True), (2, True), (2, False)])
def test_gradients_are_those_of_the_paper_under_plain_autograd(loss, level, fading):
    config, phase = CONFIG.model_copy(update={"loss": loss}), Phase(level, fading, 8, steps=4)
    gan, step = prepared(phase, config, torch.float64)
    found = gradients_of(step)
    g, d = dict(gan.generator.named_parameters()), dict(gan.discriminator.named_parameters())
    expected = plain.losses(loss, g, d, step.inputs, level, 0.25 if fading else 1)

    assert step.losses.tolist() == pytest.approx(torch.stack(expected).tolist(), rel=1e-6, abs=1e-6)
    for gradients, target, weights in zip(found, expected, (d, g), strict=True):
        wanted = torch.autograd.grad(
            target, list(weights.values()), allow_unused=True, retain_graph=True
        )
        assert [x is None for x in gradients] == [x is None for x in wanted]
        torch.testing.assert_close(flat(gradients), flat(wanted), rtol=1e-5, atol=1e-5)


def test_minibatch_std_by_hand():
    # First group: one feature is 0, 0, 2, 2 (deviation 1), the other 1, 1, 7, 7 (deviation 3).
    first = [[0.0, 1.0], [0.0, 1.0], [2.0, 7.0], [2.0, 7.0]]
    x = torch.tensor([*first, *[[5.0, 5.0]] * 4]).view(8, 2, 1, 1)
    assert minibatch_std(x).flatten().tolist() == pytest.approx([2] * 4 + [0] * 4, abs=2e-4)


def test_the_penalty_takes_no_weight_gradient_that_it_does_not_use():
    _, step = prepared(Phase(0, False, 8, 1))
    with torch.profiler.profile() as profile:
        step.parts.penalty(step.d, step.inputs, *torch.ones(2, 8, 3, 4, 4))
    calls = {event.key: event.count for event in profile.key_averages()}
    # The mixture and its slope: once each for the one convolution.
    assert calls["_WeightPathBackward"] == 2


@pytest.mark.parametrize(("full", "least"), [(False, 0.98), (True, 0.95)])
def test_bf16_gradients_point_the_same_way(full, least):
    phase = Phase(2, True, 16, 2)
    (_, exact), (_, rounded) = (
        prepared(phase, dtype=d, full=full) for d in (torch.float32, torch.bfloat16)
    )
    for a, b in zip(gradients_of(exact), gradients_of(rounded), strict=True):
        assert torch.cosine_similarity(flat(a), flat(b), dim=0) > least


@pytest.mark.slow
@pytest.mark.parametrize("full", [False, True])
def test_compiled_gradients_equal_eager_ones_for_new_weights_and_inputs(full):
    phase = Phase(1, True, 8, 4)
    (trained, eager), (copy, compiled) = (
        prepared(phase, compiled=c, full=full) for c in (False, True)
    )
    eager()
    trained.strength.fill_(0.8)
    copy.load_state_dict(trained.state_dict())
    for a, b in zip(gradients_of(eager), gradients_of(compiled), strict=True):
        assert [x is None for x in a] == [x is None for x in b]
        torch.testing.assert_close(flat(a), flat(b), rtol=1e-3, atol=1e-4)


def test_a_step_is_adam_and_the_moving_average():
    rates = {"ema": 0.75, "discriminator_lr": 2, "bias_lr": 0.25}
    gan, step = prepared(Phase(0, False, 8, 1), CONFIG.model_copy(update=rates))
    before = {name: weight.clone() for name, weight in gan.state_dict().items()}
    step()
    for name, lr in {"last.weight": 2 * CONFIG.lr, "last.bias": CONFIG.lr / 2}.items():
        moved, gradient = step.d[name] - before[f"discriminator.{name}"], step.d[name].grad
        torch.testing.assert_close(moved, -lr * gradient / (gradient.abs() + 1e-8))
    average = 0.75 * before["average.first.weight"] + 0.25 * gan.generator.first.weight
    torch.testing.assert_close(gan.average.first.weight, average)


@pytest.mark.parametrize("shape", [(8, 72), (72, 8), (8, 8, 3, 3), (80, 8, 3, 3)])
@pytest.mark.parametrize("scale", [1e-9, 1, 1e9])
def test_orthogonalising_keeps_the_directions_and_evens_out_their_strengths(shape, scale):
    noise = torch.randn(shape, generator=torch.Generator().manual_seed(0), dtype=torch.float64)
    left, _, right = torch.linalg.svd(noise.flatten(1), full_matrices=False)
    strengths = scale * torch.logspace(0, -1, len(right), dtype=torch.float64)
    found = orthogonalised((left * strengths @ right).view(shape), torch.float64)
    evened = left.T @ found.flatten(1) @ right.T
    torch.testing.assert_close(evened, evened.diag().diag())
    assert 0.6 < evened.diag().min() < evened.diag().max() < 1.25


def test_only_the_wide_layers_weights_are_orthogonalised_and_zeros_stay_zeros():
    config, phase = CONFIG.model_copy(update={"orthogonalise": True}), Phase(0, False, 8, 1)
    (_, usual), (_, step) = prepared(phase, full=True), prepared(phase, config, full=True)
    pairs = zip(step.d, gradients_of(usual)[0], gradients_of(step)[0], strict=True)
    changed = [name for name, a, b in pairs if a is not b and not torch.equal(a, b)]
    assert changed == ["last.weight", "dense.weight"]
    assert not orthogonalised(torch.zeros(8, 8), torch.float32).any()


@needs_gpu
@pytest.mark.parametrize(("compiled", "evened"), [(False, False), (True, False), (False, True)])
def test_a_replayed_cuda_graph_trains_like_direct_calls_on_one_stream(compiled, evened):
    phase, config = Phase(2, True, 8, 8), CONFIG.model_copy(update={"orthogonalise": evened})
    (replayed, graph), (direct, calls) = (
        prepared(phase, config, compiled=flag, device="cuda", full=True)
        for flag in (compiled, False)
    )
    calls.graph, calls.side_by_side = None, lambda first, second: (first(), second())
    feed = Feed(IMAGES, np.arange(20), phase, (0,), torch.device("cuda"), np.arange(20) % 2)
    for number in range(phase.steps):
        for step in (graph, calls):
            feed.fill(step.inputs, number)
            step()
    torch.testing.assert_close(graph.losses, calls.losses, rtol=0.02, atol=0.02)
    assert (flat(replayed.parameters()) - flat(direct.parameters())).abs().mean() < CONFIG.lr / 4
