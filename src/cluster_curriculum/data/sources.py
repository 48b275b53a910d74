"""From what the user typed to the files that it names."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path
from typing import IO

from cluster_curriculum.data import demo, npy, tracked
from cluster_curriculum.data.archives import archive_files
from cluster_curriculum.data.folders import folder_source, stamp
from cluster_curriculum.data.inputs import File, Source, content_key, read_image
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
            yield _dvc_source(stack.enter_context(tracked.open_version(spec)), config, stack)
        elif s3.is_uri(spec):
            yield _s3_source(spec, config, exclude, stack)
        elif demo.is_spec(spec):
            yield _demo_source()
        else:
            yield _local_source(spec, config, [Path(place) for place in exclude], stack)


def _demo_source() -> Source:
    pixels = demo.pixels()
    version = content_key(pixels.tobytes()).hex()
    return Source(demo.SPEC, version, partial(npy.array_files, pixels, demo.SPEC), len(pixels))


def _local_source(
    spec: str, config: DataConfig, exclude: Sequence[Path], stack: ExitStack
) -> Source:
    if "://" in spec:
        raise UserError(
            f"Cannot read {spec.partition('://')[0]}:// addresses. Download the images first, "
            "or give an s3:// or dvc+ address."
        )
    path = Path(spec).expanduser()
    if spec and path.is_dir():
        return folder_source(
            path.resolve(), exclude, stack.enter_context(tempfile.TemporaryFile("w+"))
        )
    if path.is_file():
        origin, version = str(path.resolve()), files.fingerprint(stamp(path.stat()))
        stream = stack.enter_context(path.open("rb"))
        return Source(origin, version, partial(_unpack, stream, origin, config))
    raise UserError(
        f"There is no folder or file at '{spec}'. Give a folder of images, a zip or tar archive, "
        "an .npy array, an s3:// prefix or a DVC-versioned path."
    )


def _s3_source(
    uri: str, config: DataConfig, exclude: Sequence[Path | str], stack: ExitStack
) -> Source:
    prefix = f"{uri.rstrip('/')}/"
    places = (str(place).rstrip("/") for place in exclude)
    ours = tuple(f"{place}/" for place in places if place.startswith(prefix))
    # Consoles mark a folder with an empty object whose key ends in a slash.
    objects = [
        item
        for item in s3.objects(prefix)
        if not item.uri.endswith(("/", PATHS_SUFFIX)) and not item.uri.startswith(ours)
    ]
    if objects:
        version = files.fingerprint([(item.uri, item.size, item.etag) for item in objects])
        listing = partial(_object_files, prefix, objects)
        return Source(prefix.rstrip("/"), version, listing, len(objects), remote=True)
    if s3.split(uri)[1] and (item := s3.stat(uri)):
        version = files.fingerprint(item.size, item.etag)
        return _fetched_source(uri, version, partial(s3.copy_to, uri), config, stack)
    raise UserError(f"There is nothing at {uri}. Check the bucket and the prefix.")


def _object_files(prefix: str, objects: list[s3.Object]) -> Iterator[File]:
    for item in objects:
        name = item.uri.removeprefix(prefix)
        yield File(name, item.size, partial(_read_object, item), tag=repr(item))


def _read_object(item: s3.Object) -> bytes:
    """Fails if the object has changed since it was listed, so that its tag stays true."""
    with s3.stream(item.uri, IfMatch=item.etag) as (body, size):
        return read_image(body, size)


def _dvc_source(version: tracked.Version, config: DataConfig, stack: ExitStack) -> Source:
    if version.listing is None:
        return _fetched_source(version.spec, version.digest, version.copy_to, config, stack)
    return Source(version.spec, version.digest, version.files, remote=True)


def _fetched_source(
    origin: str,
    version: str,
    fetch: Callable[[IO[bytes]], None],
    config: DataConfig,
    stack: ExitStack,
) -> Source:
    """A remote archive or array. Its local copy has no name, so no kill leaves it behind."""

    @cache
    def local_copy() -> IO[bytes]:
        file = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        fetch(file)
        file.flush()
        return file

    return Source(origin, version, lambda: _unpack(local_copy(), origin, config))


def _unpack(stream: IO[bytes], label: str, config: DataConfig) -> Iterator[File]:
    if npy.is_npy(stream):
        return npy.array_files(npy.map_array(stream, label), label)
    return archive_files(stream, label, config)
