import tempfile
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluster_curriculum.arrays import ID
from cluster_curriculum.store import cache, shards
from cluster_curriculum.store.cache import Cache
from tests.data.helpers import s3_gone


def keys(numbers):
    return np.frombuffer(b"".join(int(n).to_bytes(16, "little") for n in numbers), ID)


def rows(numbers):
    return np.array(numbers, np.float32).reshape(-1, 1, 1) + np.ones((2, 3), np.float32)


def hits(location, numbers):
    """The numbers that are found, having checked their rows and that the others are untouched."""
    out = np.full_like(rows(numbers), -1)
    found = Cache(str(location), "test").fill(keys(numbers), out)
    np.testing.assert_array_equal(out[found], rows(numbers)[found])
    assert (out[~found] == -1).all()
    return [number for number, hit in zip(numbers, found, strict=True) if hit]


def add(location, numbers):
    Cache(str(location), "test").add(keys(numbers), rows(numbers))


NUMBERS = st.lists(st.integers(0, 60), max_size=40)


@given(st.lists(NUMBERS, max_size=4), NUMBERS)
def test_behaves_like_a_set(additions, asked):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        for name, size in ("READ_BYTES", 200), ("GAP_BYTES", 60):
            patch.setattr(cache, name, size)
        patch.setattr(shards, "SHARD_BYTES", 500)
        for numbers in additions:
            add(folder, numbers)
        known = set().union(*additions)
        assert hits(folder, asked) == [number for number in asked if number in known]


def test_other_namespaces_miss(tmp_path):
    add(tmp_path, [1])
    assert not Cache(str(tmp_path), "other").fill(keys([1]), rows([0])).any()


def test_no_damage_gives_a_wrong_row(tmp_path):
    add(tmp_path, [0, 1, 2])
    (shard,) = tmp_path.rglob("*.shard")
    whole = shard.read_bytes()
    for place in range(len(whole)):
        shard.write_bytes(whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :])
        assert len(hits(tmp_path, [0, 1, 2, 3])) in (1, 2)
        shard.write_bytes(whole[:place])
        assert len(hits(tmp_path, [0, 1, 2, 3])) < 3


def test_a_damaged_row_can_be_added_again(tmp_path):
    add(tmp_path, [1, 2])
    (shard,) = tmp_path.rglob("*.shard")
    shard.write_bytes(shard.read_bytes().replace(rows([2]).tobytes(), rows([3]).tobytes()))
    add(tmp_path, [2])
    assert hits(tmp_path, [1, 2]) == [1, 2]


def test_concurrent_writers(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: add(tmp_path, range(n // 2, n // 2 + 10)), range(32)))
    assert hits(tmp_path, range(30)) == list(range(25))


def test_an_unwritable_location_only_warns(tmp_path, caplog):
    (tmp_path / "file").touch()
    add(tmp_path / "file", [1])
    assert hits(tmp_path / "file", [1]) == []
    assert "without the cache" in caplog.text


@pytest.mark.services
def test_in_s3_and_when_s3_is_gone(s3):
    location = f"s3://{s3.new_bucket()}/cache/"
    add(location, range(10))
    add(location, range(20, 30))
    assert hits(location, [25, 15, 5]) == [25, 5]

    listed = Cache(location, "test")
    assert listed.fill(keys([5]), rows([0])).all()
    with s3_gone():
        assert not listed.fill(keys([5]), rows([0])).any()
        add(location, [15])
        assert hits(location, [25, 15, 5]) == []
