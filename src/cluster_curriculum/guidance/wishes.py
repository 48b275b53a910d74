"""The images' standing when nothing is said, or only `all` or `main`."""

from dataclasses import replace

import numpy as np
from scipy.stats import rankdata

from cluster_curriculum.arrays import Floats
from cluster_curriculum.guidance.standing import FIRM, Standing
from cluster_curriculum.ranking.reasons import Reason
from cluster_curriculum.ranking.records import Screened, Subjects
from cluster_curriculum.settings.schema import DefectsConfig


def unsaid(subjects: Subjects, everything: bool = False) -> Standing:
    against = np.where(subjects.belongs > 0, Reason.UNRELATED_SUBJECT, Reason.CLUTTER)
    belief = subjects.belongs if everything else subjects.related
    none = np.zeros(len(belief), np.uint8)
    return Standing(subjects.names, subjects.of, subjects.centrality, belief, against, none)


def main_only(standing: Standing, belief: Floats) -> Standing:
    """The images that `belief` puts in the largest subject are ranked as one, beyond doubt."""
    inside, centrality = belief > 0, standing.centrality.copy()
    centrality[inside] = (rankdata(belief[inside]) - 0.5) / inside.sum()
    clutter = (standing.belief <= 0) & (standing.against == Reason.CLUTTER)
    against = np.where(clutter, Reason.CLUTTER, Reason.NOT_THE_MAIN_SUBJECT)
    return replace(standing, centrality=centrality, belief=belief + inside, against=against)


def settled(standing: Standing, screened: Screened, config: DefectsConfig) -> Standing:
    """A clump stands or falls as one, and a flood that falls is a placeholder."""
    arrays = ("subjects", "centrality", "belief", "against")
    standing = replace(standing, **{n: getattr(standing, n)[screened.originals] for n in arrays})
    fallen = standing.belief <= 0
    for rows, checked, reason in (
        (screened.flood & fallen, config.placeholders, Reason.PLACEHOLDER),
        (screened.blank, config.blank, Reason.BLANK),
    ):
        if checked:
            standing = standing.set(rows, -2 * FIRM, reason)
        else:
            guessed = standing.against == Reason.CLUTTER
            standing = standing.set(rows & fallen & guessed, 0.01, Reason.NONE)
    return standing
