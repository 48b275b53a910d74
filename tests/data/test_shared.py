"""Packs that are decoded in shards, and that point into a shared cache."""

import io
import tarfile
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluster_curriculum.data.ingest import DECODED, build_pack
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.data.sources import open_source
from cluster_curriculum.errors import GoneError, UserError
from cluster_curriculum.store import records, shards
from tests.data.helpers import CONFIG, pack, pngs, write


def tar(contents):
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w") as archive:
        for name, content in contents.items():
            (member := tarfile.TarInfo(name)).size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return file.getvalue()


MESSY = pngs(9) | {
    "0001.txt": b"a caption",
    "copy.png": pngs(1)["0000.png"],
    "broken.png": b"none",
    "cats/0020.png": pngs(1, 20)["0020.png"],
    "metadata.csv": b"file_name,text\n0002.png,first\n0002.png,second\n0003.png,third\n",
    "more.tar": tar(pngs(3, 30) | {"0030.txt": b"inside"}),
}


def in_shards(spec, scratch, count):
    """As a pod sees it that has made none of it."""

    def build(source):
        out = Path(tempfile.mkdtemp(dir=scratch))
        build_pack(source, CONFIG, out, str(scratch / "shared"), "1", "shared")
        return out

    with open_source(str(spec), CONFIG) as source:
        lists = [build(source.shard(at, count)) / DECODED for at in range(count)]
        return Pack(build(replace(source, decoded=lists)))


@pytest.mark.parametrize("count", [2, 20])
@pytest.mark.parametrize("packed", [False, True])
def test_any_number_of_shards_gives_the_same_pack(tmp_path, count, packed):
    spec = write(tmp_path / "images", {"all.tar": tar(MESSY)} if packed else MESSY)
    spec = spec / "all.tar" if packed else spec
    whole, joined = pack(spec, tmp_path), in_shards(spec, tmp_path, count)
    assert not list(joined.folder.glob("*.shard"))
    assert (joined.digest, joined.names, joined.manifest) == (
        whole.digest,
        whole.names,
        whole.manifest,
    )
    rows = range(len(whole))
    assert [joined.describe(row) for row in rows] == [whole.describe(row) for row in rows]
    np.testing.assert_array_equal(joined.images[:], whole.images[:])


def test_only_all_shards_together_need_an_image(tmp_path):
    with pytest.raises(UserError, match="no readable image"):
        in_shards(write(tmp_path / "images", {"a.png": b"none", "b.png": b"no"}), tmp_path, 2)


def test_what_has_been_fetched_is_kept_and_what_is_gone_is_named(tmp_path):
    joined = in_shards(write(tmp_path / "images", pngs(8)), tmp_path, 2)
    first = joined.images[0]
    for path in (tmp_path / "shared").rglob("*.shard"):
        path.unlink()
    np.testing.assert_array_equal(joined.images[0], first)
    with pytest.raises(GoneError, match="shard is gone"):
        joined.images[1]


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 40)), min_size=1))
def test_a_fetch_covers_what_is_wanted_and_little_else(wanted):
    size, step = 100, 100 + shards.CHECKSUM_BYTES
    places = np.array([(b"", shard, at * step, size) for shard, at in wanted], records.PLACE)
    spans = records.spans(places)
    for shard, at in wanted:
        assert any(n == shard and a <= at * step <= b - step for n, a, b in spans)
    assert np.sum(spans[:, 2] - spans[:, 1]) <= (1 + records.SLACK) * step * len(set(wanted))
    assert len(spans) <= sum((shard, at - 1) not in wanted for shard, at in set(wanted))
