import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluster_curriculum.curriculum.search import bracket
from cluster_curriculum.curriculum.stages import MIN_IMAGES, active_set, stage_sizes
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.settings.schema import CurriculumConfig

shares = st.floats(0.001, 1)
configs = st.one_of(
    st.builds(dict, stages=st.integers(1, 20), first_share=shares),
    st.builds(dict, shares=st.lists(shares, min_size=1, max_size=9)),
    st.builds(dict, base=st.integers(1, MIN_IMAGES), increment=st.integers(1, 999)),
)


@given(configs, st.booleans(), st.integers(MIN_IMAGES, 5000), shares, shares)
def test_any_plan_rises_within_the_data(given_as, at_critical, count, critical, main):
    config = CurriculumConfig(**given_as, start_at_critical=at_critical)
    critical, main = math.ceil(critical * count), math.ceil(main * count)
    sizes = stage_sizes(config, count, critical, main, beyond_cut=True)
    assert sizes == sorted(set(sizes))
    assert MIN_IMAGES <= sizes[0] <= sizes[-1] <= count
    assert config.shares or sizes[-1] == count
    if at_critical and config.stages > 1:
        assert sizes[0] == max(critical, MIN_IMAGES)


def test_the_papers_cat_stages():
    sizes = stage_sizes(load_config("paper-cat").curriculum, 200_000, 1, 123_456, True)
    assert sizes == list(range(20_000, 200_001, 10_000))


def test_even_stages_end_at_the_cut_or_else_one_bends_to_it():
    even, shares = CurriculumConfig(stages=4, first_share=0.25), CurriculumConfig(shares=(1, 0.5))
    assert stage_sizes(even, 1000, 1, 80, False) == [20, 40, 60, 80]
    assert stage_sizes(even, 1000, 1, 400, True) == [100, 400, 700, 1000]
    assert stage_sizes(even, 1000, 1, 800, True) == [200, 467, 800, 1000]
    assert stage_sizes(shares, 1000, 1, 690, False) == [500, 1000]


def test_too_few_images_are_named():
    with pytest.raises(UserError, match="at least 16 different images, and there are 15"):
        stage_sizes(CurriculumConfig(), 15, 1, 15, False)
    with pytest.raises(UserError, match=r"curriculum\.base is 20,000, but there are only 900"):
        stage_sizes(load_config("paper-cat").curriculum, 900, 1, 900, True)


def test_the_active_set_of_the_papers_figure_2():
    order = np.arange(300)[::-1]
    rows = active_set(order, before=200, size=300, limit=200, seed=0)
    history = set(rows) - set(order[200:])
    assert len(set(rows)) == len(rows) == 200
    assert len(history) == 100
    assert 35 < len(history & set(order[:100])) < 65
    assert history <= set(order[:200])


def test_the_default_active_set_is_the_whole_curriculum():
    assert sorted(active_set(np.arange(100), 50, 60, None, 0)) == list(range(60))


@given(st.integers(0, 18), st.integers(0, 18))
def test_the_search_finds_the_bottom_of_a_v_from_either_side(bottom, start):
    calls = []
    sizes = list(range(100, 2000, 100))
    scored = bracket(sizes, sizes[start] + 20, lambda i: calls.append(i) or abs(i - bottom))
    assert calls[0] == start
    assert sorted(calls) == scored
    assert {max(bottom - 1, 0), bottom, min(bottom + 1, 18)} <= set(scored)
    assert len(scored) <= abs(start - bottom) + 5


def test_the_search_passes_a_bump_and_stages_that_are_left_out():
    assert 4 in bracket(range(8), 2, [9, 8, 5, 6, 1, 7, 8, 9].__getitem__)
    assert 6 in bracket(range(7), 0, [*[math.inf] * 5, 2, 1].__getitem__)
