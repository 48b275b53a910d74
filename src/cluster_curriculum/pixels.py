"""Batches of packed images as tensors, scaled down the one way that training and scoring share."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from cluster_curriculum.arrays import Indices, Pixels

CHUNK_BYTES, BATCH_BYTES = 16 << 20, 40 << 20
AHEAD = 2
"""So many chunks may wait, decoded."""


def load(images: Pixels, rows: Indices, resolution: int, device: torch.device) -> Tensor:
    """Those rows as N x R x R x 3 uint8, at `resolution`."""
    return resize(_read(images, rows).to(device), resolution)


def resize(batch: Tensor, resolution: int) -> Tensor:
    """Down by the box filter, or up bilinearly."""
    if batch.shape[1] == resolution:
        return batch
    mode = "area" if batch.shape[1] > resolution else "bilinear"
    scaled = F.interpolate(batch.permute(0, 3, 1, 2).float(), resolution, mode=mode)
    return scaled.round().to(torch.uint8).permute(0, 2, 3, 1).contiguous()


def chunks(
    images: Pixels, rows: Indices, resolution: int, device: torch.device, batch: int = 0
) -> Iterator[Tensor]:
    """`load`, a few megabytes at a time. Threads decode the next ones while these are used.

    Each chunk is one `batch` if that is not too large, which spares its user a copy.
    """
    each, threads = images[0].nbytes, torch.get_num_threads()
    count = batch if 0 < batch * each <= BATCH_BYTES else max(1, CHUNK_BYTES // each)
    coming: deque[Future[Tensor]] = deque()
    with ThreadPoolExecutor(threads) as readers:
        for start in range(0, len(rows), count):
            coming.append(readers.submit(_read, images, rows[start : start + count]))
            if len(coming) > threads + AHEAD:
                yield resize(coming.popleft().result().to(device), resolution)
        while coming:
            yield resize(coming.popleft().result().to(device), resolution)


def _read(images: Pixels, rows: Indices) -> Tensor:
    return torch.from_numpy(np.asarray(images[rows]))
