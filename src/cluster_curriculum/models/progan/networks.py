"""ProGAN's discriminator (the paper's table 2), and all that is trained with it."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from cluster_curriculum.models.progan.portable.generator import Generator
from cluster_curriculum.models.progan.portable.layers import Conv, Dense, StdConv, activate, widen


class Discriminator(nn.Module):
    """Each subject adds an output of its own to the shared one (Miyato and Koyama 2018)."""

    def __init__(self, widths: Sequence[int], subjects: int = 0) -> None:
        super().__init__()
        self.from_rgb = nn.ModuleList(Dense(3, width) for width in widths)
        self.refine = nn.ModuleList(Conv(width, width) for width in widths[1:])
        self.down = nn.ModuleList(Conv(high, low, "down") for low, high in pairwise(widths))
        self.last = StdConv(widths[0], widths[0])
        self.dense = Dense(16 * widths[0], widths[0])
        self.score = Dense(widths[0], 1, gain=1)
        if subjects:
            self.subject_weights = nn.Parameter(torch.zeros(subjects, widths[0]))

    def forward(self, images: Tensor, level: int, alpha: Tensor | None, codes: Tensor) -> Tensor:
        """N x 3 x R x R to N scores. N is a multiple of 4. The rest is as for the generator."""
        x = activate(self.from_rgb[level](images))
        for block in reversed(range(level)):
            x = activate(self.down[block](activate(self.refine[block](x))))
            if alpha is not None and block == level - 1:
                coarse = activate(self.from_rgb[block](F.avg_pool2d(images, 2)))
                x = torch.lerp(widen(coarse), widen(x), alpha).to(x.dtype)
        x = activate(self.last(x)).permute(0, 2, 3, 1).flatten(1)
        scores = self.score(x := widen(activate(self.dense(x)))).squeeze(1)
        if not codes.shape[1]:
            return scores
        return scores + (codes.to(x.dtype) @ self.subject_weights * x).sum(1) * self.score.scale


class Gan(nn.Module):
    """Both networks, the generator's moving average, and the strength of the augmentation."""

    def __init__(
        self, latent: int, widths: Sequence[int], seed: int, subjects: Mapping[str, float] = {}
    ) -> None:
        super().__init__()
        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(seed)
            self.generator = Generator(latent, widths, subjects)
            self.discriminator = Discriminator(widths, len(subjects))
            self.average = Generator(latent, widths, subjects).requires_grad_(False)
        self.average.load_state_dict(self.generator.state_dict())
        self.strength: Tensor
        self.register_buffer("strength", torch.zeros(()))

    def inherit(self, tensors: Mapping[str, Tensor], subjects: Sequence[str]) -> None:
        """Take what an earlier model has: its levels, and those of its `subjects` that are ours."""
        for name, ours in self.state_dict().items():
            if name in tensors and ".subject_" in name:
                for row, subject in enumerate(self.generator.subjects):
                    if subject in subjects:
                        ours[row] = tensors[name][subjects.index(subject)]
            elif name in tensors:
                ours.copy_(tensors[name])
