"""Scoring a challenger and the champion afresh, against one reference."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from mlflow.entities.model_registry import ModelVersion
from torch import Tensor

from cluster_curriculum import pixels
from cluster_curriculum.arrays import Ids, Indices
from cluster_curriculum.backbones import load_backbone
from cluster_curriculum.commands.score import pack
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.data.sources import open_source
from cluster_curriculum.devices import pick_device
from cluster_curriculum.errors import UserError
from cluster_curriculum.metrics.sets import ImageSet, distance
from cluster_curriculum.models import Kind
from cluster_curriculum.report.summary import Summary
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.evaluate import drawn, real_images
from cluster_curriculum.steps.outputs import Features, Ingested
from cluster_curriculum.store import files, migration
from cluster_curriculum.tracking.model import download_generator
from cluster_curriculum.tracking.registry import ALIAS, Registry

log = logging.getLogger(__name__)

WAY_OUT = f"Set metric.reference to a clean set, or delete the alias '{ALIAS}' to start afresh."


@dataclass(frozen=True)
class Part:
    """Some rows of a pack."""

    pack: Pack
    rows: Indices

    @classmethod
    def of(cls, pack: Pack, ids: Ids) -> "Part":
        return cls(pack, np.flatnonzero(np.isin(pack.ids, ids)))

    @property
    def ids(self) -> Ids:
        return self.pack.ids[self.rows]


@dataclass(frozen=True)
class Contest:
    """`config`, `data` and the clean set are the challenger's."""

    registry: Registry
    config: Config
    data: Ingested
    clean: tuple[Ingested, Features] | None
    scratch: Path

    def scores(self, challenger: ModelVersion, champion: ModelVersion) -> dict[str, float]:
        if self.clean:
            real, lost = real_images(self.clean[0].images, self.clean[1], self.config), 0
        else:
            real, lost = self._union(self._choice(challenger)[0], *self._choice(champion))
        return {
            "challenger_score": self._score(challenger, real),
            "champion_score": self._score(champion, real),
            "reference_images": len(real.features),
            "reference_images_lost": lost,
        }

    def _choice(self, version: ModelVersion) -> tuple[Ids, Summary]:
        """The subset that a version's run chose, and that run's result."""
        client, run, names = self.registry.client, version.run_id, {"result.json", "subset.npy"}
        if not run or not names <= {item.path for item in client.list_artifacts(run)}:
            raise UserError(
                f"Version {version.version} has no run that names its subset. {WAY_OUT}"
            )
        result, subset = (
            client.download_artifacts(run, n, str(self.scratch)) for n in sorted(names)
        )
        return np.load(subset), Summary(**files.read_json(Path(result)))

    def _union(self, ours: Ids, theirs: Ids, result: Summary) -> tuple[ImageSet, int]:
        """Both subsets with no image twice, and how many of the champion's are nowhere any more."""
        former = Part.of(self.data.pack, theirs)
        if len(former.rows) < len(theirs):
            former = self._recover(theirs, result)
        if lost := max(len(theirs) - len(former.rows), 0):
            log.warning("%d of the champion's images are gone from %s.", lost, result.data.origin)
        parts = Part.of(self.data.pack, ours), Part.of(former.pack, np.setdiff1d(former.ids, ours))
        side, device = self.config.gan.resolution, pick_device(self.config.device)

        def batches(count: int) -> Iterator[Tensor]:
            """Each part gives its share of `count`."""
            first = round(len(parts[0].rows) * count / total)
            for part, share in zip(parts, (first, count - first), strict=True):
                yield from pixels.chunks(part.pack.images, part.rows[:share], side, device)

        total, backbone = (
            sum(len(part.rows) for part in parts),
            load_backbone(self.config.metric, device),
        )
        return ImageSet.of_batches(batches, total, backbone), lost

    def _recover(self, ids: Ids, result: Summary) -> Part:
        """The champion's subset, from its own version of the data."""
        origin, config = result.data.origin, self.config
        try:
            then = pack(origin, config, self.scratch).pack
            if result.format_version > 1:
                return Part.of(then, ids)
            packed = Config(**{name: result.settings[name] for name in ("data", "gan")}).ingest
            with open_source(origin, config.data) as source:
                keys = migration.champion_files(ids, source, packed)
        except UserError as error:
            raise UserError(f"The champion's images cannot be read. {error} {WAY_OUT}") from error
        return Part(
            then, np.unique([row for _, key, row in then.files() if key in keys]).astype(int)
        )

    def _score(self, version: ModelVersion, real: ImageSet) -> float:
        config, folder = self.config, self.scratch / f"version-{version.version}"
        path = download_generator(self.registry.location(version), folder, config.tracking.uri)
        batches = partial(drawn, Kind(config.trainer).load(path, config.device), config)
        backbone = load_backbone(config.metric, real.device)
        fake = ImageSet.of_batches(batches, config.metric.samples, backbone)
        return distance(config.metric.distance, real, fake)
