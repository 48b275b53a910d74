"""S3, served by SeaweedFS."""

import uuid
from pathlib import Path

from tests.services.server import GRPC_OFFSET, Server, free_port, program


def s3_client(endpoint, key_id, secret):
    import boto3
    from botocore.config import Config

    config = Config(retries={"total_max_attempts": 1}, read_timeout=60)
    keys = {"aws_access_key_id": key_id, "aws_secret_access_key": secret}
    return boto3.client("s3", endpoint_url=endpoint, config=config, **keys)


class Seaweed(Server):
    """`weed ARGUMENTS` on free loopback ports. It accepts only the AWS keys in `env`.

    For about 20 s after each start, writes may wait for the master to finish warming up.
    """

    def __init__(self, folder, arguments, env):
        ports = {part: free_port() for part in ("s3", "master", "volume", "filer")}
        self.endpoint = f"http://127.0.0.1:{ports['s3']}"
        self.client = s3_client(
            self.endpoint, env["AWS_ACCESS_KEY_ID"], env["AWS_SECRET_ACCESS_KEY"]
        )
        self._sockets = [
            Path(f"/tmp/seaweedfs-{part}-grpc-{port + GRPC_OFFSET}.sock")
            for part, port in ports.items()
        ]
        command = [
            program("weed"),
            *arguments,
            f"-dir={folder}",
            "-ip=127.0.0.1",
            "-ip.bind=127.0.0.1",
            "-s3.ip.bind=127.0.0.1",
            "-volume.minFreeSpace=100MiB",
            *(f"-{part}.port={port}" for part, port in ports.items()),
            f"-master.port.grpc={ports['master'] + GRPC_OFFSET}",  # The overlay says why.
            *(f"-{part}.localSocket={folder}/{part}.sock" for part in ("filer", "s3")),
        ]
        super().__init__(command, folder, self._store_an_object, env=env)

    def new_bucket(self):
        name = f"test-{uuid.uuid4().hex[:12]}"
        self.client.create_bucket(Bucket=name)
        return name

    def stop(self):
        super().stop()
        for path in self._sockets:
            path.unlink(missing_ok=True)

    def _store_an_object(self):
        """The gateway answers before the volume server behind it does."""
        self.client.put_object(Bucket=self.new_bucket(), Key="ready", Body=b"ready")
