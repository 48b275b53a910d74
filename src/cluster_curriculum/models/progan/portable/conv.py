"""A convolution that is cheap to differentiate twice, as a gradient penalty does.

PyTorch's own second derivative rewrites the weight gradient as a convolution over the batch axis,
for which cuDNN has no fast kernel. But a convolution's input gradient is just the transposed
convolution, so one function can serve as its own derivative and only the usual kernels run.
"""

from typing import Any, NamedTuple

import torch
from torch import Tensor


class Geometry(NamedTuple):
    """Either 3x3 with stride 1, or 4x4 with stride 2. Both pad by one."""

    stride: int
    transposed: bool

    def arguments(self) -> tuple[Any, ...]:
        """Stride, padding, dilation, transposition, output padding and groups, for ATen."""
        return [self.stride] * 2, [1, 1], [1, 1], self.transposed, [0, 0], 1


def conv(x: Tensor, weight: Tensor, geometry: Geometry) -> Tensor:
    """Convolve N x C x H x W `x`. The weight is O x C x k x k, or C x O x k x k when transposed."""
    if not (torch.is_grad_enabled() and (x.requires_grad or weight.requires_grad)):
        return torch.ops.aten.convolution(x, weight, None, *geometry.arguments())
    return _Conv.apply(x, weight, _WeightPath.apply(x.detach(), weight, geometry), geometry)


class _Conv(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, _path: Tensor, geometry: Geometry) -> Tensor:
        ctx.save_for_backward(weight)
        ctx.geometry = geometry
        return torch.ops.aten.convolution(x, weight, None, *geometry.arguments())

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, None, Tensor, None]:
        (weight,) = ctx.saved_tensors
        reverse = Geometry(ctx.geometry.stride, not ctx.geometry.transposed)
        return conv(grad, weight, reverse) if ctx.needs_input_grad[0] else None, None, grad, None


class _WeightPath(torch.autograd.Function):
    """Carries the weight gradient, in a node of its own that autograd skips when it is not asked
    for. Its output is a placeholder in the shape of the convolution's, and takes no memory.
    """

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, geometry: Geometry) -> Tensor:
        ctx.save_for_backward(x, weight)
        ctx.geometry = geometry
        stride, transposed = geometry
        side = x.shape[-1] * stride if transposed else x.shape[-1] // stride
        return x.new_empty(()).expand(len(x), weight.shape[int(transposed)], side, side)

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[None, Tensor, None]:
        x, weight = ctx.saved_tensors
        gradients = torch.ops.aten.convolution_backward(
            grad, x, weight, None, *ctx.geometry.arguments(), [False, True, False]
        )
        return None, gradients[1], None
