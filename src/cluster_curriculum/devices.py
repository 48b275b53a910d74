"""Which device to compute on, and in which precision."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch

from cluster_curriculum.errors import UserError


def pick_device(name: str) -> torch.device:
    """Resolve the `device` setting. Asking for CUDA where there is none is an error."""
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    device = torch.device(name)
    if device.type == "cuda":
        count = torch.cuda.device_count()
        if (device.index or 0) >= count:
            raise UserError(
                f"device is '{name}', but PyTorch sees {count} CUDA devices here. "
                "Set device=cpu or device=auto, or run on a machine with that GPU."
            )
        torch.cuda.set_device(device.index or 0)
        # Before any convolution: PyTorch keeps the first plan that it makes for a shape.
        torch.backends.cudnn.benchmark = True
    return device


def pick_dtype(precision: str, device: torch.device) -> torch.dtype:
    """Resolve a `precision` setting: `auto` is bf16 where the hardware computes it natively."""
    if precision == "auto":
        if device.type == "cuda":
            native = torch.cuda.is_bf16_supported(including_emulation=False)
        else:
            native = torch.cpu._is_avx512_bf16_supported()
        precision = "bf16" if native else "fp32"
    return torch.bfloat16 if precision == "bf16" else torch.float32


@contextmanager
def if_out_of_memory(advice: str) -> Iterator[None]:
    """Name the setting to change when memory runs out."""
    try:
        yield
    except torch.OutOfMemoryError as error:
        raise UserError(f"The GPU ran out of memory. {advice}") from error
    except RuntimeError as error:
        if "can't allocate memory" not in str(error):
            raise
        raise UserError(f"This machine ran out of memory. {advice}") from error
