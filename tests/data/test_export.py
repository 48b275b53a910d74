import os
import shutil

import numpy as np
import pytest
from PIL import Image

from cluster_curriculum.data.export.target import export
from cluster_curriculum.data.images import Recipe
from cluster_curriculum.data.sources import open_source
from cluster_curriculum.errors import UserError
from tests.data.helpers import CONFIG, encode, noise, pack, pngs, read, write

FILES = {
    "a/b/猫.jpg": encode(noise(0, 40), "JPEG"),
    "=c.png": encode(noise(1)),
    "d.png": encode(noise(2)),
}


@pytest.fixture
def images(tmp_path):
    return write(tmp_path / "in", FILES)


def exporter(spec, scratch):
    packed = pack(spec, scratch)

    def run(paths, out):
        with open_source(str(spec), CONFIG) as source:
            export(
                source,
                packed,
                np.array([packed.rows[path] for path in paths]),
                out,
                "folder",
                Recipe(16, "crop", 10**8),
            )
        return read(out)

    return run


@pytest.mark.parametrize("kind", [None, "zip", "gztar"])
def test_copies_originals_and_replaces_an_earlier_export(tmp_path, images, kind):
    run = exporter(shutil.make_archive(tmp_path / "a", kind, images) if kind else images, tmp_path)
    assert run(FILES, tmp_path / "out") == FILES
    assert run(["d.png"], tmp_path / "out") == {"d.png": FILES["d.png"]}
    assert sorted(os.listdir(tmp_path / "out")) == [".curriculum", "d.png"]  # noqa: PTH208


def test_names_that_are_not_utf8_are_kept(tmp_path):
    contents = {os.fsdecode(b"\xe9.png"): FILES["d.png"]}
    run = exporter(write(tmp_path / "in", contents), tmp_path)
    for _ in range(2):
        assert run(["\\xe9.png"], tmp_path / "out") == contents


def test_arrays_give_png_at_their_own_size(tmp_path):
    np.save(tmp_path / "a.npy", [noise(0, 20), noise(1, 20)])
    assert list(exporter(tmp_path / "a.npy", tmp_path)(["0000001.png"], tmp_path / "out"))
    with Image.open(tmp_path / "out/0000001.png", formats=["PNG"]) as image:
        np.testing.assert_array_equal(image, noise(1, 20))


@pytest.mark.parametrize("earlier", [False, True])
@pytest.mark.parametrize("name", ["d.png", "a/notes.txt"])
def test_a_users_files_are_left_alone(tmp_path, images, earlier, name):
    run, out = exporter(images, tmp_path), tmp_path / "out"
    if earlier:
        run(FILES, out)
    before = read(write(out, {name: b"mine"}))
    with pytest.raises(UserError, match="did not write"):
        run(["d.png"], out)
    assert read(out) == before


def test_the_only_copy_is_never_replaced(tmp_path, images):
    out = tmp_path / "out"
    exporter(images, tmp_path)(FILES, out)
    with pytest.raises(UserError, match="images themselves"):
        exporter(out, tmp_path)(["d.png"], out)
    with pytest.raises(UserError, match="other images"):
        exporter(write(tmp_path / "other", pngs(1, start=9)), tmp_path)(["0009.png"], out)
    assert read(out) == FILES


def test_a_link_cannot_lead_the_copies_outside(tmp_path, images):
    for name in "out", "elsewhere":
        (tmp_path / name).mkdir()
    (tmp_path / "out/a").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(UserError, match="did not write"):
        exporter(images, tmp_path)(FILES, tmp_path / "out")
    assert read(tmp_path / "elsewhere") == {}


@pytest.mark.parametrize("change", [lambda path: path.write_bytes(b"other"), os.remove])
def test_a_changed_source_leaves_the_earlier_export(tmp_path, images, change):
    run, out = exporter(images, tmp_path), tmp_path / "out"
    before = run(["=c.png"], out)
    change(images / "d.png")
    with pytest.raises(UserError, match=r"d\.png .* changed or gone"):
        run(FILES, out)
    assert read(out) == before


def test_an_export_inside_the_images_is_not_read_back(tmp_path, images):
    exporter(images, tmp_path)(FILES, images / "best")
    assert set(pack(images, tmp_path).rows) == set(FILES)


def test_a_folder_of_exports_says_why_it_is_empty(tmp_path, images):
    exporter(images, tmp_path)(FILES, tmp_path / "exports/best")
    with pytest.raises(UserError, match="run and export folders"):
        pack(tmp_path / "exports", tmp_path)
