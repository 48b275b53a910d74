"""The chosen images' original files."""

from pathlib import Path
from tempfile import TemporaryDirectory

from cluster_curriculum.commands.results import Results
from cluster_curriculum.data.export import export as copy_originals
from cluster_curriculum.data.sources import open_source
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps import table
from cluster_curriculum.steps.ingest import ingest
from cluster_curriculum.steps.outputs import (
    Workspace,
)
from cluster_curriculum.store.folder import RunFolder


def export(root: Path, out: Path, size: int | None = None, images: str | None = None) -> int:
    """After `rank` alone, `size` may be any number."""
    results = Results(RunFolder(root))
    results.require_same_marks()
    (ranking, data), cache = results.ranked(), results.folder.noted_marks()[1]
    if report := results.report():
        size = report.summary.stage(size).size
    elif size is None:
        raise UserError(
            f"{root} holds a ranking but no finished run. Say how many images with --size: "
            f"the main cluster has {ranking.main_size}."
        )
    elif size > ranking.count:
        raise UserError(f"--size is {size}, but only {ranking.count} images are ranked.")
    settings = Config(**data.settings)
    with open_source(images or data.origin, settings.data, [out, cache]) as source:
        if not images and source.version != data.version:
            with TemporaryDirectory() as scratch:
                work = Workspace(Path(scratch), cache, table.code_version("ingest"))
                if ingest(source, settings, work).names != data.names:
                    raise UserError(
                        f"The images in {data.origin} have changed since they were ranked. Run "
                        "again, or name them with --images to export the earlier choice."
                    )
        copy_originals(source, data.pack, ranking.rows[:size], out)
    return size
