"""Adaptive discriminator augmentation (Karras et al. 2020), with the changes of Zhao et al. 2020.

Real and drawn images are changed alike on their way into the discriminator. Each change is left
out often enough that only the real distribution gives the changed one, so none leaks into samples.
"""

import torch
from torch import Tensor

DRAWS = 12
"""Uniform values for each image: five for whether each change happens, and seven for how."""


def augment(images: Tensor, draws: Tensor, strength: Tensor) -> Tensor:
    """Shift, cut out, and change the brightness, saturation and contrast, each with a chance of
    `strength`. `images` are N x 3 x R x R, and `draws` N x `DRAWS`.
    """
    side, draws = images.shape[-1], draws.T[..., None, None, None].to(images.dtype)
    shifts, cuts, brightens, saturates, contrasts = draws[:5] < strength
    down, right, row, column, brightness, saturation, contrast = draws[5:] - 0.5
    x = images + brightens * brightness
    x = x + saturates * 2 * saturation * (x - x.mean(1, keepdim=True))
    x = x + contrasts * contrast * (x - x.mean((1, 2, 3), keepdim=True))
    at = torch.arange(side, device=x.device, dtype=x.dtype)
    # As products, whose gradients are the same on every run; a gather's are not.
    rows, columns = (
        (at[:, None] - (shifts * by * side / 4).round() == at).to(x.dtype) for by in (down, right)
    )
    x, at = rows @ x @ columns.mT, (at + 0.5) / side - 0.5
    hole = cuts & ((at[:, None] - row).abs() < 0.25) & ((at - column).abs() < 0.25)
    return (x * ~hole).contiguous(memory_format=torch.channels_last)
