"""The model that the stages go on from: trained on the kept images, brought along, or none."""

from cluster_curriculum.models import Kind
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.outputs import Images, ModelFile, Stage, Trained, Workspace
from cluster_curriculum.steps.train import train
from cluster_curriculum.store import files


def trunk(
    cut: Stage,
    images: Images,
    start: ModelFile | None,
    kind: Kind,
    settings: Config,
    work: Workspace,
) -> Trained:
    kind.trainer.check(settings, start.path if start else None)
    brought = Trained(
        folder=start.path.parent if start else work.out,
        size=0,
        kimg=0,
        seconds=0,
        diverged=None,
        model=None,
        state=start.path.name if start else None,
        weights=start.digest[:16] if start else None,
    )
    if cut.kimg:
        return train(cut, images, brought, kind, settings, work)
    files.write_csv(work.out / "plot.csv", ["images"], [])
    if start:
        files.copy(start.path, work.out / start.path.name)
    return brought.model_copy(update={"folder": work.out})
