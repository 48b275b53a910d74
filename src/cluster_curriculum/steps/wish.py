"""The belief that each image is wanted, from `want` and `avoid` or from their silence."""

import logging
from collections.abc import Callable
from functools import cache

import numpy as np

from cluster_curriculum.arrays import Floats, Indices, Mask
from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance import wishes
from cluster_curriculum.guidance.methods.choice import choose_method
from cluster_curriculum.guidance.space import Space
from cluster_curriculum.guidance.words import matches_any, regressed, verdict
from cluster_curriculum.ranking.groups import communities
from cluster_curriculum.ranking.largest import largest_subject
from cluster_curriculum.ranking.likeness import Likeness
from cluster_curriculum.ranking.reasons import Reason
from cluster_curriculum.ranking.records import Subjects
from cluster_curriculum.ranking.search import on_device
from cluster_curriculum.ranking.subjects import FEWEST
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps.clip import reader
from cluster_curriculum.steps.closely import with_second_look
from cluster_curriculum.steps.outputs import Central, Features, Pictures, Wished, Workspace
from cluster_curriculum.words.reading import choose, phrases

log = logging.getLogger(__name__)


def wish(
    pictures: Pictures, features: Features, central: Central, settings: Config, work: Workspace
) -> Wished:
    screened, subjects = central.screened, central.subjects
    likeness = Likeness(features.rows, features.unrelated, screened.eligible, settings.seed)
    few, words = len(likeness.eligible) < FEWEST, reader(pictures, settings, work)

    @cache
    def sample() -> Indices:
        groups = [likeness.eligible] if few else communities(likeness)
        return np.concatenate(choose(groups, settings.words.sample))

    def fit(likeness: Likeness, phrase: str) -> Floats:
        return regressed(likeness.features, sample(), words.margins(sample(), phrase))

    @cache
    def matches(phrase: str) -> bool:
        if not (found := matches_any(features.rows[sample()], words.margins(sample(), phrase))):
            log.warning("No image matches %r.", phrase)
        return found

    def matching(text: str, wanted: bool) -> Floats | None:
        def judge(likeness: Likeness) -> Floats:
            _, spread = choose_method(settings.guidance, Space(likeness.features, settings.seed))
            return verdict(spread, sample(), [fit(likeness, one) for one in found], wanted)

        return carefully(judge) if (found := list(filter(matches, phrases(text)))) else None

    def main(likeness: Likeness) -> Floats:
        def by_name(core: Mask) -> Floats:
            """How well the noun that fits the core best fits each image."""
            seen = sample()[core[sample()]]
            (name,) = words.names([seen if len(seen) else np.flatnonzero(core)[:8]])
            return fit(likeness, name.word)

        return largest_subject(likeness, subjects.of, by_name if settings.words.names else None)

    def carefully(judge: Callable[[Likeness], Floats]) -> Floats:
        return judge(with_second_look(judge, likeness, pictures, features, settings, work))

    standing = wishes.unsaid(subjects, everything=settings.want == "all")
    with on_device(settings.device):
        if settings.want == "main" and settings.ranking.by_subject and not few:
            standing = wishes.main_only(standing, carefully(main))
        if settings.wanted_words:
            if (belief := matching(settings.wanted_words, wanted=True)) is None:
                raise UserError(
                    f"No image matches {settings.want!r}. The subjects are: {_listed(subjects)}."
                )
            standing = standing.set(np.arange(len(belief)), belief, Reason.NOT_WANTED)
        if settings.avoid and (belief := matching(settings.avoid, wanted=False)) is not None:
            standing = standing.lowered(-belief, Reason.AVOIDED)
    return Wished.write(work.out, wishes.settled(standing, screened, settings.defects))


def _listed(subjects: Subjects) -> str:
    sizes = zip(subjects.names[:30], np.bincount(subjects.of), strict=False)
    return ", ".join(f"{name} ({size:,})" for name, size in sizes if size)
