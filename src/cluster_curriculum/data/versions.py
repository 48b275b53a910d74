"""Pinning a data set to its exact version, and publishing a new one."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from cluster_curriculum.credentials import without_credentials
from cluster_curriculum.data import tracked
from cluster_curriculum.data.folders import walk
from cluster_curriculum.errors import UserError
from cluster_curriculum.store import s3

NAME = re.compile(r"[A-Za-z0-9][\w.-]*", re.ASCII)
NOT_DATA = (".dvcignore", ".dvc", ".git")
"""Names that DVC refuses or acts on when it finds them inside a tracked folder."""


def resolve(spec: str) -> str:
    """A DVC spec pinned to the version that it names now. Any other spec comes back as it is."""
    if not tracked.is_spec(spec):
        return spec
    if without_credentials(spec) != spec:
        raise UserError(
            "A pinned address is stored and logged, so it cannot hold credentials. "
            "Take them out of the URL, and use an SSH key or a git credential helper."
        )
    with tracked.open_version(spec) as version:
        return version.spec


def publish(images: Path, target: str) -> str:
    """Make a folder, archive or array the newest version of `dvc+s3://BUCKET/STORE#NAME`.

    Only files that the store lacks are uploaded. Returns the pinned spec.
    """
    address = tracked.Address.parse(target)
    if not s3.is_uri(address.url) or address.rev or not NAME.fullmatch(address.path):
        raise UserError(
            "Publish to dvc+s3://BUCKET/STORE#NAME, with no @version, "
            "and a NAME of letters, digits, dots, dashes and underscores."
        )
    # A wrong bucket or key should show before the images are hashed, not after.
    next(s3.objects(f"{address.url}/datasets"), None)
    with tempfile.TemporaryDirectory(prefix="curriculum-publish-") as scratch:
        project = Path(scratch) / "project"
        project.mkdir()
        _link(images.expanduser().resolve(), project / address.path)
        _dvc(project, "init", "--no-scm")
        _dvc(project, "remote", "add", "--default", "store", address.url)
        # Without --no-relink DVC may hard-link the user's files and make them read-only.
        _dvc(project, "add", "--no-relink", address.path)
        _dvc(project, "push")
        pointer = (project / f"{address.path}.dvc").read_bytes()
    digest = tracked.read_pointer(pointer, target)["md5"]
    # The newest pointer moves last, so a reader never meets a version that is not whole.
    s3.write(address.pointer(digest), pointer)
    s3.write(address.pointer(None), pointer)
    return address.pinned(digest)


def _link(images: Path, place: Path) -> None:
    """Mirror, as links, the files that ingest would read. DVC then never writes among them."""
    if images.is_file():
        place.symlink_to(images)
    elif images.is_dir():
        for name, status in walk(images):
            if not isinstance(status, str) and not name.endswith(NOT_DATA):
                (place / name).parent.mkdir(parents=True, exist_ok=True)
                (place / name).symlink_to(images / name)
    if not place.exists():
        raise UserError(f"There are no files at {images}. Give a folder, archive or .npy file.")


def _dvc(project: Path, *arguments: str) -> None:
    """Run DVC without the user's DVC settings, leaving nothing outside the scratch folder."""
    settings = project.parent / "settings"
    settings.mkdir(exist_ok=True)
    (settings / "config").write_text("[core]\nanalytics = false\ncheck_update = false\n")
    environment = {
        **{name: value for name, value in os.environ.items() if not name.startswith("DVC_")},
        "DVC_NO_ANALYTICS": "1",
        "DVC_GLOBAL_CONFIG_DIR": str(settings),
        "DVC_SITE_CACHE_DIR": str(project.parent / "state"),
    }
    command = [sys.executable, "-P", "-m", "dvc", *arguments]
    done = subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)
    if done.returncode:
        lines = done.stderr.strip().splitlines()
        cause = next((line for line in lines if line.startswith("ERROR")), " ".join(lines[-1:]))
        raise UserError(
            f"`dvc {arguments[0]}` failed, and nothing was published. {without_credentials(cause)}"
        )
