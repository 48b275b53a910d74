"""Tensors on disk: safetensors with a format version, a checksum and a JSON record."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import safetensors.torch
from torch import Tensor

from cluster_curriculum.errors import UserError
from cluster_curriculum.models.progan.portable.generator import Generator
from cluster_curriculum.models.progan.portable.pyfunc import read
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
        tensors, header = read(str(path))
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
    save(path, generator.state_dict(), generator.record)


def load_generator(path: Path) -> Generator:
    tensors, record = load(path)
    if "widths" not in record:
        raise UserError(f"{path} holds the state of a training. Use generator.safetensors.")
    return Generator.restore(tensors, record)
