"""Generative models. Nothing outside a model's folder knows more of it than `protocol` says."""

from dataclasses import dataclass
from pathlib import Path

from cluster_curriculum.errors import UserError
from cluster_curriculum.models import own
from cluster_curriculum.models.protocol import Model, Trainer
from cluster_curriculum.store import files

PORTABLE = Path(__file__).with_name("progan") / "portable"
"""A package that draws from ProGAN's files where this project is not installed."""


@dataclass(frozen=True)
class Kind:
    """ProGAN, or the trainer that the user named. Neither is imported until it is needed."""

    name: str | None = None
    """`module:name`, from the user's own command or settings and never from what a run stored."""

    @property
    def source(self) -> Path | None:
        return own.source(self.name) if self.name else None

    @property
    def digest(self) -> str:
        return f"{self.name} {files.digest(source)}" if (source := self.source) else ""

    @property
    def trainer(self) -> Trainer:
        if self.name:
            return own.OwnTrainer.named(self.name)
        from cluster_curriculum.models.progan import trainer

        return trainer

    def load(self, path: Path, device: str = "cpu") -> Model:
        """A model's file, of this kind or ProGAN's."""
        if is_own(path) and not self.name:
            raise UserError(
                "This model was made by a trainer of your own. Name it with --trainer module:name."
            )
        return (self if is_own(path) else Kind()).trainer.load(path, device)


def is_own(path: Path) -> bool:
    return path.suffix == Path(own.MODEL).suffix


def pyfunc(path: str) -> object:
    """A ProGAN's file, as MLflow's pyfunc flavour calls it."""
    from cluster_curriculum.models.progan.portable.pyfunc import _load_pyfunc

    return _load_pyfunc(path)
