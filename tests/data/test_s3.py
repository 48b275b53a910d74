import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from cluster_curriculum.data.ingest import build_pack
from cluster_curriculum.data.sources import open_source
from cluster_curriculum.errors import UserError
from cluster_curriculum.store import s3 as store
from tests.data.helpers import CONFIG, noise, pack, pngs, s3_gone, version, write

pytestmark = pytest.mark.services


@pytest.fixture
def bucket(s3):
    return f"s3://{s3.new_bucket()}"


def put(prefix, contents):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(store.write, (f"{prefix}/{name}" for name in contents), contents.values()))


def test_helpers(bucket, tmp_path):
    local, uri = write(tmp_path, {"a": b"content"}) / "a", f"{bucket}/x/a"
    assert not store.download(uri, local)
    store.upload(local, uri)
    assert store.download(uri, tmp_path / "b")
    assert (tmp_path / "b").read_bytes() == b"content"
    store.delete(uri)
    assert list(store.objects(bucket)) == []


def test_a_prefix_of_several_pages(bucket, tmp_path):
    contents = pngs(1010)
    contents["a b/猫+%.png"] = contents.pop("0000.png")
    put(f"{bucket}/cats", contents)
    put(f"{bucket}/cats-old", pngs(1, start=2000))
    ours, local = pack(f"{bucket}/cats", tmp_path), pack(write(tmp_path / "in", contents), tmp_path)
    assert (ours.digest, ours.manifest) == (local.digest, local.manifest)

    before = version(f"{bucket}/cats/")
    assert before == version(f"{bucket}/cats")
    put(f"{bucket}/cats", {"1009.png": contents["0001.png"]})
    assert before != version(f"{bucket}/cats")


def test_an_archive_and_an_array(bucket, tmp_path):
    images = write(tmp_path / "in", pngs(3))
    np.save(tmp_path / "a.npy", [noise(seed) for seed in range(3)])
    for path in Path(shutil.make_archive(tmp_path / "a", "zip", images)), tmp_path / "a.npy":
        store.upload(path, f"{bucket}/{path.name}")
        assert pack(f"{bucket}/{path.name}", tmp_path).digest == pack(images, tmp_path).digest


def test_clear_refusals(bucket, tmp_path, monkeypatch):
    with pytest.raises(UserError, match="nothing at"):
        pack(f"{bucket}/typo", tmp_path)
    with pytest.raises(UserError, match="takes no credentials") as refusal:
        pack("s3://key:hunter2@bucket/cats", tmp_path)
    assert "hunter2" not in str(refusal.value)
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "wrong")
    with pytest.raises(UserError, match="credentials"):
        pack(bucket, tmp_path)


def test_s3_going_away_is_an_error_and_not_a_skipped_file(bucket, tmp_path):
    put(bucket, pngs(3))
    with open_source(bucket, CONFIG) as source, s3_gone(), pytest.raises(store.S3Error):
        build_pack(source, CONFIG, tmp_path, str(tmp_path / "cache"), "1")
