"""FID's own InceptionV3, and its weights."""

from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from pytorch_fid import inception
from torch import nn

from cluster_curriculum.backbones.timm_models import fold_batch_norm
from cluster_curriculum.errors import UserError
from cluster_curriculum.store import files

FID_SHA256 = "6726825d0af5f729cebd5821db510b11b1cfad8faad88a03f1befd49fb9129b2"


def fid_network(weights: Path) -> nn.Module:
    """pytorch-fid's InceptionV3, which takes its weights only from torch's download folder."""
    downloads = torch.hub.get_dir()
    with TemporaryDirectory() as scratch:
        torch.hub.set_dir(scratch)
        try:
            _fid_download().parent.mkdir()
            _fid_download().symlink_to(weights.resolve())
            network = fold_batch_norm(inception.InceptionV3())
        finally:
            torch.hub.set_dir(downloads)
    network.register_forward_hook(lambda _module, _inputs, outputs: outputs[0])
    return network


def _fid_download() -> Path:
    return Path(torch.hub.get_dir(), "checkpoints", inception.FID_WEIGHTS_URL.rpartition("/")[2])


def fid_weights(given: str | None) -> Path:
    url, path = inception.FID_WEIGHTS_URL, Path(given or _fid_download())
    way_out = (
        f"Fetch {url} and set metric.weights to its path. Or set metric.backbone=inception, "
        "which scores a Frechet distance that is not FID."
    )
    try:
        if not given and not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            torch.hub.download_url_to_file(url, str(path), hash_prefix=FID_SHA256)
        digest = files.digest(path)
    except (OSError, RuntimeError) as error:
        raise UserError(f"The FID weights could not be had ({error}). {way_out}") from error
    if digest != FID_SHA256:
        raise UserError(f"{path} is not the FID weights: its checksum differs. {way_out}")
    return path
