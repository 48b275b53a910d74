"""ProGAN's generator and discriminator (the paper's table 2).

Level 0 is 4 px, and each level doubles that. While a level fades in, `alpha` is its weight against
the level below; otherwise `alpha` is None and the faded-out branch is not computed at all.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from cluster_curriculum.models.progan.layers import (
    HE_GAIN,
    Conv,
    Dense,
    StdConv,
    activate,
    pixel_norm,
    widen,
)

BATCH_PIXELS = 64 * 64 * 64
"""Images are drawn in batches of about this many pixels, whatever the resolution."""
LATENT_ROWS = 1 << 14


class Generator(nn.Module):
    def __init__(self, latent: int, widths: Sequence[int]) -> None:
        super().__init__()
        self.latent, self.widths = latent, tuple(widths)
        self.dense = Dense(latent, 16 * widths[0], gain=HE_GAIN / 4)
        self.first = Conv(widths[0], widths[0])
        self.up = nn.ModuleList(Conv(low, high, "up") for low, high in pairwise(widths))
        self.refine = nn.ModuleList(Conv(width, width) for width in widths[1:])
        self.to_rgb = nn.ModuleList(Dense(width, 3, gain=1) for width in widths)

    @property
    def resolution(self) -> int:
        return 2 << len(self.widths)

    def forward(self, z: Tensor, level: int | None = None, alpha: Tensor | None = None) -> Tensor:
        """N x latent to N x 3 x R x R, nominally in [-1, 1]. By default at full resolution."""
        level = len(self.up) if level is None else level
        x = self.dense(pixel_norm(z)).view(len(z), 4, 4, -1).permute(0, 3, 1, 2)
        x = below = pixel_norm(activate(self.first(pixel_norm(activate(x)))))
        for block in range(level):
            below = x
            x = pixel_norm(activate(self.up[block](x)))
            x = pixel_norm(activate(self.refine[block](x)))
        images = widen(self.to_rgb[level](x))
        if alpha is None:
            return images
        coarse = F.interpolate(widen(self.to_rgb[level - 1](below)), scale_factor=2)
        return torch.lerp(coarse, images, alpha)

    def draw(self, count: int, seed: int) -> Iterator[Tensor]:
        """Every generator of this latent size takes the same latents, on every device."""
        random = torch.Generator().manual_seed(seed)
        while count:
            # torch fills 16 values at a time, so parts like these give what one call would.
            part = count if count < 2 * LATENT_ROWS else LATENT_ROWS
            yield from self.render(torch.randn(part, self.latent, generator=random))
            count -= part

    @torch.no_grad()
    def render(self, z: Tensor) -> Iterator[Tensor]:
        for batch in z.split(max(1, BATCH_PIXELS // self.resolution**2)):
            images = self(batch.to(self.dense.weight.device))
            yield ((images + 1) * 127.5).round().clamp(0, 255).to(torch.uint8).permute(0, 2, 3, 1)


class Discriminator(nn.Module):
    def __init__(self, widths: Sequence[int]) -> None:
        super().__init__()
        self.from_rgb = nn.ModuleList(Dense(3, width) for width in widths)
        self.refine = nn.ModuleList(Conv(width, width) for width in widths[1:])
        self.down = nn.ModuleList(Conv(high, low, "down") for low, high in pairwise(widths))
        self.last = StdConv(widths[0], widths[0])
        self.dense = Dense(16 * widths[0], widths[0])
        self.score = Dense(widths[0], 1, gain=1)

    def forward(self, images: Tensor, level: int, alpha: Tensor | None = None) -> Tensor:
        """N x 3 x R x R to N scores. N is a multiple of 4."""
        x = activate(self.from_rgb[level](images))
        for block in reversed(range(level)):
            x = activate(self.down[block](activate(self.refine[block](x))))
            if alpha is not None and block == level - 1:
                coarse = activate(self.from_rgb[block](F.avg_pool2d(images, 2)))
                x = torch.lerp(widen(coarse), widen(x), alpha).to(x.dtype)
        x = activate(self.last(x)).permute(0, 2, 3, 1).flatten(1)
        return self.score(widen(activate(self.dense(x)))).squeeze(1)


class Gan(nn.Module):
    """All that training changes: both networks, and the generator's moving average."""

    def __init__(self, latent: int, widths: Sequence[int], seed: int) -> None:
        super().__init__()
        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(seed)
            self.generator = Generator(latent, widths)
            self.discriminator = Discriminator(widths)
            self.average = Generator(latent, widths).requires_grad_(False)
        self.average.load_state_dict(self.generator.state_dict())
