"""What belongs to an image: sidecars, rows of a table, and its folder's name."""

import json
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluster_curriculum.data import folders
from cluster_curriculum.data.captions import folder_classes
from cluster_curriculum.errors import UserError
from tests.data.helpers import pack, pngs, skipped, write
from tests.data.test_archives import tarred

A, B, C = pngs(3).values()


def described(packed):
    return dict(zip(packed.paths, zip(packed.captions, packed.labels, strict=True), strict=True))


FILES = {
    "a.png": A,
    "a.TXT": "\ufeffBMW à Paris, with a very long caption\r\n".encode(),
    "b.1.png": B,
    "b.1.png.json": json.dumps({"Caption": "half an emoji \ud83d", "category": 7}).encode(),
    "c.png": C,
    "c.caption": b"P6 is no picture here",
    "c.cls": b"3",
    "c.jpg": b"<html>",
    "notes.txt": b"mine",
}
EXPECTED = {
    "a.png": ("BMW à Paris, with a very long caption", None),
    "b.1.png": ("half an emoji ?", "7"),
    "c.png": ("P6 is no picture here", "3"),
}


def test_sidecars_belong_to_their_image_even_when_the_cache_answers(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "CLOCK_TICK_SECONDS", 0)
    images = write(tmp_path / "in", FILES)
    for _ in range(2):
        packed = pack(images, tmp_path)
        assert described(packed) == EXPECTED
        assert set(skipped(packed)) == {"c.jpg", "notes.txt"}
        assert ("a.TXT", "attached", "belongs to a.png") in packed.manifest


@settings(max_examples=8)
@given(st.permutations(list(FILES.items())))
def test_an_archives_order_does_not_matter(members):
    with tempfile.TemporaryDirectory() as scratch:
        assert described(pack(tarred(Path(scratch, "a.tar"), members), Path(scratch))) == EXPECTED


@pytest.mark.parametrize("archived", [False, True])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("metadata.jsonl", '{"file_name": "x/a.png", "text": "é, b", "label": "cat"}\n\n'),
        ("metadata.csv", 'file_name,text,label\nx/a.png,"é, b",cat\ngone.png,,\n'),
        (
            "Metadata.CSV",
            "\ufeffMy set\r\n\r\nlabel; File_Name ;caption\r\ncat;x\\a.png;é, b\r\n;;\r\n",
        ),
    ],
)
def test_a_table_describes_the_images_beside_it(tmp_path, name, text, archived):
    images = write(
        tmp_path / "in", {f"train/{name}": text.encode(), "train/x/a.png": A, "b.png": B}
    )
    packed = pack(shutil.make_archive(images, "gztar", images) if archived else images, tmp_path)
    assert described(packed) == {"train/x/a.png": ("é, b", "cat"), "b.png": (None, None)}
    assert not skipped(packed)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("metadata.jsonl", b'{"file_name": "a.png"}\n{"file_name"', "line 2 is not"),
        ("metadata.csv", "file_name,text\na.png,é".encode("cp1252"), "not UTF-8"),
        ("metadata.csv", b"file_name,text\na.png,red, long", "line 2 has more cells"),
    ],
)
def test_a_table_that_would_be_misread_is_named(tmp_path, name, content, message):
    with pytest.raises(UserError, match=f"{name} cannot be read: .*{message}"):
        pack(write(tmp_path / "in", {name: content, "a.png": A}), tmp_path)


def test_of_two_copies_the_one_with_a_caption_stands(tmp_path):
    images = write(tmp_path / "in", {"a.png": A, "z.png": A, "z.txt": b"cat"})
    assert described(pack(images, tmp_path)) == {"z.png": ("cat", None)}


@pytest.mark.parametrize(
    "classes",
    [
        {"cat/": "cat", "dog/more/": "dog", "": None},
        {"set/train/cat/": "cat", "set/val/cat/": "cat", "set/train/dog/": "dog"},
        {"cat/images/": "cat", "dog/images/": "dog"},
        {"00000.tar/": None, "00001.tar/": None},
        {"": None, "extra/": None},
    ],
)
def test_a_class_is_the_first_folder_that_differs(classes):
    assert {folder: folder_classes(classes)(folder) for folder in classes} == classes
