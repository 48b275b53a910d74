"""What `torch.compile` made in one pod, for the pods after it."""

from collections.abc import Iterator
from contextlib import contextmanager

from cluster_curriculum.store import files, s3


@contextmanager
def sharing_compilations(cache: str, *recipe: object) -> Iterator[None]:
    """PyTorch has keys of its own, so `recipe` only keeps apart what would be of no use."""
    import torch

    address = f"{cache}/compiled/{files.fingerprint(torch.__version__, recipe)}"
    if known := s3.read_anywhere(address):
        torch.compiler.load_cache_artifacts(known)
    yield
    if not known and (made := torch.compiler.save_cache_artifacts()):
        s3.write_anywhere(address, made[0])
