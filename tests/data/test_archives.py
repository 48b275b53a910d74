import gzip
import io
import os
import resource
import shutil
import struct
import subprocess
import sys
import tarfile
import zipfile
import zlib
from pathlib import Path

import pytest
from PIL import Image

from cluster_curriculum.data.sources import open_source
from cluster_curriculum.errors import UserError
from tests.data.helpers import CONFIG, encode, noise, pack, pngs, skipped, write


def zipped(path, members, **options):
    with zipfile.ZipFile(path, "w", **options) as archive:
        for name, content in members:
            archive.writestr(name, content)
    return path


def tarred(path, members, mode="w"):
    with tarfile.open(path, mode) as archive:
        for name, content in members:
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return path


@pytest.mark.parametrize("kind", ["zip", "tar", "gztar", "bztar", "xztar"])
def test_an_archive_equals_its_folder(tmp_path, kind):
    images = write(tmp_path / "in", {**pngs(5), "é/猫.png": encode(noise(9)), "notes": b"x"})
    write(images / "run", {".curriculum": b"", "steps/a.png": encode(noise(20))})
    write(images / "export", {".curriculum": b"{}", **pngs(1, start=21)})
    archive = shutil.move(shutil.make_archive(tmp_path / "a", kind, images), tmp_path / "download")
    ours, theirs = pack(archive, tmp_path), pack(images, tmp_path)
    assert (ours.digest, ours.paths) == (theirs.digest, theirs.paths)
    assert ours.manifest == theirs.manifest
    assert len(ours) == 6


def test_a_zipped_export_is_data(tmp_path):
    members = {"kept/.curriculum": b"{}", "kept/a.png": encode(noise(0))}
    assert pack(zipped(tmp_path / "a.zip", members.items()), tmp_path).paths == ["kept/a.png"]


def test_zip_names_without_the_utf8_flag(tmp_path):
    path = zipped(tmp_path / "a.zip", [("AAA.png", encode(noise(0))), ("BB.png", encode(noise(1)))])
    raw = path.read_bytes().replace(b"AAA.png", "猫.png".encode()).replace(b"BB.png", b"\x82t.png")
    path.write_bytes(raw)
    assert set(pack(path, tmp_path).paths) == {"猫.png", "\\x82t.png"}


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize("make", [zipped, tarred])
def test_awkward_names(tmp_path, make):
    names = ["../up.png", "/abs/a.png", "./twice.png", "twice.png", "twice.png"]
    packed = pack(make(tmp_path / "a", zip(names, pngs(5).values(), strict=True)), tmp_path)
    assert set(packed.paths) == {"abs/a.png", "twice.png", "twice~4.png", "twice~5.png"}
    assert skipped(packed) == {"../up.png": "its name leads outside the data set"}


def test_links_are_not_followed(tmp_path):
    secret = write(tmp_path, {"secret.png": encode(noise(9))}) / "secret.png"
    images = write(tmp_path / "in", pngs(1))
    (images / "link.png").symlink_to(secret)
    packed = pack(shutil.make_archive(tmp_path / "a", "tar", images), tmp_path)
    assert packed.paths == ["0000.png"]
    assert "link" in skipped(packed)["link.png"]


def test_one_damaged_zip_member_is_skipped(tmp_path):
    path = zipped(tmp_path / "a.zip", pngs(3).items())
    path.write_bytes(path.read_bytes().replace(b"IDAT", b"XXXX", 1))
    assert skipped(pack(path, tmp_path)) == {"0000.png": "damaged inside the archive"}


@pytest.mark.parametrize("kind", ["zip", "tar", "gztar", "bztar", "xztar"])
@pytest.mark.parametrize("share", [0, 0.3, 0.5])
def test_a_cut_archive_is_refused(tmp_path, kind, share):
    path = tmp_path / shutil.make_archive(tmp_path / "a", kind, write(tmp_path / "in", pngs(30)))
    path.write_bytes(path.read_bytes()[: int(share * path.stat().st_size)])
    with pytest.raises(UserError, match="damaged or cut short"):
        pack(path, tmp_path)


def test_a_tar_cut_between_members_is_refused(tmp_path):
    path = tarred(tmp_path / "a.tar", pngs(3).items())
    with tarfile.open(path) as archive:
        path.write_bytes(path.read_bytes()[: archive.getmembers()[2].offset])
    with pytest.raises(UserError, match="cut short"):
        pack(path, tmp_path)


@pytest.mark.parametrize("make", [zipped, tarred])
@pytest.mark.parametrize("limit", [{"max_archive_files": 4}, {"max_archive_gb": 2e-6}])
def test_limits_name_their_setting(tmp_path, make, limit):
    with pytest.raises(UserError, match=f"data.{next(iter(limit))}"):
        pack(make(tmp_path / "a", pngs(5).items()), tmp_path, **limit)


def zip_bomb(path):
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("a.jpg", "w") as member,
    ):
        for _ in range(300):
            member.write(bytes(1 << 20))


def tar_bomb(path, kind=tarfile.REGTYPE):
    member = tarfile.TarInfo("a.jpg")
    member.size, member.type = 4 << 30, kind
    path.write_bytes(gzip.compress(member.tobuf()) + gzip.compress(bytes(1 << 20)) * 4097)


def pixel_bomb(path):
    write(path, {"a.png": encode(Image.new("1", (16_000, 16_000)), compress_level=1)})


def huge_files(path, size=8 << 30):
    write(path, {"video.mp4": b"\0\0\0 ftypisom", "padded.jpg": encode(noise(0), "JPEG")})
    for file in path.iterdir():
        os.truncate(file, size)


REFUSE = """
import pathlib, sys
from tests.data.helpers import pack
from cluster_curriculum.errors import UserError
try:
    pack(sys.argv[1], pathlib.Path(sys.argv[1]).parent)
except UserError as error:
    print(error)
"""


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (zip_bomb, "archive bomb"),
        (tar_bomb, "archive bomb"),
        (lambda path: tar_bomb(path, tarfile.GNUTYPE_LONGNAME), "damaged"),
        (pixel_bomb, "data.max_pixels"),
        (huge_files, "larger than 1 GiB"),
        (lambda path: huge_files(path, 1 << 29), "too large for this machine's memory"),
    ],
)
def test_refused_under_a_cap_on_memory_and_time(tmp_path, pytestconfig, make, message):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (256 << 20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

    make(tmp_path / "bomb")
    done = subprocess.run(
        [sys.executable, "-c", REFUSE, tmp_path / "bomb"],
        cwd=pytestconfig.rootpath,
        env={"OPENBLAS_NUM_THREADS": "1"},
        preexec_fn=cap,
        capture_output=True,
        text=True,
    )
    assert message in done.stdout, done.stderr


@pytest.mark.parametrize("hole", [slice(8, None), slice(4, 16)])
def test_a_tar_with_a_part_never_downloaded_is_refused(tmp_path, hole):
    path = tarred(tmp_path / "a.tar", pngs(20).items())
    with tarfile.open(path) as archive:
        members, content = archive.getmembers()[hole], bytearray(path.read_bytes())
    start, stop = members[0].offset, members[-1].offset_data + members[-1].size
    content[start:stop] = bytes(stop - start)
    path.write_bytes(content)
    with pytest.raises(UserError, match="cut short"):
        pack(path, tmp_path)


@pytest.mark.parametrize("kind", ["tar", "gztar"])
def test_tars_that_were_joined_give_all_their_images(tmp_path, kind):
    halves = (write(tmp_path / str(start), pngs(10, start)) for start in (0, 10))
    joined = b"".join(Path(shutil.make_archive(half, kind, half)).read_bytes() for half in halves)
    assert len(pack(write(tmp_path, {"joined": joined}) / "joined", tmp_path)) == 20


def test_an_archive_that_changes_while_it_is_read_stops_the_run(tmp_path):
    path = zipped(tmp_path / "a.zip", pngs(50).items())
    with open_source(str(path), CONFIG) as source, pytest.raises(UserError, match="changed while"):
        for _ in source.listing():
            os.truncate(path, 2000)


def test_a_zip_name_is_taken_from_its_unicode_field_and_never_split_within_a_letter(tmp_path):
    members = [zipfile.ZipInfo(name) for name in ("AAAA.png", "BBBB.png")]
    legacy = ["图片.png".encode("gbk"), "表情.png".encode("cp932")]
    field = struct.pack("<BI", 1, zlib.crc32(legacy[0])) + "图片.png".encode()
    members[0].extra = struct.pack("<HH", 0x7075, len(field)) + field
    members[1].create_system = 0
    path = zipped(tmp_path / "a.zip", zip(members, pngs(2).values(), strict=True))
    path.write_bytes(
        path.read_bytes().replace(b"AAAA.png", legacy[0]).replace(b"BBBB.png", legacy[1])
    )
    (other,) = set(pack(path, tmp_path).paths) - {"图片.png"}
    assert "/" not in other


@pytest.mark.parametrize(
    ("name", "content", "advice"),
    [
        ("a.7z", b"7z\xbc\xaf\x27\x1c" + bytes(99), "a 7z archive; unpack it"),
        ("a.rar", b"Rar!\x1a\x07\0" + bytes(99), "a rar archive; unpack it"),
        ("a.z01", b"PK\7\x08PK\3\4" + bytes(99), "split zip; join"),
        ("a.zip", b"data" * 9 + b"PK\5\6\1\0" + bytes(16), "split zip; join"),
        ("a.parquet", b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
    ],
)
def test_what_cannot_be_read_is_named_with_what_to_do(tmp_path, name, content, advice):
    folder = write(tmp_path / "in", {name: content})
    for images in folder, folder / name:
        with pytest.raises(UserError, match=advice):
            pack(images, tmp_path)
