import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cluster_curriculum.credentials import without_credentials
from cluster_curriculum.data.versions import publish, resolve
from cluster_curriculum.errors import UserError
from cluster_curriculum.store import s3 as store
from tests.data.helpers import closed_port, pack, pngs, read, version, write


@pytest.fixture(autouse=True)
def private_settings(tmp_path, monkeypatch):
    write(tmp_path / "dvc", {"config": b"[core]\nanalytics = false\ncheck_update = false\n"})
    monkeypatch.setenv("DVC_GLOBAL_CONFIG_DIR", str(tmp_path / "dvc"))
    monkeypatch.setenv("DVC_SITE_CACHE_DIR", str(tmp_path / "dvc/state"))


def dvc(folder, *arguments):
    subprocess.run([sys.executable, "-m", "dvc", *arguments, "-q"], cwd=folder, check=True)


def git(folder, *arguments):
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *arguments]
    return subprocess.check_output(command, cwd=folder, text=True).strip()


def stamps(folder):
    statuses = {path: path.stat() for path in [folder, *folder.rglob("*")]}
    return {path: (s.st_mode, s.st_nlink, s.st_ctime_ns) for path, s in statuses.items()}


@pytest.mark.parametrize("spec", ["photos", "demo", "s3://bucket/cats", "a@b.zip"])
def test_other_specs_stay_as_they_are(spec):
    assert resolve(spec) == spec


@pytest.mark.parametrize(
    ("url", "clean"),
    [
        ("https://me:p@ss@example.org/a@b.git", "https://example.org/a@b.git"),
        ("https://token@example.org/a.git", "https://example.org/a.git"),
        ("ssh://me:pass@example.org/a.git", "ssh://example.org/a.git"),
        ("postgresql://me:ab/c+d@db:5432/mlflow", "postgresql://db:5432/mlflow"),
        ("https://example.org:8443/a.git", "https://example.org:8443/a.git"),
        ("https://[::1]:8443/a.git", "https://[::1]:8443/a.git"),
        ("ssh://git@example.org:22/a.git", "ssh://git@example.org:22/a.git"),
        ("git@example.org:a.git", "git@example.org:a.git"),
    ],
)
def test_credentials_are_removed(url, clean):
    assert without_credentials(f"dvc+{url}#cats@v1") == f"dvc+{clean}#cats@v1"


def test_no_message_holds_a_credential(tmp_path):
    with closed_port() as address:
        spec = f"dvc+http://me:hunter2@{address}/a.git#cats"
        for attempt in resolve, lambda spec: pack(spec, tmp_path):
            with pytest.raises(UserError, match="credentials") as refusal:
                attempt(spec)
            assert "hunter2" not in str(refusal.value)
            assert refusal.value.__cause__ is None


@pytest.mark.parametrize("target", ["s3://b/s", "dvc+s3://b/s", "dvc+s3://b/s#../x", "dvc+/a#b"])
def test_a_wrong_target_is_refused(tmp_path, target):
    with pytest.raises(UserError, match=r"dvc\+s3://BUCKET/STORE#NAME"):
        publish(tmp_path, target)


def test_a_dvc_file_reads_its_version_and_not_the_workspace(tmp_path):
    project = write(tmp_path / "project/cats", pngs(3)).parent
    dvc(project, "init", "--no-scm")
    dvc(project, "add", "cats")
    pinned = resolve(str(project / "cats.dvc"))
    write(project / "cats", pngs(4))
    assert len(pack(project / "cats.dvc", tmp_path)) == 3
    dvc(project, "add", "cats")
    assert len(pack(project / "cats.dvc", tmp_path)) == 4
    assert len(pack(pinned, tmp_path)) == 3
    assert version(pinned) != version(project / "cats.dvc")

    # DVC 2 named no hash, and kept its objects at the top of the cache.
    shutil.copytree(project / ".dvc/cache/files/md5", project / ".dvc/cache", dirs_exist_ok=True)
    (project / "old.dvc").write_text((project / "cats.dvc").read_text().replace("hash: md5", ""))
    shutil.rmtree(tmp_path / "cache")
    assert len(pack(project / "old.dvc", tmp_path)) == 4

    shutil.rmtree(tmp_path / "cache")
    for stored in (project / ".dvc/cache").rglob("*"):
        if stored.is_file() and stored.read_bytes() == pngs(1)["0000.png"]:
            stored.chmod(0o644)
            stored.write_bytes(pngs(2)["0001.png"])
    with pytest.raises(UserError, match="is damaged"):
        pack(pinned, tmp_path)
    shutil.rmtree(project / ".dvc/cache")
    with pytest.raises(UserError, match="dvc push"):
        pack(pinned, tmp_path)


@pytest.mark.services
def test_a_git_repository_with_its_remote_in_s3(s3, tmp_path):
    project = write(tmp_path / "project/data/pets/cats", pngs(3)).parents[2]
    shutil.make_archive(project / "cats", "zip", project / "data/pets/cats")
    git(project, "init", "-q")
    dvc(project, "init")
    dvc(project, "remote", "add", "-d", "store", f"s3://{s3.new_bucket()}/store")
    for tag in "v1", "v2":
        dvc(project, "add", "data/pets", "cats.zip")
        dvc(project, "push")
        git(project, "add", ".")
        git(project, "commit", "-qm", tag)
        git(project, "tag", tag)
        write(project / "data/pets/dogs", pngs(2, start=10 if tag == "v1" else 20))
    shutil.rmtree(project / ".dvc/cache")

    for url in project.as_uri(), project:
        pinned = resolve(f"dvc+{url}#data/pets@v1")
        assert pinned == f"dvc+{url}#data/pets@{git(project, 'rev-parse', 'v1')}"
        assert len(pack(pinned, tmp_path)) == 3
        assert len(pack(f"dvc+{url}#data/pets", tmp_path)) == 5
        assert set(pack(f"dvc+{url}#data/pets/cats", tmp_path).paths) == set(pngs(3))
        assert set(pack(f"dvc+{url}#cats.zip", tmp_path).paths) == set(pngs(3))
    assert len(pack(project / "data/pets.dvc", tmp_path)) == 5
    with pytest.raises(UserError, match=r"does not track 'birds'"):
        resolve(f"dvc+{project}#birds")
    with pytest.raises(UserError, match="v9"):
        resolve(f"dvc+{project}#data/pets@v9")


@pytest.mark.services
def test_publish(s3, tmp_path):
    remote = f"s3://{s3.new_bucket()}/store"
    target, images = f"dvc+{remote}#cats", write(tmp_path / "in", pngs(3))
    with pytest.raises(UserError, match="no data set 'cats'"):
        resolve(target)
    write(images / "run", {".curriculum": b"{}", **pngs(1, start=9)})
    before = stamps(images)
    first = publish(images, target)
    assert stamps(images) == before

    shutil.rmtree(images / "run")
    second = publish(write(images / "é", pngs(2, start=3)).parent, target)
    assert resolve(target) == second != first == resolve(first)
    assert set(pack(first, tmp_path).paths) == set(pngs(3))
    assert pack(target, tmp_path).manifest == pack(images, tmp_path).manifest

    clone = tmp_path / "clone"
    assert store.download(f"{remote}/datasets/cats.dvc", clone / "cats.dvc")
    dvc(clone, "init", "--no-scm")
    dvc(clone, "remote", "add", "-d", "store", remote)
    dvc(clone, "pull")
    assert read(clone / "cats") == read(images)

    archive = Path(shutil.make_archive(tmp_path / "a", "gztar", images))
    assert pack(publish(archive, target), tmp_path).digest == pack(images, tmp_path).digest
