"""What each training step is fed. It depends only on the seed and the step, so a resumed run
needs no stored random state to see exactly what an unbroken one would.
"""

import numpy as np
import torch
from torch import Tensor

from cluster_curriculum import pixels
from cluster_curriculum.arrays import Indices, Pixels
from cluster_curriculum.models.progan.objective import Inputs
from cluster_curriculum.models.progan.schedule import Phase

HOST_BUDGET_BYTES = 4 << 30


def memory_budget(device: torch.device) -> int:
    """How many bytes of images may stay on the device."""
    return torch.cuda.mem_get_info(device)[0] // 3 if device.type == "cuda" else HOST_BUDGET_BYTES


class Feed:
    """Shuffled epochs of `images[rows]`, in batches that are always full.

    The images stay on the device when they fit in its budget, and are otherwise read as needed.
    """

    def __init__(
        self,
        images: Pixels,
        rows: Indices,
        phase: Phase,
        seed: tuple[int, ...],
        device: torch.device,
    ) -> None:
        self.images, self.rows, self.phase, self.seed = images, rows, phase, seed
        self.device = device
        self.random = torch.Generator(device)
        self.resident: Tensor | None = None
        if len(rows) * 3 * phase.resolution**2 <= memory_budget(device):
            self.resident = torch.cat(list(pixels.chunks(images, rows, phase.resolution, device)))
        self.epoch, self.order = -1, torch.empty(0)

    def fill(self, inputs: Inputs, step: int) -> None:
        picks = self._picks(step * self.phase.batch, self.phase.batch)
        if self.resident is None:
            rows = self.rows[picks.numpy()]
            inputs.pixels.copy_(pixels.load(self.images, rows, self.phase.resolution, self.device))
        else:
            torch.index_select(self.resident, 0, picks, out=inputs.pixels)
        self.random.manual_seed(int(np.random.default_rng((*self.seed, 1, step)).integers(2**63)))
        inputs.uniform.uniform_(generator=self.random)
        inputs.latents.normal_(generator=self.random)
        inputs.alpha.fill_((step + 1) / self.phase.steps)

    def _picks(self, start: int, count: int) -> Tensor:
        """Positions in `rows`, from `start` on in the endless chain of epochs."""
        parts = []
        while count:
            epoch, offset = divmod(start, len(self.rows))
            if epoch != self.epoch:
                order = np.random.default_rng((*self.seed, 2, epoch)).permutation(len(self.rows))
                where = "cpu" if self.resident is None else self.device
                self.epoch, self.order = epoch, torch.from_numpy(order).to(where)
            parts.append(self.order[offset : offset + count])
            start, count = start + len(parts[-1]), count - len(parts[-1])
        return torch.cat(parts)
