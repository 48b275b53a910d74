"""S3, served by SeaweedFS."""

import uuid
from contextlib import suppress

from tests.services.server import Server, free_port, program


def s3_client(endpoint, **credentials):
    import boto3
    from botocore.config import Config

    config = Config(retries={"total_max_attempts": 1}, read_timeout=20)
    return boto3.client("s3", endpoint_url=endpoint, config=config, **credentials)


def loopback_flags(folder, port):
    """Flags that keep `weed server` on free loopback ports, with S3 at `port`."""
    return [
        f"-dir={folder}",
        "-ip=127.0.0.1",
        "-ip.bind=127.0.0.1",
        "-s3.ip.bind=127.0.0.1",
        f"-s3.port={port}",
        *(f"-{part}.port={free_port()}" for part in ("master", "volume", "filer")),
        *(f"-{part}.localSocket={folder}/{part}.sock" for part in ("filer", "s3")),
    ]


class S3(Server):
    """It accepts only the credentials in the environment, which conftest sets."""

    def __init__(self, folder):
        port = free_port()
        self.endpoint = f"http://127.0.0.1:{port}"
        self.client = s3_client(self.endpoint)
        command = [
            program("weed"),
            "server",
            *loopback_flags(folder, port),
            "-master.telemetry=false",
            "-master.volumeSizeLimitMB=256",
            "-volume.max=10000",  # Each bucket takes several volumes, which start empty.
            "-volume.minFreeSpace=100MiB",
            "-s3",
            "-s3.port.iceberg=0",
        ]
        super().__init__(command, folder, self._store_an_object)

    def new_bucket(self):
        name = f"test-{uuid.uuid4().hex[:12]}"
        self.client.create_bucket(Bucket=name)
        return name

    def _store_an_object(self):
        """The gateway answers before the volume server behind it does."""
        errors = self.client.exceptions
        with suppress(errors.BucketAlreadyExists, errors.BucketAlreadyOwnedByYou):
            self.client.create_bucket(Bucket="ready")
        self.client.put_object(Bucket="ready", Key="ready", Body=b"ready")
