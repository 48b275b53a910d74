"""ProGAN as a `Trainer`."""

from pathlib import Path

from cluster_curriculum.devices import if_out_of_memory, pick_device
from cluster_curriculum.errors import UserError
from cluster_curriculum.models.progan import checkpoints, schedule, storage
from cluster_curriculum.models.progan.cost import TOO_LARGE, cost
from cluster_curriculum.models.progan.loop import Diverged, TrainingLoop
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.progan.portable.generator import Generator
from cluster_curriculum.models.progan.portable.layers import RGB, STD_GROUP
from cluster_curriculum.models.protocol import Fitted, Training
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.store import files

__all__ = ["check", "cost", "fit", "load"]

GENERATOR = "generator.safetensors"
NETWORKS = "networks.safetensors"


def fit(training: Training, settings: Config, out: Path) -> Fitted:
    config, parent = settings.gan, training.parent
    check(settings, None)
    gan = Gan(config.latent, schedule.widths(config), training.seed[0], training.subjects)
    phases = schedule.from_scratch(config, training.kimg)
    if parent:
        phases = schedule.going_on(config, training.kimg, _inherit(gan, parent), training.done)
    try:
        with if_out_of_memory(TOO_LARGE):
            gan.to(pick_device(settings.device))
            at = TrainingLoop(gan, training, config, settings.runtime).train(phases)
    except Diverged as error:
        if (last := training.checkpoints / checkpoints.NEWEST).exists():
            files.copy(last, out / "last-good.safetensors")
        if parent:
            files.copy(parent, out / NETWORKS)
        at = error.position
        return Fitted(None, NETWORKS if parent else None, at.losses, at.seconds, str(error))
    storage.save_generator(out / GENERATOR, gan.average)
    storage.save(out / NETWORKS, gan.state_dict(), {"subjects": gan.average.subjects})
    return Fitted(GENERATOR, NETWORKS, at.losses, at.seconds, None)


def load(path: Path, device: str = "cpu") -> Generator:
    return storage.load_generator(path).to(pick_device(device))


def check(settings: Config, parent: Path | None) -> None:
    config, processes = settings.gan, settings.runtime.processes
    if (width := config.width_base // config.resolution) <= RGB:
        raise UserError(
            f"At {config.resolution} px these settings leave the networks {max(width, 1)} channels "
            "wide, too few to draw with. Use --preset large, or raise gan.width_base to "
            f"{16 * config.resolution}."
        )
    for phase in schedule.from_scratch(config, config.kimg):
        if phase.batch % (STD_GROUP * processes):
            raise UserError(
                f"With runtime.processes={processes}, gan.batch and gan.max_batch must be "
                f"multiples of {STD_GROUP * processes}."
            )
    if parent:
        _inherit(Gan(config.latent, schedule.widths(config), 0), parent)


def _inherit(gan: Gan, parent: Path) -> int:
    """From all of a model's networks, or from its generator alone. Gives the level that it had."""
    tensors, record = storage.load(parent)
    if "widths" in record:
        roles = "generator", "average"
        tensors = {f"{role}.{name}": value for role in roles for name, value in tensors.items()}
    if "generator.dense.weight" not in tensors:
        raise UserError(f"{parent} is a checkpoint, and no finished model.")
    colours = (tensors[name] for name in sorted(tensors) if name.startswith("generator.to_rgb."))
    widths = tuple(weight.shape[1] for weight in colours if weight.ndim == 2)
    latent, ours = tensors["generator.dense.weight"].shape[1], gan.generator
    if (latent, widths) != (ours.latent, ours.widths[: len(widths)]):
        raise UserError(
            f"gan.start_from has a latent of {latent} and levels {widths} wide, but these settings "
            f"give {ours.latent} and {ours.widths}. Use its preset, at its resolution or above."
        )
    gan.inherit(tensors, list(record.get("subjects", ())))
    return len(widths) - 1
