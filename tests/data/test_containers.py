"""Shards, Parquet and LMDB. img2dataset.tar.xz holds six pictures of the embedded sample, and what
img2dataset 1.47 made of them in each of its output formats.
"""

import io
import shutil
import tarfile
from pathlib import Path

import datasets
import lmdb
import pytest

from cluster_curriculum.data.versions import publish
from cluster_curriculum.errors import UserError
from cluster_curriculum.store import s3 as store
from tests.data.helpers import encode, noise, pack, pngs, read, skipped, write
from tests.data.test_archives import tarred


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """The same six images, captions and classes in a folder of each kind."""
    folder = tmp_path_factory.mktemp("written")
    with tarfile.open(Path(__file__).with_name("img2dataset.tar.xz")) as archive:
        archive.extractall(folder, filter="data")
    paths, names = sorted(folder.glob("originals/*/*.jpg")), ["top", "shoe"]
    columns = {
        "image": [{"bytes": path.read_bytes(), "path": "same.jpg"} for path in paths],
        "text": [path.with_suffix(".txt").read_text("utf-8") for path in paths],
        "label": [names.index(path.parent.name) for path in paths],
    }
    kinds = datasets.Image(), datasets.Value("string"), datasets.ClassLabel(names=names)
    table = datasets.Dataset.from_dict(columns, datasets.Features(zip(columns, kinds, strict=True)))
    for index in range(2):
        table.shard(2, index).to_parquet(folder / f"hub/data/train-{index}.parquet")
    shutil.make_archive(folder / "zipped/shards", "zip", folder / "webdataset")
    return folder


def contents(packed):
    return packed.digest, packed.captions, packed.labels


@pytest.mark.parametrize(
    "kind", ["webdataset", "parquet", "files", "hub", "zipped", "zipped/shards.zip"]
)
def test_every_form_gives_the_same_images_captions_and_classes(written, tmp_path, kind):
    expected, packed = pack(written / "originals", tmp_path), pack(written / kind, tmp_path)
    assert contents(packed) == contents(expected)
    assert set(expected.labels) == {"shoe", "top"} and "a shoe, n°1" in expected.captions
    assert not [path for path in skipped(packed) if path.endswith((".txt", ".jpg"))]
    assert not [path for path in skipped(packed) if path.endswith(".json") and "stats" not in path]


def lsun(folder, images):
    folder.mkdir(parents=True)
    with (
        lmdb.open(str(folder), map_size=1 << 24) as database,
        database.begin(write=True) as writing,
    ):
        for index, content in enumerate(images):
            writing.put(b"%040x" % index, content)
    return folder


def test_lsuns_lmdb_as_a_folder_a_file_and_the_zip_that_it_comes_in(tmp_path):
    images = [encode(noise(seed), "WEBP") for seed in range(30)]
    folder = lsun(tmp_path / "in/cat", images)
    expected = pack(
        write(tmp_path / "plain", {f"{n}.webp": c for n, c in enumerate(images)}), tmp_path
    )
    for spec in (
        folder,
        folder / "data.mdb",
        shutil.make_archive(tmp_path / "cat", "zip", folder.parent),
    ):
        packed = pack(spec, tmp_path)
        assert packed.digest == expected.digest
        assert all(path.endswith(".webp") for path in packed.paths)


@pytest.mark.parametrize(
    "name", ["webdataset/00000.tar", "hub/data/train-0.parquet", "cat/data.mdb"]
)
def test_a_cut_shard_stops_the_run(written, tmp_path, name):
    folder = shutil.copytree(written, tmp_path / "in")
    lsun(folder / "cat", pngs(40).values())
    (folder / name).write_bytes((content := (folder / name).read_bytes())[: len(content) // 3])
    with pytest.raises(UserError, match=f"{Path(name).name} is damaged or cut short"):
        pack((folder / name).parent, tmp_path)


def test_a_samples_other_picture_is_no_image_of_its_own_but_a_dotted_name_is(tmp_path):
    members = pngs(4) | {f"{n:04}.seg.png": encode(noise(10 + n)) for n in range(3)}
    members |= {"0000.edited.png": encode(noise(20)), "0001.latent.npy": b"\x93NUMPY"}
    packed = pack(tarred(tmp_path / "a.tar", members.items()), tmp_path)
    assert set(packed.paths) == {*pngs(4), "0000.edited.png"}
    assert set(packed.describe(packed.rows["0001.png"]).parts) == {".seg.png", ".latent.npy"}


def test_archives_within_archives_end_somewhere(tmp_path):
    content = tarred(tmp_path / "a.tar", pngs(1).items()).read_bytes()
    for _ in range(2):
        content = tarred(tmp_path / "a.tar", [("inner.tar", content)]).read_bytes()
    with pytest.raises(UserError, match="within archives"):
        pack(tmp_path / "a.tar", tmp_path)


@pytest.mark.services
@pytest.mark.parametrize("kind", ["webdataset", "hub", "lsun"])
def test_in_s3_and_as_a_dvc_version(written, tmp_path, s3, kind, monkeypatch):
    monkeypatch.setattr(store, "READ_AHEAD_BYTES", io.DEFAULT_BUFFER_SIZE)
    folder = lsun(tmp_path / "cat", pngs(5).values()) if kind == "lsun" else written / kind
    bucket = f"s3://{s3.new_bucket()}"
    for name, content in read(folder).items():
        store.write(f"{bucket}/data/{name}", content)
    expected = contents(pack(folder, tmp_path))
    for spec in f"{bucket}/data", publish(folder, f"dvc+{bucket}/store#set"):
        assert contents(pack(spec, tmp_path)) == expected
