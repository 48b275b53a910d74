"""Every export format, opened by the library that it is for."""

import io
import json
import tempfile
import zipfile
from pathlib import Path

import datasets
import numpy as np
import pytest
import webdataset
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from torchvision.datasets import ImageFolder

import cluster_curriculum
from cluster_curriculum.commands.export import export
from cluster_curriculum.data.export import target
from cluster_curriculum.data.images import Recipe
from cluster_curriculum.data.sources import open_source
from tests.data.helpers import CONFIG, encode, noise, pack, pngs, read, write
from tests.data.test_archives import tarred, zipped
from tests.tiny import UNTRACKED

CLASSES = ["cat", "dog"]
EXPECTED = {(noise(n).tobytes(), f"=caption n°{n}", CLASSES[n % 2]) for n in range(6)}


@pytest.fixture(scope="module", params=["folder", "shard"])
def ranked(request, tmp_path_factory):
    folder, contents = tmp_path_factory.mktemp("formats"), {}
    for n in range(6):
        label, extra = CLASSES[n % 2], {"score": n if n else 0.5, "odd": [n] if n else "none"}
        stem = f"{label}/{n}" if request.param == "folder" else str(n)
        extra |= {} if request.param == "folder" else {"label": label}
        contents[f"{stem}.{'png' if n else 'bmp'}"] = encode(noise(n), "PNG" if n else "BMP")
        contents[f"{stem}.txt"] = f"=caption n°{n}".encode()
        contents[f"{stem}.json"], contents[f"{stem}.bin"] = json.dumps(extra).encode(), bytes([n])
    (images := folder / "images").mkdir()
    write(images, contents) if request.param == "folder" else tarred(
        images / "0.tar", contents.items()
    )
    cluster_curriculum.rank(images, folder / "run", settings=UNTRACKED)
    return folder / "run"


def exported(ranked, kind):
    out = ranked.with_name(kind)
    assert export(ranked, out, 6, kind=kind) == 6
    return out


def loaded(builder, folder, tmp_path):
    return datasets.load_dataset(
        builder, data_dir=str(folder), cache_dir=str(tmp_path), split="train"
    )


def test_a_folder(ranked, tmp_path):
    folder = ImageFolder(out := exported(ranked, "folder"))
    captions = (Path(path).with_suffix(".txt").read_text("utf-8") for path, _ in folder.samples)
    pairs = zip(folder, captions, strict=True)
    assert {(image.tobytes(), text, folder.classes[at]) for (image, at), text in pairs} == EXPECTED
    rows = loaded("imagefolder", out, tmp_path)
    assert {(row["image"].tobytes(), row["text"], row["label"]) for row in rows} == EXPECTED
    assert read(out)["dog/3.bin"] == b"\3"


def test_webdataset(ranked, tmp_path):
    out = exported(ranked, "webdataset")
    samples = list(webdataset.WebDataset(str(out / "00000.tar"), shardshuffle=False).decode("pil"))
    assert {(s["png"].tobytes(), s["txt"], CLASSES[s["cls"]]) for s in samples} == EXPECTED
    assert sorted(sample["bin"] for sample in samples) == [bytes([n]) for n in range(6)]
    rows = loaded("webdataset", out, tmp_path)
    assert {(row["png"].tobytes(), row["txt"], row["json"]["label"]) for row in rows} == EXPECTED


def test_parquet(ranked, tmp_path):
    rows = loaded("parquet", exported(ranked, "parquet"), tmp_path)
    names = rows.features["label"].names
    assert {(row["image"].tobytes(), row["text"], names[row["label"]]) for row in rows} == EXPECTED
    assert (sorted(rows["score"]), len(set(rows["bin"]))) == ([0.5, 1, 2, 3, 4, 5], 6)


def test_stylegans_zip(ranked):
    with zipfile.ZipFile(exported(ranked, "stylegan") / "dataset.zip") as archive:
        table = json.loads(archive.read("dataset.json"))
        captions = dict(table["captions"])
        found = {
            (Image.open(io.BytesIO(archive.read(name))).tobytes(), captions[name], CLASSES[label])
            for name, label in table["labels"]
        }
    assert found == EXPECTED


def test_a_list(ranked):
    out = exported(ranked, "list")
    ranking = [line.split(",")[0] for line in (ranked / "ranking.csv").read_text().splitlines()[1:]]
    assert (out / "images.txt").read_text().splitlines() == ranking
    rows = map(json.loads, (out / "metadata.jsonl").read_text().splitlines())
    assert {(row["text"], row["label"]) for row in rows} == {item[1:] for item in EXPECTED}


@pytest.mark.parametrize("kind", ["folder", "webdataset", "parquet", "stylegan"])
def test_an_export_is_read_back_whole(ranked, tmp_path, kind):
    packed = pack(exported(ranked, kind), tmp_path)
    images = (image.tobytes() for image in packed.images)
    assert set(zip(images, packed.captions, packed.labels, strict=True)) == EXPECTED


def test_a_caption_that_was_corrected_after_the_ranking_is_the_one_exported(tmp_path):
    images = write(tmp_path / "in", pngs(2) | {"0000.txt": b"wrong"})
    cluster_curriculum.rank(images, tmp_path / "run", settings=UNTRACKED)
    write(images, {"0000.txt": b"right", "0001.txt": b"new"})
    export(tmp_path / "run", tmp_path / "out", 2, kind="parquet")
    assert set(pack(tmp_path / "out", tmp_path).captions) == {"right", "new"}


AWKWARD = [
    "猫" * 90 + ".png",
    "n" * 251 + ".png",
    "a",
    "a/b.png",
    "a.png",
    "a.jpg",
    "x\ny.png",
    "c:*?",
]


@settings(max_examples=10)
@given(
    st.lists(st.sampled_from(AWKWARD), min_size=1, unique=True),
    st.sampled_from(["..", "a/b", "猫" * 200, "metadata.jsonl", "plain"]),
    st.sampled_from(["folder", "webdataset", "parquet", "stylegan"]),
)
def test_no_name_stops_an_export(names, label, kind):
    members = dict(zip(names, pngs(len(names)).values(), strict=True))
    rows = ({"file_name": name, "text": f"of {name}", "label": label} for name in names)
    members["metadata.jsonl"] = "\n".join(map(json.dumps, rows)).encode()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        packed = pack(archive := zipped(scratch / "a.zip", members.items()), scratch)
        with open_source(str(archive), CONFIG) as source:
            everything, recipe = np.arange(len(packed)), Recipe(16, "crop", 10**8)
            target.export(source, packed, everything, scratch / "out", kind, recipe)
        again = pack(scratch / "out", scratch)
        assert (again.digest, again.captions, again.labels) == (
            packed.digest,
            packed.captions,
            packed.labels,
        )
