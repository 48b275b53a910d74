from dataclasses import replace
from typing import get_args

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance.guide import Guide
from cluster_curriculum.guidance.marks import Marked
from cluster_curriculum.guidance.methods import choice
from cluster_curriculum.guidance.space import Space
from cluster_curriculum.guidance.words import matches_any, regressed, verdict
from cluster_curriculum.ranking.reasons import Reason
from cluster_curriculum.settings.schema import GuidanceConfig
from tests.ranking.sets import likeness, mixture, stand

NAMES = get_args(GuidanceConfig.model_fields["method"].annotation)
FEATURES, PART = mixture(np.random.default_rng(0), (500, 1), (200, 1), (70, 1), (60, 1), (80, 10))
SHOES, SHIRTS, BOOTS, BAGS, CLUTTER = (np.flatnonzero(one == PART).tolist() for one in range(5))
BEFORE = stand([FEATURES]).set(np.array(SHIRTS + BAGS), -1.5, Reason.NOT_THE_MAIN_SUBJECT)


def fit(method="auto", before=BEFORE, features=FEATURES):
    def folder(name):
        return np.array({"some": SHOES[:50] + BAGS[:9], "some/more": SHOES[:5]}.get(name, []), int)

    return Guide(likeness(features), before, GuidanceConfig(method=method), folder)


GUIDE = fit()


def kept(guide=GUIDE, **marks):
    reasons = guide.standing(Marked(**marks)).reasons
    return pytest.approx([np.mean(reasons[one == PART] == 0) for one in range(5)], abs=0.15)


def true_marks(rows, wanted):
    return Marked(*(sorted(int(r) for r in rows if wanted[r] == side) for side in (True, False)))


@pytest.mark.parametrize("method", NAMES)
def test_keep_means_these_too_and_drop_means_nor_their_like(method):
    guide = fit(method)
    assert kept(guide) == [1, 0, 1, 0, 0]
    assert kept(guide, keep=BAGS[:5]) == [1, 0, 1, 1, 0]
    assert kept(guide, drop=BOOTS[:8]) == [1, 0, 0, 0, 0]
    assert kept(guide, keep=BAGS[:5], drop=BOOTS[:8]) == [1, 0, 0, 1, 0]


def test_dropping_copies_says_nothing_against_what_they_show():
    defects = np.isin(np.arange(len(PART)), BOOTS[:8]) * np.uint8(Reason.COPY)
    guide = fit(before=replace(BEFORE, defects=defects))
    assert kept(guide, drop=BOOTS[:8]) == [1, 0, 1, 0, 0]


def test_exceptions_and_marks_that_agree_move_no_other_image():
    marked = Marked(keep=sorted(CLUTTER[:5] + BOOTS[:5]), drop=sorted(SHOES[:2] + SHIRTS[:5]))
    moved = GUIDE.standing(marked).reasons != BEFORE.reasons
    assert np.flatnonzero(moved).tolist() == sorted(CLUTTER[:5] + SHOES[:2] + SHIRTS[:5])


@given(st.lists(st.integers(0, len(PART) - 1), min_size=1, max_size=30, unique=True), st.booleans())
def test_keeps_never_put_an_image_out_and_drops_never_bring_one_in(rows, keep):
    standing = GUIDE.standing(true_marks(rows, np.full(len(PART), keep)))
    inside, before = standing.reasons == 0, BEFORE.reasons == 0
    assert (inside >= before).all() if keep else (inside <= before).all()
    assert (inside[rows] == keep).all()
    np.testing.assert_array_equal(inside, standing.scores > 0)
    order = np.argsort(-standing.scores if keep else standing.scores)
    assert sorted(order[: len(rows)]) == sorted(rows)


def test_subjects_and_folders_take_marks_and_the_narrower_mark_wins():
    assert kept(groups={"subject 2": "keep", "Subject 3": "drop"}) == [1, 1, 0, 0, 0]
    marked = Marked(keep=[SHOES[10]], groups={"some/more": "keep", "some": "drop"})
    out = GUIDE.standing(marked).reasons == Reason.MARKED_DROP
    assert set(np.flatnonzero(out)) == {*SHOES[5:50], *BAGS[:9]} - {SHOES[10]}
    with pytest.raises(UserError, match=r"'sbuject 1'.*The subjects are: subject 1, subject 2"):
        GUIDE.standing(Marked(groups={"sbuject 1": "keep"}))


def test_only_is_said_outright():
    assert kept(keep=BAGS[:1], only=BAGS[:1]) == [0, 0, 0, 1, 0]
    assert kept(groups={"subject 2": "only", "subject 3": "keep"}) == [0, 1, 1, 0, 0]
    reasons = GUIDE.standing(Marked(groups={"subject 2": "only"})).reasons
    assert set(reasons[SHOES]) == {Reason.NOT_MARKED_ONLY}


def test_a_mark_on_an_image_overrules_its_defect_and_one_on_its_subject_does_not():
    defects = np.isin(np.arange(len(PART)), SHOES[:2]) * Reason.BLURRY
    guide = fit(before=replace(BEFORE, defects=defects))
    marked = Marked(keep=SHOES[:1], groups={"subject 1": "keep"})
    assert guide.standing(marked).reasons[SHOES[:2]].tolist() == [0, Reason.BLURRY]
    assert set(guide.suggest(marked, 2000)) == set(range(len(PART))) - set(SHOES[:2])


def test_each_name_runs_its_own_method():
    guides = [fit(method) for method in choice.METHODS]
    scores = {guide.standing(Marked(drop=BOOTS[:3])).scores.tobytes() for guide in guides}
    assert ["auto", *(guide.method for guide in guides)] == list(NAMES)
    assert len(scores) == len(guides)


def test_auto_builds_no_graph_for_a_large_set_on_disk(monkeypatch, tmp_path):
    assert GUIDE.method == "soft_harmonic"
    monkeypatch.setattr(choice, "LARGEST_GRAPH", 399)
    monkeypatch.delattr(Space, "laplacian")
    np.save(tmp_path / "features.npy", FEATURES.astype(np.float16))
    guide = fit(features=np.load(tmp_path / "features.npy", mmap_mode="r"))
    assert guide.method == "online"
    assert kept(guide, keep=BAGS[:5]) == [1, 0, 1, 1, 0]


def test_suggestions_visit_every_part_and_start_where_the_doubt_is():
    assert set(PART[GUIDE.suggest(Marked(), 15)]) >= {0, 1, 2, 3}
    doubtful = fit(before=BEFORE.set(np.array(BAGS), -0.1, Reason.CLUTTER))
    assert doubtful.suggest(Marked(), 1)[0] in BAGS


def test_separation_is_high_for_true_marks_and_near_chance_for_random_ones():
    coins = np.random.default_rng(1).random((5, len(PART))) < 0.5
    assert GUIDE.separation(true_marks(range(100), PART == 1)) > 0.9
    assert 0.4 < np.mean([GUIDE.separation(true_marks(range(100), coin)) for coin in coins]) < 0.6
    assert GUIDE.separation(Marked(keep=[1, 2, 3], drop=[4])) is None


def test_the_standing_depends_on_the_marks_and_not_on_what_was_asked_before():
    for count in (2, 4, 1, 3):
        marked = Marked(keep=BAGS[:count], drop=BOOTS[:count])
        np.testing.assert_allclose(
            GUIDE.standing(marked).scores, fit().standing(marked).scores, atol=1e-5
        )


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("method", NAMES)
@pytest.mark.parametrize("alike", [False, True])
@pytest.mark.parametrize("m", [1, 2, 3, 40])
def test_tiny_sets_and_identical_images_get_finite_scores(method, m, alike):
    features = np.ones((m, 6)) if alike else np.random.default_rng(0).normal(size=(m, 6))
    guide = fit(method, stand([features]), features)
    guide.prepare()
    for marked in [Marked([0], []), Marked([], [0]), Marked([0], list(range(1, m)))]:
        scores = guide.standing(marked).scores
        assert np.isfinite(scores).all()
        assert (scores.argmax() if marked.keep else scores.argmin()) == 0
        assert 0 not in guide.suggest(marked, 5)


@pytest.mark.parametrize(
    ("levels", "matching"),
    [
        ([3, -1, -5, -5, -3], [0]),
        ([-4, -4, -4, 2, -3], [3]),
        ([3, 2, 3, 2, 2], [0, 1, 2, 3, 4]),
        ([-1, -3, -2, -4, -3], []),
    ],
)
def test_a_noisy_verdict_on_a_sample_is_spread_to_all(levels, matching):
    space, seen = Space(FEATURES, 0), np.arange(200)
    margins = np.array(levels)[PART[seen]] + np.random.default_rng(0).normal(0, 0.7, 200)
    fitted = regressed(FEATURES, seen, margins)
    assert matches_any(FEATURES[seen], margins) == bool(matching)
    if matching:
        belief = verdict(choice.METHODS["soft_harmonic"](space), seen, [fitted], wanted=True)
        assert np.mean((belief > 0) == np.isin(PART, matching)) > 0.97


def test_alternatives_add_up_however_well_each_fits():
    space, seen = Space(FEATURES, 0), np.arange(200)
    levels = np.array([[6.0, 0, 0, 0, 0], [-5, -5, -5, 2, -5]])
    fitted = [regressed(FEATURES, seen, margins) for margins in levels[:, PART[seen]]]
    belief = verdict(choice.METHODS["soft_harmonic"](space), seen, fitted, wanted=True)
    assert np.mean((belief > 0) == np.isin(PART, [0, 3])) > 0.97


def test_a_few_drops_leave_most_of_a_small_set():
    features, _ = mixture(np.random.default_rng(0), (24, 1))
    standing = fit(before=stand([features]), features=features).standing(Marked([9], [0, 1, 2]))
    assert np.sum(standing.reasons == 0) >= 19
