"""A small diffusion model as a trainer. It needs `pip install diffusers`.

curriculum run IMAGES --out DIR --preset demo --trainer examples.diffusion:Diffusion
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from diffusers import DDIMScheduler, UNet2DModel
from safetensors.torch import load_file, save_file

BATCH = 32
LEARNING_RATE = 2e-3
DRAWING_STEPS = 8


def network(side: int) -> Any:
    return UNet2DModel(
        sample_size=side,
        block_out_channels=(16, 32),
        down_block_types=("DownBlock2D",) * 2,
        up_block_types=("UpBlock2D",) * 2,
        layers_per_block=1,
        norm_num_groups=4,
        add_attention=False,
    )


def scheduler() -> Any:
    return DDIMScheduler(
        beta_schedule="squaredcos_cap_v2",
        prediction_type="v_prediction",
        timestep_spacing="trailing",
    )


def load(path: Path) -> Any:
    weights = load_file(path)
    model = network(int(weights.pop("side")))
    model.load_state_dict(weights)
    return model


class Diffusion:
    @staticmethod
    def train(
        images: Any, out: Path, parent: Path | None, kimg: float, seed: int, device: str
    ) -> dict[int, float]:
        torch.manual_seed(seed)
        side, steps = images.shape[1], max(1, round(1000 * kimg / BATCH))
        model, noising = (load(parent) if parent else network(side)).to(device), scheduler()
        optimiser, losses = torch.optim.Adam(model.parameters()), {}
        for step in range(steps):
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * (1 - step / steps)
            batch = torch.from_numpy(images[torch.randint(len(images), (BATCH,))])
            clean = batch.to(device).permute(0, 3, 1, 2) / 127.5 - 1
            noise, times = torch.randn_like(clean), torch.randint(1000, (BATCH,), device=device)
            guess = model(noising.add_noise(clean, noise, times), times).sample
            loss = (guess - noising.get_velocity(clean, noise, times)).square().mean()
            if not loss.isfinite():
                raise FloatingPointError("the loss stopped being finite")
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            losses[BATCH * (step + 1)] = loss.item()
        save_file({**model.state_dict(), "side": torch.tensor(side)}, out)
        return losses

    @staticmethod
    @torch.no_grad()
    def draw(path: Path, count: int, seed: int, device: str) -> Iterator[torch.Tensor]:
        model, denoising = load(path).to(device), scheduler()
        denoising.set_timesteps(DRAWING_STEPS)
        side, random = model.config.sample_size, torch.Generator().manual_seed(seed)
        for start in range(0, count, 128):
            x = torch.randn(min(128, count - start), 3, side, side, generator=random).to(device)
            for time in denoising.timesteps:
                x = denoising.step(model(x, time).sample, time, x).prev_sample
            yield ((x + 1) * 127.5).round().clamp(0, 255).to(torch.uint8).permute(0, 2, 3, 1)
