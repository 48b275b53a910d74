"""What the images show, before anything is said about what is wanted."""

import logging
from collections.abc import Sequence

import numpy as np

from cluster_curriculum.arrays import Indices
from cluster_curriculum.ranking import crops
from cluster_curriculum.ranking.clumps import screen
from cluster_curriculum.ranking.graph import unit_length_on_disk
from cluster_curriculum.ranking.likeness import Likeness
from cluster_curriculum.ranking.records import Name, Subjects
from cluster_curriculum.ranking.search import on_device
from cluster_curriculum.ranking.subjects import Namer, find_subjects
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.clip import reader
from cluster_curriculum.steps.closely import with_second_look
from cluster_curriculum.steps.outputs import Central, Classes, Features, Pictures, Workspace
from cluster_curriculum.words.reading import choose

log = logging.getLogger(__name__)


def centrality(
    pictures: Pictures, classes: Classes, features: Features, settings: Config, work: Workspace
) -> Central:
    def namer(groups: Sequence[Indices]) -> list[Name]:
        return reader(pictures, settings, work).names(choose(groups, settings.words.sample))

    def subjects(likeness: Likeness, namer: Namer | None) -> Subjects:
        return find_subjects(likeness, labels, list(filter(None, names)), namer, settings.ranking)

    log.info("Finding the subjects.")
    names: dict[str | None, int] = {None: -1}
    labels = np.fromiter((names.setdefault(name, len(names) - 1) for name in classes.each()), int)
    pictures.fetch(every := np.arange(len(labels)))
    with on_device(settings.device):
        points = unit_length_on_disk(features.rows, every)
        screened = screen(points, pictures.stretched(crops.SIDE), settings.seed)
        likeness = Likeness(features.rows, features.unrelated, screened.eligible, settings.seed)
        likeness = with_second_look(
            lambda quick: subjects(quick, None).belongs,
            likeness,
            pictures,
            features,
            settings,
            work,
        )
        found = subjects(likeness, namer if settings.words.names else None)
    return Central.write(work.out, screened, found)
