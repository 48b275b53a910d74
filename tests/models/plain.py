"""ProGAN written straight from the paper, with no folding and PyTorch's own autograd."""

import math

import torch
import torch.nn.functional as F


def scaled(weight, gain=2**0.5):
    return weight * gain / math.sqrt(weight[0].numel())


def conv(w, name, x):
    return F.conv2d(x, scaled(w[f"{name}.weight"]), w[f"{name}.bias"], padding=1)


def dense(w, name, x, gain=2**0.5):
    weight, bias = scaled(w[f"{name}.weight"], gain), w[f"{name}.bias"]
    return F.linear(x, weight, bias) if x.ndim == 2 else F.conv2d(x, weight[..., None, None], bias)


def act(x):
    return F.leaky_relu(x, 0.2)


def norm(x):
    return x / (x.square().mean(1, keepdim=True) + 1e-8).sqrt()


def up(x):
    return x.repeat_interleave(2, 2).repeat_interleave(2, 3)


def generator(w, z, level, alpha):
    x = dense(w, "dense", norm(z), 2**0.5 / 4).view(len(z), 4, 4, -1).permute(0, 3, 1, 2)
    maps = [norm(act(conv(w, "first", norm(act(x)))))]
    for block in range(level):
        x = norm(act(conv(w, f"up.{block}", up(maps[-1]))))
        maps.append(norm(act(conv(w, f"refine.{block}", x))))
    images = dense(w, f"to_rgb.{level}", maps[-1], 1)
    if alpha < 1:
        images = alpha * images + (1 - alpha) * up(dense(w, f"to_rgb.{level - 1}", maps[-2], 1))
    return images


def discriminator(w, images, level, alpha):
    x = act(dense(w, f"from_rgb.{level}", images))
    for block in reversed(range(level)):
        x = act(F.avg_pool2d(conv(w, f"down.{block}", act(conv(w, f"refine.{block}", x))), 2))
        if alpha < 1 and block == level - 1:
            x = alpha * x + (1 - alpha) * act(
                dense(w, f"from_rgb.{block}", F.avg_pool2d(images, 2))
            )
    spread = torch.cat(
        [
            (group.var(0, correction=0) + 1e-8).sqrt().mean().expand(4, 1, 4, 4)
            for group in x.split(4)
        ]
    )
    x = act(conv(w, "last", torch.cat([x, spread], 1)))
    return dense(w, "score", act(dense(w, "dense", x.permute(0, 2, 3, 1).flatten(1))), 1)[:, 0]


def losses(kind, g, d, inputs, level, alpha):
    real = inputs.pixels.permute(0, 3, 1, 2).double() / 127.5 - 1
    flips = inputs.mirror.flatten() >= 0.5
    real = torch.stack([x.flip(2) if flip else x for x, flip in zip(real, flips, strict=True)])
    real = alpha * real + (1 - alpha) * up(F.avg_pool2d(real, 2))
    fake = generator(g, inputs.latents.double(), level, alpha)

    def critic(images):
        return discriminator(d, images, level, alpha)

    def slopes(images):
        images = images.detach().requires_grad_()
        (gradient,) = torch.autograd.grad(critic(images).sum(), images, create_graph=True)
        return gradient.flatten(1).norm(dim=1)

    if kind == "r1":
        fooled = F.softplus(critic(fake)).mean() + F.softplus(-critic(real)).mean()
        return fooled + 0.05 * slopes(real[:4]).square().mean(), F.softplus(-critic(fake)).mean()
    penalty = 10 * (slopes(real + inputs.mix * (fake - real)) - 1).square().mean()
    drift = 0.001 * critic(real).square().mean()
    return critic(fake).mean() - critic(real).mean() + penalty + drift, -critic(fake).mean()
