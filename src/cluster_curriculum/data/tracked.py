"""One version of a DVC-tracked folder or file, read by digest from DVC's cache or remote.

Files are streamed from the store, so there is no checkout, and the workspace plays no part.
"""

import atexit
import hashlib
import json
import os
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import IO, Any, TypeAlias

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from cluster_curriculum.credentials import without_credentials
from cluster_curriculum.data import s3
from cluster_curriculum.data.images import UnreadableError
from cluster_curriculum.data.inputs import File, read_image
from cluster_curriculum.errors import UserError

Opened: TypeAlias = tuple[IO[bytes], int]
"""An object's bytes, and their number."""

DIGEST = r"[0-9a-f]{32}(?:\.dir)?"
POINTER = re.compile(rf"(?P<path>.+\.dvc)(?:@(?P<digest>{DIGEST}))?")

_md5 = partial(hashlib.md5, usedforsecurity=False)


@dataclass(frozen=True)
class Output:
    """What DVC records of a tracked path."""

    digest: str
    legacy: bool
    """Written by DVC 2, which stores objects elsewhere and hashes text differently."""
    remote: str | None
    mean_size: int

    @classmethod
    def of(cls, record: dict[str, Any]) -> "Output":
        mean_size = (record.get("size") or 0) // (record.get("nfiles") or 1)
        return cls(record["md5"], "hash" not in record, record.get("remote"), mean_size)


@dataclass(frozen=True)
class Version:
    spec: str
    """Pinned, and without credentials."""
    output: Output
    open: Callable[[str], AbstractContextManager[Opened]]
    """Opens an object by its digest."""
    inside: str = ""
    """The wanted subfolder of a tracked folder, with its closing slash."""

    def files(self) -> Iterator[File]:
        """The files of a tracked folder."""
        with self.open(self.output.digest) as (stream, _):
            listing = stream.read()
        self._verify(self.output.digest, _md5(listing).hexdigest())
        for entry in json.loads(listing):
            if entry["relpath"].startswith(self.inside):
                name = entry["relpath"].removeprefix(self.inside)
                read = partial(self._read, entry["md5"])
                yield File(name, self.output.mean_size, read, tag=f"md5 {entry['md5']}")

    def copy_to(self, file: IO[bytes]) -> None:
        """Fetch a tracked single file."""
        found = _md5()
        with self.open(self.output.digest) as (stream, _):
            while chunk := stream.read(1 << 20):
                found.update(chunk)
                file.write(chunk)
        self._verify(self.output.digest, found.hexdigest())

    def _read(self, digest: str) -> bytes:
        with self.open(digest) as (stream, size):
            content = read_image(stream, size)
        self._verify(digest, _md5(content).hexdigest())
        return content

    def _verify(self, digest: str, found: str) -> None:
        if not self.output.legacy and found != digest.removesuffix(".dir"):
            raise UserError(
                f"DVC's object {digest} of {self.spec} is damaged. "
                "Delete it from the cache or remote, and add and push the data again."
            )


@dataclass(frozen=True)
class Address:
    """The parts of `dvc+URL#PATH[@REV]`."""

    url: str
    path: str
    rev: str | None

    @classmethod
    def parse(cls, spec: str) -> "Address":
        url, _, rest = spec.removeprefix("dvc+").partition("#")
        path, rev = rest.rsplit("@", 1) if "@" in rest else (rest, None)
        if not (spec.startswith("dvc+") and url and path.strip("/")) or rev == "":
            raise UserError(
                f"'{without_credentials(spec)}' is not a DVC address. "
                "Write dvc+s3://BUCKET/STORE#NAME[@DIGEST] or dvc+GIT_URL#PATH[@REV]."
            )
        return cls(url.rstrip("/"), path.strip("/"), rev)

    def pinned(self, rev: str) -> str:
        return f"dvc+{without_credentials(self.url)}#{self.path}@{rev}"

    def pointer(self, digest: str | None) -> str:
        """Where a store keeps the .dvc file of one published version, or of the newest."""
        return f"{self.url}/datasets/{self.path}{f'/{digest}' if digest else ''}.dvc"


def is_spec(spec: str) -> bool:
    return spec.startswith("dvc+") or bool(
        "://" not in spec and POINTER.fullmatch(spec) and not Path(spec).is_dir()
    )


@contextmanager
def open_version(spec: str) -> Iterator[Version]:
    if not spec.startswith("dvc+") and (pointer := POINTER.fullmatch(spec)):
        yield _from_pointer(pointer["path"], pointer["digest"])
    elif s3.is_uri((address := Address.parse(spec)).url):
        yield _from_store(address)
    else:
        with _open_repository(address) as repo:
            yield _from_repository(repo, address)


def read_pointer(content: bytes, label: str) -> Output:
    """The one output of a .dvc file."""
    try:
        (record,) = YAML(typ="safe").load(content)["outs"]
        if not re.fullmatch(DIGEST, record["md5"]):
            raise ValueError(record["md5"])
        return Output.of(record)
    except (YAMLError, KeyError, TypeError, ValueError) as error:
        raise UserError(
            f"{label} does not track one folder or file by its md5. Make it with `dvc add`."
        ) from error


def _from_store(address: Address) -> Version:
    """A store is an ordinary DVC remote, with the .dvc files beside the objects."""
    pointer = address.pointer(address.rev)
    try:
        output = read_pointer(s3.read(pointer), pointer)
    except s3.MissingError as error:
        which = f"version {address.rev} of " if address.rev else ""
        raise UserError(
            f"{address.url} holds no {which}data set '{address.path}'. "
            "Check the name, or publish the data set first."
        ) from error
    return Version(
        address.pinned(output.digest),
        output,
        lambda digest: s3.stream(f"{address.url}/files/md5/{digest[:2]}/{digest[2:]}"),
    )


def _from_pointer(name: str, digest: str | None) -> Version:
    path = Path(name).expanduser().resolve()
    if not path.is_file():
        raise UserError(f"There is no file at '{name}'. Make it with `dvc add`.")
    output = read_pointer(path.read_bytes(), name)
    output = replace(output, digest=digest or output.digest)

    def repository() -> Any:
        from dvc.repo import Repo

        return Repo(Repo.find_root(str(path.parent)))

    pinned = f"{path}@{output.digest}"
    return Version(pinned, output, _Objects(repository, output, pinned).open)


@contextmanager
def _open_repository(address: Address) -> Iterator[Any]:
    from dvc.repo import Repo
    from dvc.repo.open_repo import clean_repos

    atexit.register(clean_repos)
    # Given no revision, DVC would read a local repository's uncommitted files.
    rev = address.rev or ("HEAD" if Path(address.url).exists() else None)
    with _reporting(address.url):
        repo = Repo.open(address.url, rev=rev)
    with repo:
        yield repo


def _from_repository(repo: Any, address: Address) -> Version:
    if Path(address.url).exists():
        address = replace(address, url=str(Path(address.url).resolve()))
    with _reporting(address.url):
        pinned = address.pinned(repo.get_rev())
        tracked = {out.fs.relpath(out.fs_path, repo.root_dir): out for out in repo.index.outs}
    for path, out in tracked.items():
        if out.hash_info and f"{address.path}/".startswith(f"{path}/"):
            output = Output.of(out.dumpd())
            inside = f"{address.path}/".removeprefix(f"{path}/")
            return Version(pinned, output, _Objects(lambda: repo, output, pinned).open, inside)
    raise UserError(
        f"DVC does not track '{address.path}' in {pinned}. "
        f"It tracks: {', '.join(sorted(tracked)[:10]) or 'nothing'}."
    )


class _Objects:
    """A repository's cache, and behind it its remote. Neither is opened until it is needed."""

    def __init__(self, repository: Callable[[], Any], output: Output, label: str) -> None:
        self._repository = cache(repository)
        self._remote = cache(self._find_remote)
        self._output = output
        self._label = label
        self._lock = threading.Lock()

    @contextmanager
    def open(self, digest: str) -> Iterator[Opened]:
        with _reporting(self._label):
            with self._lock:
                caches = self._repository().cache
                store = caches.legacy if self._output.legacy else caches.local
                if not Path(store.oid_to_path(digest)).is_file():
                    store = self._remote()
            with store.fs.open(store.oid_to_path(digest), "rb") as stream:
                size = stream.seek(0, os.SEEK_END)
                stream.seek(0)
                yield stream, size

    def _find_remote(self) -> Any:
        hash_name = "md5-dos2unix" if self._output.legacy else "md5"
        return self._repository().cloud.get_remote_odb(self._output.remote, "pull", hash_name)


@contextmanager
def _reporting(label: str) -> Iterator[None]:
    """DVC passes on the errors of git and of each storage client, which may quote the address."""
    try:
        yield
    except UnreadableError:
        raise
    except Exception as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split()).rstrip(".")
        message = (
            f"DVC cannot read {label} ({cause}). Check the address and the credentials, "
            "and that the data was pushed with `dvc push`."
        )
        raise UserError(without_credentials(message)) from None
