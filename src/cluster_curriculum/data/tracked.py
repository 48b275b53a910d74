"""One version of a DVC-tracked folder or file, read by digest from DVC's cache or remote.

Files are streamed from the store, so there is no checkout, and the workspace plays no part.
"""

import atexit
import hashlib
import json
import os
import re
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Any, TypeAlias

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from cluster_curriculum.credentials import without_credentials
from cluster_curriculum.data.inputs import File, read_image
from cluster_curriculum.data.signatures import UnreadableError
from cluster_curriculum.errors import UserError
from cluster_curriculum.store import files, s3

Opened: TypeAlias = tuple[IO[bytes], int]
"""An object's bytes, and their number."""

DIGEST = r"[0-9a-f]{32}(?:\.dir)?"
POINTER = re.compile(rf"(?P<path>.+\.dvc)(?:@(?P<digest>{DIGEST}))?")

_md5 = partial(hashlib.md5, usedforsecurity=False)


@dataclass(frozen=True)
class Version:
    spec: str
    """Pinned, and without credentials."""
    digest: str
    listing: Callable[[], Iterable[tuple[str, str]]] | None
    """The name and md5 of each file of a folder. None for a single file."""
    open: Callable[[str, str], AbstractContextManager[Opened]]
    """Opens a file by that name and md5."""
    checked: bool = True
    """False for what DVC 2 wrote, which hashes text differently."""
    mean_size: int = 0

    def files(self) -> Iterator[File]:
        for name, md5 in self.listing() if self.listing else ():
            read, whole = partial(self._read, name, md5), partial(self.fetch, name, md5)
            yield File(name, self.mean_size, read, f"md5 {md5}", whole)

    @contextmanager
    def fetch(self, name: str, md5: str) -> Iterator[IO[bytes]]:
        """A checked local copy, with no name that a kill could leave behind."""
        with TemporaryFile() as file:
            with self.open(name, md5) as (stream, _):
                shutil.copyfileobj(stream, file)
            file.seek(0)
            self.verify(md5, hashlib.file_digest(file, _md5).hexdigest())
            yield file

    def _read(self, name: str, md5: str) -> bytes:
        with self.open(name, md5) as (stream, size):
            content = read_image(stream, size)
        self.verify(md5, _md5(content).hexdigest())
        return content

    def verify(self, digest: str, found: str) -> None:
        if self.checked and found != digest.removesuffix(".dir"):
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
    with ExitStack() as stack:
        if not spec.startswith("dvc+") and (pointer := POINTER.fullmatch(spec)):
            yield _from_pointer(pointer["path"], pointer["digest"], stack)
        elif s3.is_uri((address := Address.parse(spec)).url):
            yield _from_store(address)
        else:
            yield _from_repository(address, stack)


def read_pointer(content: bytes, label: str) -> dict[str, Any]:
    """What a .dvc file records of its one path."""
    try:
        (record,) = YAML(typ="safe").load(content)["outs"]
        if not re.fullmatch(DIGEST, record["md5"]):
            raise ValueError(record["md5"])
        return record
    except (YAMLError, KeyError, TypeError, ValueError) as error:
        raise UserError(
            f"{label} does not track one folder or file by its md5. Make it with `dvc add`."
        ) from error


def _from_store(address: Address) -> Version:
    """A store is an ordinary DVC remote, with the .dvc files beside the objects."""
    pointer = address.pointer(address.rev)
    if (content := s3.read_anywhere(pointer)) is None:
        which = f"version {address.rev} of " if address.rev else ""
        raise UserError(
            f"{address.url} holds no {which}data set '{address.path}'. "
            "Check the name, or publish the data set first."
        )
    record = read_pointer(content, pointer)
    digest = record["md5"]

    def place(md5: str) -> str:
        return f"{address.url}/files/md5/{md5[:2]}/{md5[2:]}"

    def listing() -> list[tuple[str, str]]:
        version.verify(digest, _md5(entries := s3.read(place(digest))).hexdigest())
        return [(entry["relpath"], entry["md5"]) for entry in json.loads(entries)]

    return (
        version := Version(
            address.pinned(digest),
            digest,
            listing if digest.endswith(".dir") else None,
            lambda _, md5: s3.stream(place(md5)),
            mean_size=record.get("size", 0) // (record.get("nfiles") or 1),
        )
    )


def _from_pointer(name: str, digest: str | None, stack: ExitStack) -> Version:
    """Through a project of that one pointer, since DVC would prefer the workspace's files."""
    path = Path(name).expanduser().resolve()
    if not path.is_file():
        raise UserError(f"There is no file at '{name}'. Make it with `dvc add`.")
    record = read_pointer(path.read_bytes(), name)
    record |= {"path": "data", "md5": digest or record["md5"]}
    stub, pinned = Path(stack.enter_context(TemporaryDirectory())), f"{path}@{record['md5']}"
    (stub / ".dvc").mkdir()
    (stub / "data.dvc").write_text(json.dumps({"outs": [record]}))
    with _reporting(pinned):
        root = next(folder for folder in path.parents if (folder / ".dvc").is_dir())
        config = _file_system(str(root), stack).repo.config
        core = config["core"] | {"no_scm": True, "site_cache_dir": str(stub / ".dvc")}
        cache = {"dir": config["cache"].get("dir") or str(root / ".dvc/cache")}
        own = {"core": core, "cache": cache, "remote": config["remote"]}
        return _version(_file_system(str(stub), stack, config=own), "data", pinned)


def _from_repository(address: Address, stack: ExitStack) -> Version:
    if Path(address.url).exists():
        # Given no revision, DVC would read the uncommitted files.
        address = Address(str(Path(address.url).resolve()), address.path, address.rev or "HEAD")
    with _reporting(address.url):
        tree = _file_system(address.url, stack, rev=address.rev)
        pinned = address.pinned(tree.repo.get_rev())
        if tree.isdvc(address.path):
            return _version(tree, address.path, pinned)
    raise UserError(
        f"DVC does not track '{address.path}' in {pinned}. `dvc ls` lists what it does."
    )


def _file_system(url: str, stack: ExitStack, **options: Any) -> Any:
    from dvc.api import DVCFileSystem
    from dvc.repo.open_repo import clean_repos

    atexit.register(clean_repos)
    return stack.enter_context(closing(DVCFileSystem(url, **options)))


def _version(tree: Any, path: str, pinned: str) -> Version:
    def md5(info: dict[str, Any]) -> str | None:
        return info.get("md5") or info.get("md5-dos2unix")

    def listing() -> list[tuple[str, str]]:
        with _reporting(pinned):
            found = tree.find(path, detail=True, dvc_only=True)
        return [(name.removeprefix(f"{path}/"), str(md5(info))) for name, info in found.items()]

    @contextmanager
    def opened(name: str, _: str) -> Iterator[Opened]:
        with _reporting(pinned), tree.open(f"{path}/{name}".rstrip("/")) as stream:
            size = stream.seek(0, os.SEEK_END)
            stream.seek(0)
            yield stream, size

    info = tree.info(path)
    # DVC gives no digest to a subfolder of a tracked folder.
    digest, folder = md5(info) or files.fingerprint(listing()), info["type"] == "directory"
    return Version(pinned, digest, listing if folder else None, opened, "md5-dos2unix" not in info)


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
