"""The one place that talks to S3. Endpoint and credentials come from the usual AWS settings."""

import io
import os
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import IO, Any

from cluster_curriculum.errors import UserError
from cluster_curriculum.store import files

CONNECTIONS = 32
READ_AHEAD_BYTES = 16 << 20
_making_client = threading.Lock()


class S3Error(UserError, OSError):
    """S3 could not be reached, or refused a request."""


class UnreachableError(S3Error):
    """No answer came."""


class MissingError(S3Error):
    """The bucket holds no such key."""


@dataclass(frozen=True, slots=True)
class Object:
    uri: str
    size: int
    etag: str


def is_uri(location: str) -> bool:
    return location.startswith("s3://")


def split(uri: str) -> tuple[str, str]:
    """The bucket and the key."""
    bucket, _, key = uri.removeprefix("s3://").partition("/")
    if "@" in bucket or ":" in bucket:
        raise UserError(
            "An s3:// address takes no credentials or port. Set AWS_ACCESS_KEY_ID, "
            "AWS_SECRET_ACCESS_KEY and AWS_ENDPOINT_URL instead."
        )
    return bucket, key


def client() -> Any:
    """A boto3 client for the AWS settings now in the environment. Threads may share it."""
    with _making_client:
        return _client(frozenset(item for item in os.environ.items() if item[0].startswith("AWS_")))


@cache
def _client(_settings: frozenset[tuple[str, str]]) -> Any:
    import boto3
    from botocore.config import Config

    config = Config(
        connect_timeout=10, retries={"mode": "standard"}, max_pool_connections=CONNECTIONS
    )
    try:
        return boto3.Session().client("s3", config=config)
    except ValueError as error:
        raise UnreachableError("AWS_ENDPOINT_URL must look like https://HOST[:PORT].") from error


@contextmanager
def _request(uri: str) -> Iterator[tuple[Any, str, str]]:
    """Yield the client, bucket and key, and turn boto3's many errors into ours."""
    from boto3.exceptions import Boto3Error
    from botocore.exceptions import BotoCoreError, ClientError

    bucket, key = split(uri)
    try:
        yield client(), bucket, key
    except (Boto3Error, BotoCoreError, ClientError) as error:
        code = error.response["Error"].get("Code") if isinstance(error, ClientError) else None
        if code in ("404", "NoSuchKey"):
            raise MissingError(f"{uri} does not exist. Check the address.") from error
        kind = S3Error if code else UnreachableError
        raise kind(
            f"S3 failed on {uri}: {str(error).rstrip('.')}. "
            "Check the address, AWS_ENDPOINT_URL and the AWS credentials, then run again."
        ) from error


def stat(uri: str) -> Object | None:
    """The object at exactly this address, if there is one."""
    try:
        with _request(uri) as (s3, bucket, key):
            head = s3.head_object(Bucket=bucket, Key=key)
    except MissingError:
        return None
    return Object(uri, head["ContentLength"], head["ETag"])


def objects(prefix: str) -> Iterator[Object]:
    """Every object below a prefix, which is taken as a folder, a page at a time."""
    with _request(f"{prefix.rstrip('/')}/") as (s3, bucket, key):
        for page in s3.get_paginator("list_objects_v2").paginate(Bucket=bucket, Prefix=key):
            for item in page.get("Contents", ()):
                yield Object(f"s3://{bucket}/{item['Key']}", item["Size"], item["ETag"])


@contextmanager
def stream(uri: str, **options: str) -> Iterator[tuple[IO[bytes], int]]:
    """An object's bytes as they arrive, and their number. `options` go to GetObject."""
    with _request(uri) as (s3, bucket, key):
        response = s3.get_object(Bucket=bucket, Key=key, **options)
        with closing(response["Body"]) as body:
            yield body, response["ContentLength"]


def read(uri: str, start: int = 0, stop: int | None = None) -> bytes:
    """An object, or bytes `start:stop` of it."""
    options = {} if stop is None else {"Range": f"bytes={start}-{stop - 1}"}
    with stream(uri, **options) as (body, _):
        return body.read()


def write(uri: str, content: bytes) -> None:
    with _request(uri) as (s3, bucket, key):
        s3.put_object(Bucket=bucket, Key=key, Body=content)


def write_anywhere(address: str, content: bytes) -> None:
    """To an s3:// address, or else to a local file."""
    if is_uri(address):
        write(address, content)
    else:
        files.write_bytes(Path(address), content)


def write_once(address: str, content: bytes) -> None:
    """As `write_anywhere`, but what is there stays, even if it came a moment ago."""
    if not is_uri(address):
        files.write_once(Path(address), content)
        return
    with _request(address) as (s3, bucket, key):
        try:
            s3.put_object(Bucket=bucket, Key=key, Body=content, IfNoneMatch="*")
        except s3.exceptions.ClientError:
            if not stat(address):
                raise


def upload_anywhere(path: Path, address: str) -> None:
    if is_uri(address):
        upload(path, address)
    else:
        files.link(path, Path(address))


def download_anywhere(address: str, path: Path) -> bool:
    if is_uri(address):
        return download(address, path)
    with suppress(FileNotFoundError):
        files.link(Path(address), path)
    return path.exists()


def read_anywhere(address: str, start: int = 0, stop: int | None = None) -> bytes | None:
    """None if there is nothing at this s3:// address or local path."""
    try:
        if is_uri(address):
            return read(address, start, stop)
        with Path(address).open("rb") as file:
            file.seek(start)
            return file.read(-1 if stop is None else stop - start)
    except (MissingError, FileNotFoundError):
        return None


def list_anywhere(folder: str) -> list[tuple[str, int]]:
    """The address and size of each file."""
    if is_uri(folder):
        return [(item.uri, item.size) for item in objects(folder)]
    return [(path.as_posix(), path.stat().st_size) for path in Path(folder).glob("[!.]*")]


class _Ranges(io.RawIOBase):
    def __init__(self, item: Object) -> None:
        self.item, self.at = item, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        self.at = max(offset + (0, self.at, self.item.size)[whence], 0)
        return self.at

    def readinto(self, buffer: Any) -> int:
        if (count := min(len(buffer), self.item.size - self.at)) <= 0:
            return 0
        span = f"bytes={self.at}-{self.at + count - 1}"
        with stream(self.item.uri, Range=span, IfMatch=self.item.etag) as (body, _):
            buffer[:count] = body.read()
        self.at += count
        return count


def open_object(item: Object) -> IO[bytes]:
    """As a file that is fetched as it is read. It fails if the object changes meanwhile."""
    return io.BufferedReader(_Ranges(item), READ_AHEAD_BYTES)


def copy_to(uri: str, file: IO[bytes]) -> None:
    """Fetch a large object into an open file, several parts at a time."""
    with _request(uri) as (s3, bucket, key):
        s3.download_fileobj(bucket, key, file)


def download(uri: str, path: Path) -> bool:
    """Fetch an object atomically. False, with `path` left as it was, when there is none."""
    try:
        with files.atomic(path) as partial, partial.open("wb") as file:
            copy_to(uri, file)
    except MissingError:
        return False
    return True


def upload(path: Path, uri: str) -> None:
    with _request(uri) as (s3, bucket, key):
        s3.upload_file(str(path), bucket, key)


def delete(uri: str) -> None:
    """Remove an object or a local file, if it is there."""
    if not is_uri(uri):
        Path(uri).unlink(missing_ok=True)
        return
    with _request(uri) as (s3, bucket, key):
        s3.delete_object(Bucket=bucket, Key=key)
