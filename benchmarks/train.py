"""A ProGAN step against pro-gan-pth's, at the paper's widths."""

import contextlib
import io
import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import count
from unittest import mock

import numpy as np
import torch
from pro_gan_pytorch import custom_layers, gan, losses, networks

from benchmarks import released
from benchmarks.harness import NO_GPU, Row, require, timed
from cluster_curriculum.devices import pick_device, pick_dtype
from cluster_curriculum.models.progan import schedule
from cluster_curriculum.models.progan.accelerate import threads_for
from cluster_curriculum.models.progan.feed import Feed
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.progan.schedule import Phase
from cluster_curriculum.models.progan.step import TrainingStep
from cluster_curriculum.settings.schema import GanConfig

UNIT = "ms per image"
GOAL = 8
SUBJECTS = dict.fromkeys("abcd", 0.25)
RELEASED_STEP = """
import torch
from benchmarks.train import GanConfig, _cost, _ours
print(_cost(_ours, GanConfig(resolution=32, batch=8), torch.device("cpu"))[0])
"""
Side = tuple[Callable[[], float], int]
"""A function that trains for a while and gives the loss; and the number of weights."""


def rows() -> Iterator[Row]:
    small, cpu = GanConfig(resolution=32, batch=8), torch.device("cpu")
    peer, weights = cost(_peer, small, cpu)
    native = "bf16" if pick_dtype("auto", cpu) == torch.bfloat16 else "fp32"
    costs_in = {
        precision: cost(our_side, small.model_copy(update={"precision": precision}), cpu)
        for precision in {native, "fp32"}
    }
    for name, precision in {"train_cpu": native, "train_cpu_fp32": "fp32"}.items():
        ours, our_weights = costs_in[precision]
        _require_same_size(our_weights, weights)
        note = f"32 px, batch 8, {precision}"
        yield Row(name, ours, peer, 1.4, UNIT, note)
    with released.checked_out() as old:
        then = float(released.python(old, "-c", RELEASED_STEP))
    note = "with subjects and augmentation, against the released step without"
    yield Row("train_cpu_released", costs_in[native][0], then, 0.9, UNIT, note)

    config, on_gpu = GanConfig(kimg=12_000), torch.cuda.is_available()
    levels = [_at_level(config, level) for level in range(5)]
    for sized in *levels, *(GanConfig(resolution=side, batch=16, kimg=1) for side in (128, 256)):
        costs = gpu_costs(sized) if on_gpu else (None, None)
        note = f"batch {sized.batch}, compiled" if on_gpu else NO_GPU
        yield Row(f"train_gpu_{sized.resolution}", costs[0], costs[1], GOAL, UNIT, note)
    phases = schedule.from_scratch(config, config.kimg)
    totals = gpu_seconds(config, phases) if on_gpu else (None, None)
    note = "computed from the rates above" if on_gpu else NO_GPU
    yield Row("train_gpu_schedule", totals[0], totals[1], GOAL, note=note)


def gpu_seconds(config: GanConfig, phases: list[Phase]) -> tuple[float, float]:
    """How long these phases take us and the peer, at the rates measured for their levels."""
    costs = np.array([gpu_costs(_at_level(config, phase.level)) for phase in phases])
    ours, peer = np.array([phase.images for phase in phases]) @ costs / 1000
    return float(ours), float(peer)


@cache
def gpu_costs(config: GanConfig) -> tuple[float, float]:
    ours, peer = (cost(side, config, pick_device("cuda"), 20) for side in (our_side, _peer))
    _require_same_size(ours[1], peer[1])
    return ours[0], peer[0]


def _at_level(config: GanConfig, level: int) -> GanConfig:
    """The networks as far as this level, at its batch size, whatever the budget."""
    phase = schedule.phase(config, level, 0)
    return config.model_copy(
        update={"resolution": phase.resolution, "batch": phase.batch, "kimg": 1}
    )


def cost(
    make: Callable[[GanConfig, torch.device, int], Side],
    config: GanConfig,
    device: torch.device,
    steps: int = 1,
) -> tuple[float, int]:
    """Milliseconds an image, and the number of weights."""
    train, weights = make(config, device, steps)
    loss, seconds = timed(train, repeats=3)  # The first also warms up and compiles.
    require(math.isfinite(loss), "a loss is not finite")
    return 1000 * seconds / (steps * config.batch), weights


def _require_same_size(ours: int, peer: int) -> None:
    require(math.isclose(ours, peer, rel_tol=0.01), f"{ours:,} weights against {peer:,}")


def _images(config: GanConfig) -> np.ndarray:
    shape = (256, config.resolution, config.resolution, 3)
    return np.random.default_rng(0).integers(256, size=shape, dtype=np.uint8)


def our_side(config: GanConfig, device: torch.device, steps: int) -> Side:
    """With subjects and augmentation. In a fade, since the peer always computes both branches."""
    widths, numbers = schedule.widths(config), count()
    model = Gan(config.latent, widths, 0, SUBJECTS).to(device)
    model.strength.fill_(0.5)
    phase = schedule.phase(config, len(widths) - 1, kimg=600, fading=len(widths) > 1)
    step = TrainingStep(
        model, config, phase, pick_dtype(config.precision, device), device.type == "cuda"
    )
    feed = Feed(
        _images(config), np.arange(256), phase, (0,), device, np.arange(256) % len(SUBJECTS)
    )

    def train() -> float:
        with threads_for(config, phase):
            for _ in range(steps):
                feed.fill(step.inputs, next(numbers))
                step()
        return float(step.losses.sum())

    return train, sum(weight.numel() for weight in (*step.g.values(), *step.d.values()))


def _peer(config: GanConfig, device: torch.device, steps: int) -> Side:
    """Its images are already on the device, which spares it its data loader."""
    depth = config.resolution.bit_length() - 1
    widths = partial(networks.nf, fmap_base=config.width_base // 2, fmap_max=config.max_width)
    with mock.patch.object(networks, "nf", widths), contextlib.redirect_stdout(io.StringIO()):
        generator = networks.Generator(depth, latent_size=config.latent)
        critic = networks.Discriminator(depth, latent_size=config.max_width)
        peer = gan.ProGAN(generator, critic, device)
    # It calls this private method of PyTorch's with a signature that has since changed.
    custom_layers.EqualizedConvTranspose2d._output_padding = lambda *_: 0
    g, d = (
        torch.optim.Adam(net.parameters(), config.lr, (0.0, 0.99)) for net in (generator, critic)
    )
    real = torch.from_numpy(_images(config)[: config.batch]).to(device).permute(0, 3, 1, 2)
    real, loss = (real / 127.5 - 1).contiguous(), losses.WganGP()

    def train() -> float:
        total = 0.0
        for _ in range(steps):
            z = torch.randn(config.batch, config.latent, device=device)
            total += peer.optimize_discriminator(loss, d, z, real, depth, 0.5)
            total += peer.optimize_generator(loss, g, z, real, depth, 0.5)
        return total

    return train, sum(weight.numel() for net in (generator, critic) for weight in net.parameters())
