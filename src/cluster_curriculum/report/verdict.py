"""A run's result in plain words."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from cluster_curriculum.report.summary import Summary

ARMS = {"chosen": "the chosen subset", "all": "all the data", "random": "a random subset"}


@dataclass(frozen=True)
class Arm:
    """One side of the comparison with the controls, over its seeds."""

    name: str
    size: int
    scores: Sequence[float]
    precision: float
    recall: float

    @property
    def score(self) -> float:
        return fmean(self.scores)

    @property
    def spread(self) -> float:
        return max(self.scores) - min(self.scores)


def arms(result: Summary) -> dict[str, Arm]:
    """The controls by arm. Seeds that diverged are not counted."""
    found = {}
    for arm, name in ARMS.items():
        if rows := [row for row in result.controls if row.arm == arm and not row.diverged]:
            keys = "common_score", "precision", "recall"
            scores, *coverage = ([getattr(row, key) for row in rows] for key in keys)
            found[arm] = Arm(name, rows[0].size, scores, *map(fmean, coverage))
    return found


def verdict(result: Summary) -> list[str]:
    """Sentences, the most important first."""
    stages, count = result.stages, result.data.images
    left_out = [
        f"The stage of {stage.size:,} images was left out: it {stage.left_out}."
        for stage in stages
        if stage.left_out
    ]
    if (best := result.best) is None:
        return ["No stage could be chosen.", *left_out]
    subset = f"the {best.size:,} most central of {count:,} images ({best.size / count:.0%})"
    subset = subset if best.size < count else f"all {count:,} images"
    branched = result.settings["curriculum"]["algorithm"] == "branch"
    learnt = (
        "finished its training on" if branched and best.size < result.main_size else "learnt from"
    )
    said = [
        f"The best model {learnt} {subset}.",
        f"Its {result.metric} is {best.score:.4g}; lower is better.",
    ]
    if (beyond := best.size - result.main_size) > 0:
        said.append(f"It keeps images beyond the ranking's cut ({beyond:,}), which may be junk.")
    if result.too_short:
        said.append(
            "Training was too short to tell the subsets apart, so the ranking's cut is kept."
        )
    elif result.noise is not None and best.size == result.main_size and len(stages) > 1:
        said.append(f"No other subset is better by more than the noise ({result.noise:.2g}).")
    said += [
        f"It has nearly lost {row.name!r}: {row.share:.1%} of the kept images, and "
        f"{row.drawn:.1%} of its samples."
        for row in best.subjects
        if row.lost
    ]
    last = stages[-1]
    if last is not best and not last.left_out:
        judge = "clean set" if result.has_clean_set else "kept images"
        said.append(
            f"Against the {judge} it scores {best.common_score:.4g}, where the stage of "
            f"{last.size:,} images scores {last.common_score:.4g}."
        )
    elif best.common_score != best.score:
        said.append(f"Against the kept images it scores {best.common_score:.4g}.")
    found = arms(result)
    chosen = found.pop("chosen", None)
    if chosen and found:
        said += [_comparison(chosen, arm) for arm in found.values()]
        if any(len(arm.scores) < 2 for arm in (chosen, *found.values())):
            said.append("With one seed, the spread is unknown.")
    return said + left_out


def _comparison(chosen: Arm, control: Arm) -> str:
    figures = f"{chosen.score:.4g} against {control.score:.4g}"
    rival = f"training on {control.name} at the same budget"
    repeated = min(len(chosen.scores), len(control.scores)) > 1
    if repeated and abs(chosen.score - control.score) <= max(chosen.spread, control.spread):
        return f"Its difference from {rival} is within the spread between seeds ({figures})."
    outcome = "beats" if chosen.score < control.score else "does not beat"
    return f"It {outcome} {rival} ({figures})."
