"""Several processes that train one model, through torch.distributed.

The first one feeds, checkpoints and stops. The others only take their part of each step.
"""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import timedelta
from tempfile import TemporaryDirectory
from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor

from cluster_curriculum.devices import pick_device

HELPER = "cluster_curriculum.models.progan.helper"
PATIENCE = timedelta(minutes=20)
"""For one process to wait for another, which may be compiling."""


@dataclass(frozen=True)
class Team:
    rank: int = 0
    size: int = 1

    def tell(self, message: Any = None) -> Any:
        """The first process's message, in each."""
        box = [message]
        if self.size > 1:
            dist.broadcast_object_list(box)
        return box[0]

    def share(self, tensors: Sequence[Tensor]) -> None:
        """Overwrite them with the first process's."""
        for tensor in tensors:
            if self.size > 1 and tensor.numel():
                dist.broadcast(tensor, 0)

    def add_up(self, tensors: Sequence[Tensor]) -> None:
        """In place, over all processes."""
        if self.size > 1:
            dist.all_reduce(total := torch.cat([tensor.flatten() for tensor in tensors]))
            parts = total.split([tensor.numel() for tensor in tensors])
            for tensor, part in zip(tensors, parts, strict=True):
                tensor.copy_(part.view(tensor.shape))


ALONE = Team()


@contextmanager
def assembled(size: int, device: torch.device) -> Iterator[Team]:
    """This process and `size` - 1 helpers, on `device` and the GPUs after it."""
    if size == 1:
        yield ALONE
        return
    on_gpu, first = device.type == "cuda", device.index or 0
    names = [f"cuda:{first + rank}" if on_gpu else "cpu" for rank in range(size)]
    pick_device(names[-1])
    with TemporaryDirectory() as folder, ExitStack() as helpers:
        for rank in range(1, size):
            command = sys.executable, "-m", HELPER, folder, str(rank), str(size), names[rank]
            # In a session of its own, so that Ctrl-C leaves it to finish the step.
            helper = helpers.enter_context(subprocess.Popen(command, start_new_session=True))
            helpers.callback(helper.kill)
        team = join(folder, 0, size, pick_device(names[0]))
        try:
            yield team
        finally:
            helpers.close()
            dist.destroy_process_group()


def join(folder: str, rank: int, size: int, device: torch.device) -> Team:
    loopback = "lo0" if sys.platform == "darwin" else "lo"
    for variable in ("GLOO_SOCKET_IFNAME", "NCCL_SOCKET_IFNAME"):
        os.environ.setdefault(variable, loopback)
    backend = "nccl" if device.type == "cuda" else "gloo"
    dist.init_process_group(backend, f"file://{folder}/team", PATIENCE, size, rank)
    return Team(rank, size)
