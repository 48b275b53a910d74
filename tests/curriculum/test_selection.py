import pytest

from cluster_curriculum.curriculum.selection import Scores, choose


def stages(own, common):
    return [Scores(size, *pair) for size, pair in enumerate(zip(own, common, strict=True))]


def test_a_flat_curve_does_not_reward_junk_or_too_few_images():
    junk_at_the_end = stages([57, 49, 44, 40.7, 40.9, 40.6], [48, 45, 42, 40.9, 44, 50])
    assert choose(junk_at_the_end, guarded=True, main_size=3).size == 3
    assert choose(junk_at_the_end, guarded=False, main_size=3).size == 5
    clean = stages([12.8, 13, 13.1, 13.3], [29, 19, 15, 13.3])
    assert choose(clean, guarded=True, main_size=3).size == 3


def test_beyond_the_main_cluster_only_its_judgement_counts():
    assert choose(stages([46, 40], [46, 47]), guarded=True, main_size=0).size == 0
    assert choose(stages([46, 50], [46, 45]), guarded=True, main_size=0).size == 1


def test_a_clear_rise_wins_even_when_no_main_cluster_was_found():
    own, against_all = [13.4, 13.5, 13.2, 12.9, 32.3, 36.6], [71, 58, 49, 44.5, 39, 36.6]
    assert choose(stages(own, against_all), guarded=True, main_size=5).size == 3


@pytest.mark.parametrize("guarded", [True, False])
def test_memorising_and_diverged_stages_never_win(guarded):
    copier, diverged, honest = Scores(1, 1, 1, copied=0.6), Scores(2), Scores(3, 9, 9, copied=0.01)
    assert (copier.left_out, diverged.left_out, honest.left_out) == ("memorised", "diverged", None)
    assert choose([copier, diverged, honest], guarded, main_size=3) == honest
    assert choose([copier, diverged], guarded, main_size=3) is None
