"""The method that `guidance.method` names."""

from collections.abc import Callable
from functools import cache

from cluster_curriculum.arrays import Floats
from cluster_curriculum.guidance.methods import harmonic, margins, online, spectral
from cluster_curriculum.guidance.space import Labels, Method, Space, Spread
from cluster_curriculum.settings.schema import GuidanceConfig

METHODS: dict[str, Method] = {
    "harmonic": harmonic.harmonic,
    "regularised_harmonic": harmonic.regularised_harmonic,
    "soft_harmonic": harmonic.soft_harmonic,
    "eigenvectors": spectral.eigenvectors,
    "eigenfunctions": spectral.eigenfunctions,
    "online": online.online,
    "laplacian_svm": margins.laplacian_svm,
    "max_margin_cut": margins.max_margin_cut,
    "transductive_svm": margins.transductive_svm,
}
LARGEST_GRAPH = 250_000
"""Beyond this many images, a solve on the whole graph is too slow to follow each click."""


def choose_method(config: GuidanceConfig, space: Space) -> tuple[str, Spread]:
    """Its name, and the method, which is fitted when it is first used."""
    name: str = config.method
    if name == "auto":
        name = "soft_harmonic" if space.size <= LARGEST_GRAPH else "online"
    fitted: Callable[[], Spread] = cache(lambda: METHODS[name](space))

    def spread(labels: Labels) -> Floats:
        return fitted()(labels)

    return name, spread
