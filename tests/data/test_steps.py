"""Ingest and export, in a run folder."""

import os
from pathlib import Path

import pytest

import cluster_curriculum
from cluster_curriculum.commands.export import export
from cluster_curriculum.data import folders
from cluster_curriculum.drivers import local
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.store import s3 as store
from tests.data.helpers import noise, pngs, read, write
from tests.job.support import finished, remade
from tests.tiny import UNTRACKED


def ingest(images, out, cache=None):
    return local.ingest(
        str(images), out, load_config(overrides=UNTRACKED | {"runtime.cache": cache})
    )


def test_a_damaged_pack_is_refused_and_then_made_again(tmp_path):
    images, out = write(tmp_path / "in", pngs(2)), tmp_path / "out"
    os.truncate(next(ingest(images, out).folder.glob("*.shard")), 200)
    with pytest.raises(UserError, match="Run `curriculum ingest`"):
        cluster_curriculum.load_images(out)
    ingest(images, out)
    assert len(cluster_curriculum.load_images(out).images) == 2


def test_a_run_lists_its_images_once(tmp_path, monkeypatch):
    walks, walk = [], folders.walk
    monkeypatch.setattr(folders, "walk", lambda *args: walks.append(args) or walk(*args))
    with pytest.raises(UserError, match="16"):
        cluster_curriculum.run(write(tmp_path / "in", pngs(2)), tmp_path, settings=UNTRACKED)
    assert len(walks) == 1


def test_a_run_folder_called_demo_does_not_hide_the_sample(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for out in "demo", "demo", "other":
        assert ingest("demo", Path(out)).origin == "demo"


def test_export_after_ranking_alone_takes_any_size(tmp_path):
    contents, out = pngs(20), tmp_path / "out"
    ranked = cluster_curriculum.rank(write(tmp_path / "in", contents), out, settings=UNTRACKED)
    with pytest.raises(UserError, match="only 20"):
        export(out, tmp_path / "best", 21)
    assert export(out, tmp_path / "best") == ranked.main_size
    assert export(out, tmp_path / "best", 7) == 7
    assert read(tmp_path / "best") == {path: contents[path] for path in ranked.paths[:7]}


@pytest.mark.services
def test_a_cache_inside_an_s3_prefix_is_not_data(s3, tmp_path):
    bucket = f"s3://{s3.new_bucket()}"
    store.write(f"{bucket}/cache-of-photos/a.png", pngs(1)["0000.png"])
    first, second = (ingest(bucket, tmp_path, f"{bucket}/cache/") for _ in range(2))
    assert list(store.objects(f"{bucket}/cache"))
    assert (second.count, second.skipped, second.name) == (1, 0, first.name)


def test_a_cache_that_is_damaged_in_place_gives_no_wrong_pixel(tmp_path):
    images, out = write(tmp_path / "in", pngs(3)), tmp_path / "out"
    ingest(images, out)
    (shard,) = out.glob("cache/images-*/*.shard")
    shard.write_bytes(shard.read_bytes().replace(noise(1).tobytes(), noise(9).tobytes()))
    with pytest.raises(UserError, match="was damaged"):
        cluster_curriculum.load_images(out).images[:]
    packed = ingest(images, out).pack
    assert packed.images[packed.rows["0001.png"]].tobytes() == noise(1).tobytes()


def test_another_resolution_or_fit_ranks_nothing_again(tmp_path):
    images, out = write(tmp_path / "in", pngs(20)), tmp_path / "out"
    cluster_curriculum.rank(images, out, settings=UNTRACKED)
    before = finished(out)
    cluster_curriculum.rank(
        images, out, settings=UNTRACKED | {"gan.resolution": 256, "data.fit": "pad"}
    )
    assert remade(out, before) == {"ingest", "rank/defects", "overview"}
    assert export(out, tmp_path / "best", 5) == 5
