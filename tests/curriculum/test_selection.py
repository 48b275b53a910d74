import numpy as np
import pytest

from cluster_curriculum.curriculum.cluster import attachment, main_cluster_size
from cluster_curriculum.curriculum.selection import Scores, choose

NONE = np.array([], int)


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


def test_attachment_by_hand():
    # 0 and 1 point at each other, 2 at 1, and 3 at 2. One edge crosses each cut upwards.
    chance = [3 * 1 / 3, 2 * 2 / 3, 1 * 3 / 3]
    assert attachment(np.array([[1], [0], [1], [2]])) == pytest.approx(1 / np.array(chance))


def blobs(*sizes):
    """Clusters one after the other, each from its centre outwards."""
    random, parts = np.random.default_rng(0), []
    for size in sizes:
        offsets = random.normal(size=(size, 32))
        parts.append(2 * random.normal(size=32) + offsets[np.argsort((offsets**2).sum(1))])
    return np.concatenate(parts).astype(np.float32), np.arange(sum(sizes))


@pytest.mark.parametrize(
    ("sizes", "expected"),
    [
        ((1000,), 1000),
        ((700, 150, 150), 700),
        ((950, 50), 950),
        ((350, 400, 250), 750),
        ((20,), 20),
    ],
)
def test_the_main_cluster_ends_at_the_first_gap_after_a_majority(sizes, expected):
    assert main_cluster_size(*blobs(*sizes), NONE, NONE) == pytest.approx(expected, abs=5)


def test_a_large_set_is_cut_from_a_sample():
    assert main_cluster_size(*blobs(14_000, 6000), NONE, NONE) == pytest.approx(14_000, abs=20)


def test_marks_move_the_cut():
    features, order = blobs(300, 400, 300)
    keep = np.array([5, 100])
    assert main_cluster_size(features, order, keep, np.array([400, 500, 900])) == 300
    assert main_cluster_size(features, order, np.array([5, 800, 900]), NONE) == 1000


def test_a_stray_mark_does_not_move_the_cut():
    features, order = blobs(300, 400, 300)
    for drop in ([400], [400, 450, *range(710, 990, 20)]):
        assert main_cluster_size(features, order, NONE, np.array(drop)) == 700
