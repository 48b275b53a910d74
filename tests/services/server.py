"""Starting a server, waiting until it answers, and ending it with all its children."""

import contextlib
import random
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psutil
import pytest

ROOT = Path(__file__).resolve().parents[2]
PREFIX = ROOT / ".services"
START_SECONDS = 180
GRPC_OFFSET = 10_000

# Below Linux's ephemeral range, so that no client takes the port of a stopped server.
_unused_ports = random.SystemRandom().sample(range(12_000, 22_000), 2_000)


def program(name):
    path = PREFIX / "bin" / name
    if not path.exists():
        pytest.fail(f"{name} is not installed: run .ci/install-services", pytrace=False)
    return path


def free_port():
    """A free port. So is the one `GRPC_OFFSET` above it, which SeaweedFS also opens."""
    while True:
        port = _unused_ports.pop()
        with contextlib.suppress(OSError), socket.socket() as low, socket.socket() as high:
            low.bind(("127.0.0.1", port))
            high.bind(("127.0.0.1", port + GRPC_OFFSET))
            return port


@contextlib.contextmanager
def scratch():
    """A folder whose path is short enough for Unix sockets, and whose parents anyone can enter."""
    with tempfile.TemporaryDirectory(prefix="curriculum-", dir="/tmp") as folder:
        yield Path(folder)


class Server:
    """A process that is up once `ready()` stops raising. `options` go to `subprocess.Popen`."""

    def __init__(self, command, folder, ready, **options):
        self.command = [str(word) for word in command]
        self.folder = folder
        self.log = folder / f"{Path(self.command[0]).name}.log"
        self._ready = ready
        self._options = options
        self._process = None

    def start(self):
        """Start on the same ports and data as before. Does nothing if it is running."""
        if self._process:
            return
        with self.log.open("ab") as log:
            self._process = psutil.Popen(
                self.command,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **self._options,
            )
        try:
            self._wait_until_ready()
        except BaseException:
            self.stop()
            raise

    def stop(self):
        """End it at once, as a crash would."""
        process, self._process = self._process, None
        if process is None or process.poll() is not None:
            return
        process.suspend()  # Or it could start a child that the list misses.
        family = [process, *process.children(recursive=True)]
        for member in family:
            with contextlib.suppress(psutil.NoSuchProcess):
                member.kill()
        for member in family:
            with contextlib.suppress(psutil.NoSuchProcess):
                while member.status() != psutil.STATUS_ZOMBIE:
                    time.sleep(0.01)
        process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    def _wait_until_ready(self):
        deadline = time.monotonic() + START_SECONDS
        problem = None
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                self._ready()
                return
            except Exception as error:
                problem = error
            time.sleep(0.2)
        tail = self.log.read_text(errors="replace")[-4000:]
        pytest.fail(f"{self.log.stem} did not start ({problem!r}):\n{tail}", pytrace=False)
