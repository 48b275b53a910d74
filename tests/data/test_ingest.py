import csv
import errno
import os
import resource
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import psutil
import pytest

from cluster_curriculum.data import demo, folders
from cluster_curriculum.data.decoders import Decoders
from cluster_curriculum.data.images import Recipe
from cluster_curriculum.data.ingest import build_pack
from cluster_curriculum.data.inputs import File, Source
from cluster_curriculum.errors import UserError
from cluster_curriculum.store import shards
from tests.data.helpers import CONFIG, encode, noise, pack, pngs, skipped, version, write


@pytest.fixture
def decoded(monkeypatch):
    """Every file that is handed to the real decoders."""
    seen, decode = [], Decoders.decode
    monkeypatch.setattr(Decoders, "decode", lambda *args: seen.extend(args[1]) or decode(*args))
    return seen


def test_a_scraped_folder(tmp_path):
    good = ["a.JPG", "b.JPEG", "no extension", "deep/er/猫 é.gif", "=1+1.png", "-x", 'q"\n,.png']
    bad = {
        "empty.jpg": (b"", "empty file"),
        "page.jpg": (b"<html>Not found</html>", "a web page, not an image"),
        "cut.png": (encode(noise(99))[:200], "damaged or truncated image"),
        ".DS_Store": (b"\0\0\0\1Bud1", "operating system metadata"),
        "._a.JPG": (b"\0\5\x16\7", "operating system metadata"),
    }
    images = write(tmp_path / "in", {name: encode(noise(n)) for n, name in enumerate(good)})
    write(images, {name: content for name, (content, _) in bad.items()})
    write(images, {os.fsdecode(b"caf\xe9.png"): encode(noise(7)), "z.bmp": encode(noise(0), "BMP")})
    packed = pack(images, tmp_path)

    for seed, name in enumerate([*good, "caf\\xe9.png"]):
        np.testing.assert_array_equal(packed.images[packed.paths.index(name)], noise(seed))
    assert len(packed) == 8
    assert packed.rows["z.bmp"] == packed.rows["a.JPG"]
    assert ("z.bmp", "duplicate", "same as a.JPG") in packed.manifest
    assert skipped(packed) == {name: reason for name, (_, reason) in bad.items()}
    assert packed.manifest == sorted(packed.manifest)
    with (packed.folder / "manifest.csv").open(newline="", encoding="utf-8") as file:
        cells = [line["path"] for line in csv.DictReader(file)]
    assert {"./=1+1.png", "./-x"} <= set(cells)
    assert len(cells) == 14


def test_names_and_copies_do_not_matter(tmp_path):
    contents = list(pngs(300).values())
    first = pack(write(tmp_path / "a", pngs(300)), tmp_path)
    renamed = {f"{n % 7}/{n}": content for n, content in enumerate(contents[::-1] + contents[:200])}
    second = pack(write(tmp_path / "b", renamed), tmp_path)
    assert first.digest == second.digest
    assert first.ids.tolist() == sorted(first.ids.tolist())
    np.testing.assert_array_equal(first.images, second.images)
    assert pack(write(tmp_path / "a", pngs(301)), tmp_path).digest != first.digest


def test_links_and_special_files(tmp_path):
    images = write(tmp_path / "in", {"real/a.png": encode(noise(0))})
    outside = write(tmp_path / "outside", pngs(1, start=1))
    links = {"alias": "real", "real/loop": "..", "up": "..", "self": "self", "broken": "gone"}
    for name, target in {**links, "more": outside, "z.png": "real/a.png"}.items():
        (images / name).symlink_to(target)
    os.mkfifo(images / "pipe")
    packed = pack(images, tmp_path)
    assert set(packed.rows) == {"real/a.png", "more/0001.png", "z.png"}
    assert set(skipped(packed)) == {*links, "pipe"}


def test_outputs_inside_the_images_are_not_data(tmp_path):
    images = write(tmp_path / "in", {**pngs(2), ".curriculum": b"{}"})
    before = version(images, [images / "out"])
    for seed, folder in enumerate(["out", "old/run/steps", "export", ".dvc/cache", ".git"]):
        write(images / folder, pngs(1, start=10 + seed))
    (images / "old/run/.curriculum").touch()
    write(images, {"export/.curriculum": b"{}", "old/run/marks.csv": b""})
    assert set(pack(images, tmp_path, [images / "out", tmp_path]).rows) == set(pngs(2))
    assert version(images, [images / "out"]) == before


def test_version_sees_a_change_that_keeps_size_and_time(tmp_path):
    file = write(tmp_path, {"a": b"1"}) / "a"
    before, status = version(tmp_path), file.stat()
    while file.stat().st_ctime_ns == status.st_ctime_ns:
        file.write_bytes(b"2")
        os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert version(tmp_path) != before


def test_only_new_files_are_decoded(tmp_path, decoded):
    images = write(tmp_path / "in", pngs(40))
    pack(images, tmp_path)
    decoded.clear()
    warm = pack(write(images, pngs(42)), tmp_path)
    assert decoded == list(pngs(2, start=40).values())
    np.testing.assert_array_equal(warm.images[warm.rows["0007.png"]], noise(7))
    assert pack(images, tmp_path, resolution=8).images.shape == (42, 8, 8, 3)
    with pytest.raises(UserError, match=r"42 x more than 100 pixels"):
        pack(images, tmp_path, max_pixels=100)


def test_only_changed_files_are_read(tmp_path, monkeypatch):
    sizes, read = [], folders.read_image
    monkeypatch.setattr(folders, "read_image", lambda *args: sizes.append(args[1]) or read(*args))
    monkeypatch.setattr(folders, "CLOCK_TICK_SECONDS", 0)
    images = write(tmp_path / "in", pngs(5))
    first = pack(images, tmp_path)
    sizes.clear()
    changed = encode(noise(9), "BMP")
    second = pack(write(images, {"0002.png": changed}), tmp_path)
    assert sizes == [len(changed)]
    np.testing.assert_array_equal(second.images[second.rows["0002.png"]], noise(9))
    assert (
        first.table["key"][first.rows["0001.png"]] == second.table["key"][second.rows["0001.png"]]
    )


@pytest.mark.parametrize(
    ("spec", "message"),
    [("empty", "holds no files"), ("gone", "no folder or file"), ("", "no folder or file")],
)
def test_nothing_to_read(tmp_path, monkeypatch, spec, message):
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UserError, match=message):
        pack(spec, tmp_path)


def test_a_failing_disk_is_an_error(tmp_path):
    source = Source("disk", "1", lambda: [File("a", 1, Path("/proc/self/mem").read_bytes)])
    with pytest.raises(OSError, match=os.strerror(errno.EIO)):
        build_pack(source, CONFIG, tmp_path, str(tmp_path / "cache"), "1")


def test_demo(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    packed, truth = pack("demo", tmp_path), demo.truth()
    assert set(packed.paths) == set(truth)
    assert demo.pixels().shape == (2000, 28, 28)
    # Shoes lie flat, so the top of their pictures is dark.
    tops = demo.pixels()[:, :5].mean(axis=(1, 2))
    wanted = np.array(list(truth.values()))
    assert wanted.sum() == 1400
    assert tops[wanted].mean() < tops[~wanted].mean() / 5
    write(tmp_path / "demo", pngs(1))
    assert len(pack("demo", tmp_path)) == 1


def test_a_killed_decoder_costs_no_image():
    decoders = Decoders(Recipe(16, "crop", 1000))
    before = set(psutil.Process().children())
    decoders.decode([b""])
    (worker,) = set(psutil.Process().children()) - before
    worker.kill()
    record, reason = decoders.decode([encode(noise(0)), b""])
    assert noise(0).tobytes() in record and reason == "empty file"
    decoders.close()
    assert set(psutil.Process().children()) == before


SCRIPT = """
import sys, time
from dataclasses import replace
from pathlib import Path
from cluster_curriculum.settings.schema import DataConfig
from cluster_curriculum.data import ingest
from cluster_curriculum.data import loading
from cluster_curriculum.data import sources

def stalling(files):
    for count, file in enumerate(files):
        if count == int(sys.argv[1]):
            print("stalled", flush=True)
            time.sleep(60)
        yield file

ingest.SAVE_SECONDS, loading.BATCH_FILES, loading.BYTES_IN_FLIGHT = 0, 10, 0
config = DataConfig(resolution=16)
with sources.open_source("in", config) as source:
    stalls = replace(source, listing=lambda: stalling(source.listing()))
    Path("out").mkdir()
    ingest.build_pack(stalls, config, Path("out"), "cache", "1")
"""
"""With no `__main__` guard."""


def start(folder, stall_at, **options):
    write(folder / "in", pngs(100))
    (folder / "script.py").write_text(SCRIPT)
    command = [sys.executable, "script.py", str(stall_at)]
    return subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True, **options)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_kill_leaves_no_worker_and_keeps_the_work(tmp_path, decoded):
    with start(tmp_path, 60) as parent:
        assert parent.stdout.readline() == "stalled\n"
        workers = psutil.Process(parent.pid).children()
        parent.send_signal(signal.SIGKILL)
    deadline = time.monotonic() + 20
    while any(map(is_alive, workers)) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert workers
    assert not any(map(is_alive, workers))
    assert len(pack(tmp_path / "in", tmp_path)) == 100
    assert len(decoded) == 50


def test_no_room_is_an_os_error(tmp_path):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000,) * 2)

    with start(tmp_path, -1, preexec_fn=small_disk, stderr=subprocess.PIPE) as parent:
        assert "OSError" in parent.communicate()[1]
    assert parent.returncode == 1


@pytest.mark.parametrize("archived", [False, True])
def test_trash_thumbnails_and_checkpoints_are_passed_over(tmp_path, archived):
    others = [".ipynb_checkpoints", "cats/@eaDir", ".Trash-1000", "$RECYCLE.BIN", "#recycle"]
    images = write(tmp_path / "in", pngs(2))
    for folder in others:
        write(images / folder / "below", pngs(3))
    packed = pack(shutil.make_archive(images, "zip", images) if archived else images, tmp_path)
    assert set(packed.rows) == set(pngs(2))
    assert skipped(packed) == dict.fromkeys(others, "a hidden, trash or thumbnail folder")


def test_the_pack_and_the_cache_share_their_disk_and_no_deleted_image_stays(tmp_path, monkeypatch):
    def inodes(folder):
        return {path.stat().st_ino for path in folder.glob("*.shard")}

    monkeypatch.setattr(shards, "SHARD_BYTES", 10_000)
    images = write(tmp_path / "in", pngs(40))
    first, second = pack(images, tmp_path), pack(write(images, pngs(42)), tmp_path)
    (cache,) = tmp_path.glob("cache/images-*")
    assert len(inodes(first.folder)) > 3
    assert inodes(first.folder) < inodes(second.folder) == inodes(cache)
    (images / "0007.png").unlink()
    third = pack(images, tmp_path)
    shutil.rmtree(tmp_path / "cache")
    assert not any(noise(7).tobytes() in path.read_bytes() for path in third.folder.iterdir())
    for path, row in third.rows.items():
        np.testing.assert_array_equal(third.images[row], noise(int(path[:4])))


def test_the_packed_images_act_as_an_array(tmp_path):
    lazy = pack(write(tmp_path / "in", pngs(5)), tmp_path).images
    array = np.stack(list(lazy))
    for index in (-1, slice(3, 0, -2), [4, 0, 4], [], np.arange(5) > 2, (1, 2), (..., 0), ([1], 3)):
        np.testing.assert_array_equal(lazy[index], array[index], strict=True)
    assert lazy.mean() == array.mean() == pytest.approx((lazy / 2).mean() * 2)
