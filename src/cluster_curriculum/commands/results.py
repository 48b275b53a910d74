"""What a run folder's latest outputs say, as far as no later input has outdated them."""

import filecmp
import logging
from dataclasses import dataclass
from functools import cached_property

from cluster_curriculum.commands import marks
from cluster_curriculum.data.inputs import OWN_MARKS, PUBLISHED
from cluster_curriculum.errors import UserError
from cluster_curriculum.report.summary import Summary
from cluster_curriculum.steps.outputs import (
    Ingested,
    Ranking,
    Report,
)
from cluster_curriculum.store import files
from cluster_curriculum.store.folder import RunFolder

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Results:
    folder: RunFolder

    @cached_property
    def ingested(self) -> Ingested | None:
        return self.folder.latest("ingest", Ingested)

    @cached_property
    def ranking(self) -> Ranking | None:
        found = self.folder.latest("rank", Ranking)
        return found if found and self.ingested and found.names == self.ingested.names else None

    def report(self, step: str = "report") -> Report | None:
        found = self.folder.latest(step, Report)
        return found if found and self.ranking and found.ranking == self.ranking.content else None

    def ranked(self) -> tuple[Ranking, Ingested]:
        """The ranking, and the images that it came from."""
        if self.ranking is None:
            root = self.folder.root
            raise UserError(
                f"{root} has no ranking yet of its images. Run `curriculum rank` first."
            )
        same = self.ingested and self.ingested.pictures == self.ranking.pictures
        named = self.ranking.inputs["ingest"][0]
        return self.ranking, (same and self.ingested) or self.folder.open(named, Ingested)

    def require_same_marks(self, way_out: str = "") -> None:
        """A marks file that lay outside the folder and is not there now tells nothing."""
        (ranking, data), (file, cache) = self.ranked(), self.folder.noted_marks()
        if file and (file.exists() or file == self.folder.root.resolve() / OWN_MARKS):
            now = marks.locate(file if file.exists() else None, data, self.folder.history, cache)
            if now != ranking.marked:
                raise UserError(
                    f"{file} has changed since {self.folder.root} was ranked. "
                    f"Run `curriculum rank` or `run` again.{way_out}"
                )

    def summary(self) -> Summary:
        root, report = self.folder.root, self.report()
        # A folder that has been stripped of its images has nothing to outdate its result.
        if not report and (self.ingested or not (root / "result.json").is_file()):
            raise UserError(
                f"{root} holds no finished run. Run `curriculum run IMAGES --out {root}`."
            )
        if report:
            self.require_same_marks(f" The earlier model opens by its own path, {report.folder}.")
        return Summary(**files.read_json((report or root) / "result.json"))

    def publish(self) -> None:
        """Make the files at the top of the folder copies of the outputs that still hold."""
        report = self.report()
        table = report if report and (report / "ranking.csv").exists() else self.ranking
        sources = self.ingested, table, report, report or self.report("overview")
        for name, output in reversed(list(zip(PUBLISHED, sources, strict=True))):
            target = self.folder.root / name
            if output and target.exists() and filecmp.cmp(output / name, target, shallow=False):
                continue
            if name == "result.json" and target.exists() and not output:
                log.info("New images, marks or ranking settings have outdated %s.", target)
            if output:
                files.copy(output / name, target)
            else:
                target.unlink(missing_ok=True)
