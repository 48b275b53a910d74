"""The real images as the metric sees them, at the GAN's resolution: once for all stages."""

from cluster_curriculum.backbones import load_backbone
from cluster_curriculum.devices import pick_device
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.features import extract
from cluster_curriculum.steps.outputs import (
    Features,
    Images,
    Workspace,
)


def reference(images: Images, settings: Config, work: Workspace) -> Features:
    if len(images.ids) < 2:
        raise UserError("A set that is scored, or scored against, needs 2 different images.")
    backbone = load_backbone(settings.metric, pick_device(settings.device))
    recipe = extract(images, backbone, settings.gan.resolution, work)
    return Features(folder=work.out, recipe=recipe, dimension=backbone.dimension)
