"""ProGAN's layers. Weights are float32; each layer computes in the dtype of its input."""

import math
from typing import Literal

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from .conv import Geometry, conv

HE_GAIN = math.sqrt(2)
STD_GROUP = 4
RGB = 3
RGB_PADDING = 5
"""Fast matrix kernels need rows of 16 bytes, so the three colours are padded to eight."""


def widen(x: Tensor) -> Tensor:
    """`x` in at least float32."""
    return x.to(torch.promote_types(x.dtype, torch.float32))


def activate(x: Tensor) -> Tensor:
    return F.leaky_relu(x, 0.2)


def pixel_norm(x: Tensor) -> Tensor:
    """Section 4.2: scale each pixel's channels (axis 1) to unit mean square."""
    wide = widen(x).movedim(1, -1)  # Channels are last in memory; so are their gradients, this way.
    scale = torch.rsqrt(wide.square().mean(-1, keepdim=True) + 1e-8)
    return (wide * scale).to(x.dtype).movedim(-1, 1)


def minibatch_std(x: Tensor) -> Tensor:
    """Section 3: each feature's deviation within a group of four, averaged. N x 1 x 1 x 1."""
    groups = widen(x).permute(0, 2, 3, 1).reshape(len(x) // STD_GROUP, STD_GROUP, -1)
    centred = groups - groups.mean(1, keepdim=True)
    deviation = ((centred * centred).mean(1) + 1e-8).sqrt().mean(1, keepdim=True)
    return deviation.expand(-1, STD_GROUP).reshape(-1, 1, 1, 1).to(x.dtype)


class Dense(nn.Module):
    """A linear map on axis 1: a dense layer for N x C, a 1x1 convolution for N x C x H x W.

    Like `Conv`, it has an equalised learning rate (section 4.1): N(0, 1) weights, scaled when used.
    """

    def __init__(self, inputs: int, outputs: int, gain: float = HE_GAIN) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(outputs, inputs))
        self.bias = nn.Parameter(torch.zeros(outputs))
        self.scale = gain / math.sqrt(inputs)

    def forward(self, x: Tensor) -> Tensor:
        x, weight = x.movedim(1, -1), (self.weight * self.scale).to(x.dtype)
        outputs, inputs = weight.shape
        if inputs == RGB:
            x, weight = F.pad(x, (0, RGB_PADDING)), F.pad(weight, (0, RGB_PADDING))
        if outputs == RGB:
            weight = F.pad(weight, (0, 0, 0, RGB_PADDING))
        return (F.linear(x, weight)[..., :outputs] + self.bias.to(x.dtype)).movedim(-1, 1)


class Conv(nn.Module):
    """A 3x3 convolution, perhaps after 2x upsampling or before 2x average pooling.

    Either resampling folds into the kernel, as a 4x4 convolution of stride 2: the same result for
    4/9 of the arithmetic.
    """

    def __init__(
        self, inputs: int, outputs: int, resample: Literal["up", "down"] | None = None
    ) -> None:
        super().__init__()
        weight = torch.randn(outputs, inputs, 3, 3).contiguous(memory_format=torch.channels_last)
        self.weight = nn.Parameter(weight)
        self.bias = nn.Parameter(torch.zeros(outputs))
        self.scale = HE_GAIN / math.sqrt(9 * inputs) / (4 if resample == "down" else 1)
        self.geometry = Geometry(stride=2 if resample else 1, transposed=resample == "up")

    def forward(self, x: Tensor) -> Tensor:
        return self.convolve(x, self.weight * self.scale)

    def convolve(self, x: Tensor, kernel: Tensor) -> Tensor:
        if self.geometry.transposed:
            kernel = kernel.flip(2, 3).transpose(0, 1).contiguous(memory_format=torch.channels_last)
        if self.geometry.stride == 2:
            kernel = F.pad(kernel, (0, 0, 1, 0)) + F.pad(kernel, (0, 0, 0, 1))
            kernel = F.pad(kernel, (1, 0)) + F.pad(kernel, (0, 1))
        kernel = kernel.to(x.dtype).contiguous(memory_format=torch.channels_last)
        return conv(x, kernel, self.geometry) + self.bias.to(x.dtype).view(-1, 1, 1)


class StdConv(Conv):
    """A 3x3 convolution over the input and one more channel, its minibatch std.

    That channel is constant over each image, so its share is added afterwards. Concatenating it
    would leave an odd channel count, which tensor cores handle badly.
    """

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(inputs + 1, outputs)

    def forward(self, x: Tensor) -> Tensor:
        kernel = self.weight * self.scale
        response = F.conv2d(kernel.new_ones(1, 1, *x.shape[2:]), kernel[:, -1:], padding=1)
        response = response.to(x.dtype).contiguous(memory_format=torch.channels_last)
        return self.convolve(x, kernel[:, :-1]) + minibatch_std(x) * response
