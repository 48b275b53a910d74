"""What each training step is fed. It depends only on the seed and the step, so a resumed run
needs no stored random state to see exactly what an unbroken one would.
"""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache, partial
from typing import Any

import numpy as np
import torch
from torch import Tensor

from cluster_curriculum import pixels
from cluster_curriculum.arrays import Indices, Pixels
from cluster_curriculum.models.progan.objective import Inputs
from cluster_curriculum.models.progan.schedule import Phase

HOST_BUDGET_BYTES = 4 << 30
AHEAD = 3


def memory_budget(device: torch.device) -> int:
    """How many bytes of images may stay on the device."""
    return torch.cuda.mem_get_info(device)[0] // 3 if device.type == "cuda" else HOST_BUDGET_BYTES


class Feed:
    """Shuffled epochs of `images[rows]`, in batches that are always full.

    The images stay on the device when they fit in its budget. Otherwise threads read them, a few
    steps ahead. `subjects` numbers the subject of each of `rows`, and `one_way` gives the places
    of those that are never mirrored (0) or always (1).
    """

    def __init__(
        self,
        images: Pixels,
        rows: Indices,
        phase: Phase,
        seed: tuple[int, ...],
        device: torch.device,
        subjects: Indices | None = None,
        one_way: tuple[Indices, Indices] | None = None,
    ) -> None:
        self.images, self.rows, self.phase, self.seed = images, rows, phase, seed
        self.device, self.random = device, torch.Generator(device)
        self.subjects = None if subjects is None else torch.from_numpy(subjects).long().to(device)
        self.mirrored = torch.full((len(rows), 1, 1, 1), -1.0, device=device)
        if one_way:
            self.mirrored.view(-1)[one_way[0]] = torch.from_numpy(one_way[1]).to(self.mirrored)
        self.resident: Tensor | None = None
        if len(rows) * 3 * phase.resolution**2 <= memory_budget(device):
            self.resident = torch.cat(list(pixels.chunks(images, rows, phase.resolution, device)))
        self.readers = ThreadPoolExecutor(AHEAD)
        self.coming: dict[int, Future[Any]] = {}
        self._order = lru_cache(maxsize=2)(partial(_shuffled, len(rows), seed, device))

    def fill(self, inputs: Inputs, step: int) -> None:
        picks = self._picks(step, on_device=True)
        if self.resident is None:
            batch = self._prefetched(step).to(self.device)
            inputs.pixels.copy_(pixels.resize(batch, self.phase.resolution))
        else:
            torch.index_select(self.resident, 0, picks, out=inputs.pixels)
        if self.subjects is not None:
            inputs.codes.zero_().scatter_(1, self.subjects[picks, None], 1)
        self.random.manual_seed(int(np.random.default_rng((*self.seed, 1, step)).integers(2**63)))
        for uniform in (inputs.mirror, inputs.mix):
            uniform.uniform_(generator=self.random)
        fixed = self.mirrored[picks]
        inputs.mirror.copy_(fixed.where(fixed >= 0, inputs.mirror))
        inputs.latents.normal_(generator=self.random)
        inputs.draws.uniform_(generator=self.random)
        inputs.alpha.fill_((step + 1) / self.phase.steps)

    def _prefetched(self, step: int) -> Tensor:
        for later in range(step, step + AHEAD + 1):
            if later not in self.coming:
                rows = self.rows[self._picks(later, on_device=False).numpy()]
                self.coming[later] = self.readers.submit(self.images.__getitem__, rows)
        return torch.from_numpy(self.coming.pop(step).result())

    def _picks(self, step: int, on_device: bool) -> Tensor:
        """That step's positions in `rows`, from the endless chain of epochs."""
        parts, start, count = [], step * self.phase.batch, self.phase.batch
        while count:
            epoch, offset = divmod(start, len(self.rows))
            parts.append(self._order(epoch)[on_device][offset : offset + count])
            start, count = start + len(parts[-1]), count - len(parts[-1])
        return torch.cat(parts)


def _shuffled(
    count: int, seed: tuple[int, ...], device: torch.device, epoch: int
) -> tuple[Tensor, Tensor]:
    """An epoch's order: on the CPU, and on the device."""
    order = torch.from_numpy(np.random.default_rng((*seed, 2, epoch)).permutation(count))
    return order, order.to(device)
