from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluster_curriculum.curriculum.selection import Rule, Scores


def stages(own, common, contrast=1000):
    pairs = enumerate(zip(own, common, strict=True))
    return [Scores(size, *pair, contrast=contrast) for size, pair in pairs]


def guarded(cut):
    return Rule(cut, guarded=True, own_reference=True, beyond_cut=False, least_noise=0.1)


def argmin(cut):
    return replace(guarded(cut), guarded=False, beyond_cut=True)


def test_a_flat_curve_does_not_reward_junk_or_too_few_images():
    junk_at_the_end = stages([57, 49, 44, 40.7, 40.9, 40.6], [48, 45, 42, 40.9, 44, 50])
    assert guarded(3).choose(junk_at_the_end).best.size == 3
    assert argmin(3).choose(junk_at_the_end).best.size == 5


def test_a_gain_of_four_percent_does_not_cost_a_fifth_of_the_images():
    choice = guarded(2).choose(stages([70, 66, 73], [76, 74, 73]))
    assert (choice.best.size, choice.noise, choice.too_short) == (2, pytest.approx(7.3), False)


def test_a_clear_rise_wins_even_when_the_ranking_kept_the_junk():
    own, against_all = [13.4, 13.5, 13.2, 12.9, 32.3, 36.6], [71, 58, 49, 44.5, 39, 36.6]
    assert guarded(5).choose(stages(own, against_all)).best.size == 3


def test_a_rough_curve_needs_a_larger_gain():
    rough, smooth = [90, 130, 80, 125, 100], [90, 85, 80, 90.5, 100]
    assert [guarded(4).choose(stages(s, s)).best.size for s in (rough, smooth)] == [4, 2]


def test_subsets_that_differ_by_less_than_the_noise_are_not_told_apart():
    choice = guarded(2).choose(stages([200, 250, 300], [200, 250, 300], contrast=20))
    assert (choice.best.size, choice.too_short) == (2, True)


def test_only_a_clean_set_can_vouch_for_images_beyond_the_cut():
    falling = stages([90, 70, 68], [90, 70, 68])
    assert guarded(0).choose(falling).best.size == 0
    clean = replace(guarded(0), own_reference=False, beyond_cut=True)
    assert clean.choose(falling).best.size == 1
    assert guarded(-1).choose(falling).best.size == 0


@given(st.lists(st.floats(-1, 500), min_size=1, max_size=9), st.integers(0, 8))
def test_the_choice_is_within_the_cut_and_the_noise_of_the_best_there(scores, cut):
    choice = guarded(cut).choose(stages(scores, scores))
    assert choice.best.size <= cut
    assert choice.best.score <= min(scores[: cut + 1]) + choice.noise
    larger = scores[choice.best.size + 1 : cut + 1]
    assert all(score > min(scores[: cut + 1]) + choice.noise for score in larger)


def test_chance_alone_seldom_moves_the_choice():
    runs = 100 + 4 * np.random.default_rng(0).normal(size=(500, 6))
    assert np.mean([guarded(5).choose(stages(run, run)).best.size == 5 for run in runs]) > 0.88


@pytest.mark.parametrize("rule", [guarded(3), argmin(3)])
def test_memorising_and_diverged_stages_never_win(rule):
    copier, diverged, honest = Scores(1, 1, 1, copied=0.6), Scores(2), Scores(3, 9, 9, copied=0.01)
    assert (copier.left_out, diverged.left_out, honest.left_out) == ("memorised", "diverged", None)
    assert rule.choose([copier, diverged, honest]).best == honest
    assert rule.choose([copier, diverged]).best is None
