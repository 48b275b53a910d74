"""ProGAN's generator (the paper's table 2), which may know several subjects.

Level 0 is 4 px, and each level doubles that. While a level fades in, `alpha` is its weight against
the level below; otherwise `alpha` is None and the faded-out branch is not computed at all.
"""

import copy
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, Self

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from .layers import HE_GAIN, Conv, Dense, activate, pixel_norm, widen

BATCH_PIXELS = 64 * 64 * 64
"""Images are drawn in batches of about this many pixels, whatever the resolution."""
LATENT_ROWS = 1 << 14
TYPICAL_OF = 512
"""A subject's typical features are the mean over so many latents."""


class Generator(nn.Module):
    """With `subjects` (their shares, by name), a latent's first value only picks one of them."""

    def __init__(
        self, latent: int, widths: Sequence[int], subjects: Mapping[str, float] | None = None
    ) -> None:
        super().__init__()
        self.latent, self.widths, self.subjects = latent, tuple(widths), dict(subjects or {})
        self.dense = Dense(latent, 16 * widths[0], gain=HE_GAIN / 4)
        self.first = Conv(widths[0], widths[0])
        self.up = nn.ModuleList(Conv(low, high, "up") for low, high in pairwise(widths))
        self.refine = nn.ModuleList(Conv(width, width) for width in widths[1:])
        self.to_rgb = nn.ModuleList(Dense(width, 3, gain=1) for width in widths)
        if subjects:
            self.subject_offsets = nn.Parameter(torch.zeros(len(subjects), 16 * widths[0]))
        ends = torch.tensor(list(self.subjects.values()), dtype=torch.float64).cumsum(0)
        self.truncation = 1.0
        self.borders: Tensor
        self.typical: Tensor
        self.register_buffer("typical", torch.empty(0), persistent=False)
        self.register_buffer("borders", torch.special.ndtri(ends[:-1]).float(), persistent=False)

    @property
    def record(self) -> dict[str, Any]:
        """What a file needs besides the weights."""
        return {"latent": self.latent, "widths": self.widths, "subjects": self.subjects}

    @classmethod
    def restore(cls, tensors: Mapping[str, Tensor], record: Mapping[str, Any]) -> Self:
        with torch.random.fork_rng(devices=[]):
            generator = cls(**record)
        generator.load_state_dict(tensors)
        return generator.eval().requires_grad_(False)

    @property
    def resolution(self) -> int:
        return 2 << len(self.widths)

    def forward(
        self,
        z: Tensor,
        level: int | None = None,
        alpha: Tensor | None = None,
        codes: Tensor | None = None,
    ) -> Tensor:
        """N x latent to N x 3 x R x R, nominally in [-1, 1]. By default at full resolution.

        `codes` weigh the subjects, N x K.
        """
        level = len(self.up) if level is None else level
        codes = self.codes(z) if codes is None else codes
        x = below = self._base(z, codes)
        if self.truncation != 1:
            typical = torch.tensordot(codes, self.typical, 1) if self.subjects else self.typical
            x = below = typical + self.truncation * (x - typical)
        for block in range(level):
            below = x
            x = pixel_norm(activate(self.up[block](x)))
            x = pixel_norm(activate(self.refine[block](x)))
        images = widen(self.to_rgb[level](x))
        if alpha is None:
            return images
        coarse = F.interpolate(widen(self.to_rgb[level - 1](below)), scale_factor=2)
        return torch.lerp(coarse, images, alpha)

    def codes(self, z: Tensor) -> Tensor:
        """One-hot, for the subjects that `z` picks."""
        picked = (z[:, :1] > self.borders).sum(1, keepdim=True)
        return (picked == torch.arange(len(self.subjects), device=z.device)).to(z.dtype)

    @torch.no_grad()
    def steered(self, subject: str | None = None, truncation: float = 1) -> Self:
        """A copy that draws only `subject`, or whose 4 px features lie nearer to their mean."""
        if subject is None and truncation == 1:
            return self
        steered, device = copy.deepcopy(self), self.borders.device
        if subject is not None:
            if subject not in self.subjects:
                raise ValueError(f"{subject!r} is none of the subjects {list(self.subjects)}.")
            row = list(self.subjects).index(subject)
            steered.subjects, steered.borders = {subject: 1.0}, self.borders[:0]
            steered.subject_offsets = nn.Parameter(self.subject_offsets[[row]], requires_grad=False)
        if truncation != 1:
            z, count = next(self.latents(TYPICAL_OF, 0)).to(device), len(steered.subjects)
            codes = torch.eye(max(count, 1), count, device=device)
            means = [steered._base(z, code.expand(len(z), -1)).mean(0) for code in codes]
            steered.typical, steered.truncation = torch.stack(means), truncation
        return steered

    def latents(self, count: int, seed: int) -> Iterator[Tensor]:
        """Every generator of this latent size takes the same ones, on every device."""
        random = torch.Generator().manual_seed(seed)
        while count:
            # torch fills 16 values at a time, so parts like these give what one call would.
            part = count if count < 2 * LATENT_ROWS else LATENT_ROWS
            yield torch.randn(part, self.latent, generator=random)
            count -= part

    def draw(self, count: int, seed: int, **options: Any) -> Iterator[Tensor]:
        for z in self.latents(count, seed):
            yield from self.render(z, **options)

    def walk(self, stops: int, frames: int, seed: int) -> Iterator[Tensor]:
        """A loop through the images of `draw`. One subject blends into the next."""
        z = torch.cat(list(self.latents(stops, seed))).to(self.borders.device)
        way = torch.arange(frames, device=z.device)[:, None] / frames
        for at in range(stops):
            ends = z[[at, (at + 1) % stops]]
            between, codes = (a + way * (b - a) for a, b in (ends, self.codes(ends)))
            yield self.images(between, codes=codes)

    def render(self, z: Tensor, **options: Any) -> Iterator[Tensor]:
        for batch in z.split(max(1, BATCH_PIXELS // self.resolution**2)):
            yield self.images(batch.to(self.borders.device), **options)

    @torch.no_grad()
    def images(self, z: Tensor, **options: Any) -> Tensor:
        """`forward`, as N x R x R x 3 uint8."""
        levels = ((self(z, **options) + 1) * 127.5).round().clamp(0, 255)
        return levels.to(torch.uint8).permute(0, 2, 3, 1)

    def _base(self, z: Tensor, codes: Tensor) -> Tensor:
        """The features at 4 px."""
        if self.subjects:
            x = self.dense(pixel_norm(F.pad(z[:, 1:], (1, 0))))
            x = x + codes.to(x.dtype) @ self.subject_offsets.to(x.dtype)
        else:
            x = self.dense(pixel_norm(z))
        x = x.unflatten(1, (4, 4, self.widths[0])).permute(0, 3, 1, 2)
        return pixel_norm(activate(self.first(pixel_norm(activate(x)))))
