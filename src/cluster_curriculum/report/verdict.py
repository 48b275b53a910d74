"""A run's result in plain words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal, NamedTuple, get_args

from cluster_curriculum.report.summary import ControlRow, ModelRow, Summary

ARMS = {"chosen": "the chosen subset", "all": "all the images", "random": "a random subset"}
LOST_NAMED = 5

Tone = Literal["plain", "good", "doubtful", "bad"]
"""Each outweighs those before it."""


class Finding(NamedTuple):
    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Arm:
    """One side of the comparison with the controls, over its seeds."""

    name: str
    rows: Sequence[ControlRow]

    @property
    def scores(self) -> list[float]:
        """Of the seeds that did not diverge."""
        return [row.common_score for row in self.rows if row.common_score is not None]

    @property
    def diverged(self) -> int:
        return len(self.rows) - len(self.scores)

    def mean(self, field: str) -> float | None:
        values = [getattr(row, field) for row in self.rows if not row.diverged]
        return fmean(values) if values else None


def arms(result: Summary) -> dict[str, Arm]:
    found = {arm: [row for row in result.controls if row.arm == arm] for arm in ARMS}
    return {arm: Arm(ARMS[arm], rows) for arm, rows in found.items() if rows}


def verdict(result: Summary) -> list[str]:
    return [finding.text for finding in findings(result)]


def tone(said: Sequence[Finding]) -> Tone:
    return max((finding.tone for finding in said), key=get_args(Tone).index)


def findings(result: Summary) -> list[Finding]:
    """The most important first."""
    left_out = [
        Finding(f"The model of {row.size:,} images was left out: it {row.left_out}.", "doubtful")
        for row in result.stages
        if row.left_out
    ]
    if (best := result.best) is None:
        advice = "Lower gan.lr if they diverged, or gan.kimg if they memorised their images."
        return [Finding("No model is fit to use.", "bad"), *left_out, Finding(advice)]
    judge = "the clean set" if result.has_clean_set else "the kept images"
    score = (
        f"It scores {best.common_score:.4g}: that is how far its samples are from {judge} "
        f"({result.metric}; lower is better)."
    )
    return [
        Finding(_subset(result, best)),
        Finding(score),
        *_against_controls(result),
        *_against_stages(result, best),
        *_lost(best),
        *left_out,
    ]


def _subset(result: Summary, best: ModelRow) -> str:
    count = result.data.images
    if best.size == count:
        return f"The best model learnt from all {count:,} images."
    branched = result.settings["curriculum"]["algorithm"] == "branch"
    if branched and best.size < result.main_size:
        return (
            f"The best model learnt from {result.main_size:,} of the {count:,} images, and "
            f"finished on the {best.size:,} most typical of them."
        )
    share = f"{best.size / count:.0%}".replace("100%", "over 99%")
    return f"The best model learnt from {best.size:,} of the {count:,} images ({share})."


def _against_controls(result: Summary) -> Iterator[Finding]:
    found = arms(result)
    for arm in (arm for arm in found.values() if arm.diverged):
        seeds = f" in {arm.diverged} of {len(arm.rows)} seeds" * (len(arm.rows) > 1)
        yield Finding(f"The control that trained on {arm.name} diverged{seeds}.", "doubtful")
    if not found:
        yield Finding(
            "It was not compared with training on all the images. --set controls.enabled=true "
            "does that."
        )
    elif (chosen := found.pop("chosen", None)) and chosen.scores:
        rivals = [arm for arm in found.values() if arm.scores]
        if rivals and "all" in found and chosen.rows[0].size >= found["all"].rows[0].size:
            yield Finding(
                f"The controls had the same images, and score {fmean(rivals[0].scores):.4g}. "
                "So any difference is not from the choice of images."
            )
        elif rivals:
            yield from (_comparison(chosen.scores, arm, result.noise or 0) for arm in rivals)
            if min(len(arm.scores) for arm in (chosen, *rivals)) < 2:
                yield Finding("That is from one seed; --set controls.seeds=3 is surer.")


def _comparison(scores: Sequence[float], control: Arm, noise: float) -> Finding:
    """Chance is the spread between seeds, or with one seed the `noise` of the selection."""
    ours, theirs = fmean(scores), fmean(control.scores)
    rival = f"training for as long on {control.name} ({ours:.4g} against {theirs:.4g})"
    if min(len(scores), len(control.scores)) > 1:
        noise = max(max(each) - min(each) for each in (scores, control.scores))
    if abs(ours - theirs) <= noise:
        return Finding(f"Within chance, it is level with {rival}.", "doubtful")
    low, high = sorted((ours, theirs))
    # KID can be 0 or less, where a ratio says nothing.
    times = f"{high / low:.3g} times " if low > 0 else ""
    if ours < theirs:
        return Finding(f"It is {times}better than {rival}.", "good")
    return Finding(f"It is {times}worse than {rival}.", "bad")


def _against_stages(result: Summary, best: ModelRow) -> Iterator[Finding]:
    others = [row for row in result.stages if row is not best and not row.left_out]
    if scores := sorted(row.common_score or 0 for row in others):
        ends = dict.fromkeys(f"{score:.4g}" for score in (scores[0], scores[-1]))
        level = result.noise is not None and best.size == result.main_size and not result.too_short
        yield Finding(
            f"Models of other subsets score {' to '.join(ends)}."
            + " None is better by more than chance would give." * level
        )
    if result.too_short:
        too_short = "Training was too short to tell the subsets apart, so all kept images are used."
        yield Finding(too_short, "doubtful")
    if (beyond := best.size - result.main_size) > 0:
        junk = f"It uses images that the ranking left out ({beyond:,}), which may be junk."
        yield Finding(junk, "doubtful")


def _lost(best: ModelRow) -> Iterator[Finding]:
    if lost := [repr(row.name) for row in best.subjects if row.lost]:
        more = f" and {len(lost) - LOST_NAMED:,} more subjects" * (len(lost) > LOST_NAMED)
        yield Finding(f"It hardly ever draws {', '.join(lost[:LOST_NAMED])}{more}.", "doubtful")
