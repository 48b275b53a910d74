"""The ingest step, in a run folder."""

import os

import pytest

import cluster_curriculum
from cluster_curriculum.data import folders
from cluster_curriculum.errors import UserError
from cluster_curriculum.params import load_config
from cluster_curriculum.steps import whole
from tests.data.helpers import pngs, write
from tests.tiny import UNTRACKED


def ingest(images, out, cache=None):
    return whole.ingest_only(
        str(images), out, load_config(overrides=UNTRACKED | {"runtime.cache": cache})
    )


def test_a_damaged_pack_is_refused_and_then_made_again(tmp_path):
    images, out = write(tmp_path / "in", pngs(2)), tmp_path / "out"
    os.truncate(ingest(images, out) / "images.npy", 200)
    with pytest.raises(UserError, match="no finished 'ingest'"):
        cluster_curriculum.load_images(out)
    ingest(images, out)
    assert len(cluster_curriculum.load_images(out).images) == 2


def test_a_run_lists_its_images_once_for_their_version_and_once_to_read(tmp_path, monkeypatch):
    walks, walk = [], folders.walk
    monkeypatch.setattr(folders, "walk", lambda *args: walks.append(args) or walk(*args))
    with pytest.raises(UserError, match="16"):
        cluster_curriculum.run(write(tmp_path / "in", pngs(2)), tmp_path, settings=UNTRACKED)
    assert len(walks) == 2
