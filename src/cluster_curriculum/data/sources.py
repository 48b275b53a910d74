"""From what the user typed to the files that it names."""

import hashlib
import json
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from cluster_curriculum.data import containers, demo, folders, npy, tracked
from cluster_curriculum.data.archives import Opener
from cluster_curriculum.data.images import content_key
from cluster_curriculum.data.inputs import File, Note, Pick, Source, read_image, screened
from cluster_curriculum.data.signatures import UnreadableError
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.schema import DataConfig
from cluster_curriculum.store import files, s3
from cluster_curriculum.store.paths import PATHS_SUFFIX


@contextmanager
def open_source(
    spec: str, config: DataConfig, exclude: Sequence[Path | str] = ()
) -> Iterator[Source]:
    """Find the images and their version. Nothing large is fetched until files are asked for.

    `exclude` holds folders and s3:// prefixes that are not data if they lie among the images.
    """
    with ExitStack() as stack:
        if tracked.is_spec(spec):
            yield _dvc_source(stack.enter_context(tracked.open_version(spec)), config)
        elif s3.is_uri(spec):
            yield _s3_source(spec, config, exclude, stack)
        elif demo.is_spec(spec):
            yield _demo_source()
        else:
            yield _local_source(spec, config, [Path(place) for place in exclude], stack)


def _demo_source() -> Source:
    def listing(pick: Pick = iter) -> Iterator[File | Note]:
        return pick(npy.array_files(pixels, demo.SPEC))

    pixels = demo.pixels()
    return Source(demo.SPEC, content_key(pixels.tobytes()).hex(), listing, len(pixels))


def _local_source(
    spec: str, config: DataConfig, exclude: Sequence[Path], stack: ExitStack
) -> Source:
    if "://" in spec:
        raise UserError(
            f"Cannot read {spec.partition('://')[0]}:// addresses. Download the images first, "
            "or give an s3:// or dvc+ address."
        )
    path = Path(spec).expanduser().resolve()
    if spec and path.is_dir():
        found = folders.walk(path, exclude)
        entries = ((name, s if isinstance(s, str) else folders.stamp(s)) for name, s in found)
        return _many(
            str(path), entries, partial(folders.local_file, path, time.time()), config, stack
        )
    if path.is_file():
        status = folders.stamp(path.stat())
        opener = partial(folders.open_unchanged, str(path), status)
        return _single(str(path), files.fingerprint(status), opener, config)
    raise UserError(
        f"There is no folder or file at '{spec}'. Give a folder of images or shards, an archive, "
        "a Parquet or .npy file, an s3:// prefix or a DVC-versioned path."
    )


def _s3_source(
    uri: str, config: DataConfig, exclude: Sequence[Path | str], stack: ExitStack
) -> Source:
    def file(name: str, size: int, etag: str) -> File:
        item = s3.Object(prefix + name, size, etag)
        read, whole = partial(_read_object, item), partial(s3.open_object, item)
        return File(name, size, read, repr(item), whole)

    prefix = f"{uri.rstrip('/')}/"
    places = (str(place).rstrip("/") for place in exclude)
    ours = tuple(f"{place}/" for place in places if place.startswith(prefix))
    # Consoles mark a folder with an empty object whose key ends in a slash.
    entries = (
        (item.uri.removeprefix(prefix), item.size, item.etag)
        for item in s3.objects(prefix)
        if not item.uri.endswith(("/", PATHS_SUFFIX)) and not item.uri.startswith(ours)
    )
    if (source := _many(prefix.rstrip("/"), entries, file, config, stack)).count != 0:
        return source
    if s3.split(uri)[1] and (item := s3.stat(uri)):
        version = files.fingerprint(item.size, item.etag)
        return _single(uri, version, partial(s3.open_object, item), config)
    raise UserError(f"There is nothing at {uri}. Check the bucket and the prefix.")


def _read_object(item: s3.Object) -> bytes:
    """Fails if the object has changed since it was listed, so that its tag stays true."""
    with s3.stream(item.uri, IfMatch=item.etag) as (body, size):
        return read_image(body, size)


def _dvc_source(version: tracked.Version, config: DataConfig) -> Source:
    def listing(pick: Pick = iter) -> Iterator[File | Note]:
        return containers.expand(pick(screened(version.files())), config)

    if version.listing:
        return Source(version.spec, version.digest, listing, remote=True)
    return _single(version.spec, version.digest, partial(version.fetch, "", version.digest), config)


def _many(
    origin: str,
    entries: Iterable[tuple[Any, ...]],
    file: Callable[..., File],
    config: DataConfig,
    stack: ExitStack,
) -> Source:
    """The entries are listed once, to disk, so the files are just those that the version names."""
    spool = stack.enter_context(TemporaryFile("w+"))  # noqa: SIM115
    digest, count, countable = hashlib.sha256(), 0, True
    for entry in entries:
        print(line := json.dumps(entry), file=spool)
        digest.update(line.encode())
        count, countable = count + 1, countable and not containers.is_container(entry[0])

    def listing(pick: Pick = iter) -> Iterator[File | Note]:
        spool.seek(0)
        found = screened(file(*json.loads(line)) for line in spool)
        return containers.expand(pick(found), config)

    version = digest.hexdigest()[:32]
    return Source(origin, version, listing, count if countable else None, s3.is_uri(origin))


def _single(origin: str, version: str, opener: Opener, config: DataConfig) -> Source:
    def listing(pick: Pick = iter) -> Iterator[File | Note]:
        try:
            with opener() as stream:
                yield from pick(containers.members(stream, origin, config))
        except UnreadableError as error:
            raise UserError(f"{origin} is {error}.") from None

    return Source(origin, version, listing)
