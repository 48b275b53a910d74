"""Rank a noisy image set by centrality, train ProGAN on growing subsets, and keep the best."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cluster_curriculum.errors import UserError

if TYPE_CHECKING:
    from cluster_curriculum.api import (
        export,
        load,
        load_generator,
        load_images,
        rank,
        run,
        sample,
        score,
    )
    from cluster_curriculum.api.results import Ranked, Result

__all__ = [
    "Ranked",
    "Result",
    "UserError",
    "export",
    "load",
    "load_generator",
    "load_images",
    "rank",
    "run",
    "sample",
    "score",
]


def __getattr__(name: str) -> Any:
    """The interface is imported on first use, so that `curriculum --help` need not wait for it."""
    if name in __all__:
        return getattr(import_module("cluster_curriculum.api"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
