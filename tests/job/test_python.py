"""The Python interface, as a notebook uses it."""

import numpy as np
import pytest
import torch
from PIL import Image

import cluster_curriculum as cc
from cluster_curriculum.data import demo
from tests.job.support import finished, remade, table
from tests.tiny import UNTRACKED, write_images

PIXELS = demo.pixels()[:24]


def rank(images, out, **options):
    return cc.rank(images, out, settings=UNTRACKED, **options)


def test_dir_shows_the_whole_interface():
    assert {"run", "rank", "load", "export", "sample", "score"} <= set(dir(cc))
    assert all(getattr(cc, name) for name in dir(cc))


def test_a_finished_run_loads_shows_itself_and_stands_for_its_folder(baseline, tmp_path, page):
    found = cc.load(baseline)
    kept = [row["path"] for row in table(baseline / "ranking.csv") if row["kept"] == "1"]
    assert found.paths == kept
    page.set_content(found._repr_html_())
    assert found.verdict.startswith(page.locator("b").inner_text())
    assert page.evaluate("document.images[0].naturalWidth") > 0

    assert cc.export(found, tmp_path / "best") == found.best_size
    assert {path.name for path in tmp_path.glob("best/**/*.png")} == set(kept)
    drawn = cc.sample(found, 20, seed=3)
    assert (drawn.shape, drawn.dtype) == ((20, 8, 8, 3), np.uint8)
    assert cc.score(drawn, list(drawn), settings=UNTRACKED)["swd"] == pytest.approx(0, abs=1e-3)


@pytest.mark.slow
def test_every_way_to_give_the_same_images_ranks_them_alike(tmp_path):
    folder = write_images(tmp_path / "images", 24)
    ways = {
        "paths": sorted(folder.iterdir()),
        "array": PIXELS,
        "tensor": torch.from_numpy(PIXELS)[:, None] / 255,
        "arrays": list(PIXELS),
        "pictures": map(Image.fromarray, PIXELS),
    }
    expected = rank(folder, tmp_path / "folder", marks={"003.png": "drop"})
    assert expected.paths[-1] == "003.png"
    for name, images in ways.items():
        found = rank(images, tmp_path / name, marks={3: False})
        assert [int(path[:-4]) for path in found.kept] == [int(p[:-4]) for p in expected.kept], name
    before = finished(tmp_path / "array")
    rank(PIXELS.copy(), tmp_path / "array", marks={3: False})
    assert not remade(tmp_path / "array", before)


@pytest.mark.slow
def test_listed_files_keep_their_captions_and_their_marks_are_never_overwritten(tmp_path):
    paths = sorted(write_images(tmp_path / "images", 24).iterdir())[:20]
    paths[0].with_suffix(".txt").write_text("a boot")
    marks = {paths[0]: "keep"}
    assert rank(paths, tmp_path / "run", marks=marks).paths[0] == "000.png"
    cc.export(tmp_path / "run", tmp_path / "best", size=1)
    assert "a boot" in next(tmp_path.glob("best/**/metadata.jsonl")).read_text()
    (file,) = tmp_path.glob("run/steps/given/*.csv")
    file.write_text("path,mark\n001.png,drop\n")
    with pytest.raises(cc.UserError, match="edited since"):
        rank(paths, tmp_path / "run", marks=marks)


@pytest.mark.parametrize(
    ("images", "marks", "message"),
    [
        (7, None, "from a int"),
        ([], None, "empty"),
        (["missing.png"], None, "no file at"),
        ([None, None], None, "as pixels"),
        (PIXELS[0], None, "has shape"),
        ([np.full((8, 8), np.nan)], None, "NaN"),
        (PIXELS, {0: "maybe"}, "must be"),
        (PIXELS, {99: "keep"}, "no place in a list"),
        ("demo", ["a.png"], "marks cannot be given as a list"),
    ],
)
def test_a_wrong_argument_is_named(tmp_path, images, marks, message):
    with pytest.raises(cc.UserError, match=message):
        rank(images, tmp_path, marks=marks)
