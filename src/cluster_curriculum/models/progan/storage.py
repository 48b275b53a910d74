"""Tensors on disk: safetensors with a format version, a checksum and a JSON record."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from torch import Tensor

from cluster_curriculum.errors import UserError
from cluster_curriculum.models.progan.networks import Generator
from cluster_curriculum.store import files


class DamagedFile(UserError):
    pass


def save(path: Path, tensors: Mapping[str, Tensor], record: Mapping[str, Any]) -> None:
    plain = {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}
    header = {
        "format_version": files.FORMAT_VERSION,
        "checksum": _checksum(plain, record),
        "record": record,
    }
    # One metadata entry, since safetensors would write several in no fixed order.
    files.write_bytes(path, safetensors.torch.save(plain, {"header": json.dumps(header)}))


def load(path: Path) -> tuple[dict[str, Tensor], dict[str, Any]]:
    try:
        with safetensors.safe_open(path, "pt") as file:
            header = json.loads(file.metadata()["header"])
            tensors = {name: file.get_tensor(name) for name in file.offset_keys()}
        intact = header["checksum"] == _checksum(tensors, header["record"])
    except (safetensors.SafetensorError, ValueError, KeyError, TypeError):
        intact = False
    if not intact:
        raise DamagedFile(f"{path} is not one of our model files, or it is damaged.")
    files.check_version(header.get("format_version"), path)
    return tensors, header["record"]


def _checksum(tensors: Mapping[str, Tensor], record: Mapping[str, Any]) -> int:
    total = zlib.crc32(json.dumps([sorted(tensors), record]).encode())
    for name in sorted(tensors):
        total = zlib.crc32(tensors[name].numpy().data, total)
    return total


def save_generator(path: Path, generator: Generator) -> None:
    save(path, generator.state_dict(), {"latent": generator.latent, "widths": generator.widths})


def load_generator(path: Path) -> Generator:
    tensors, shape = load(path)
    with torch.random.fork_rng(devices=[]):
        generator = Generator(**shape)
    generator.load_state_dict(tensors)
    return generator.eval().requires_grad_(False)
