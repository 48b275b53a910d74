"""Decoding in other processes, since small images hold the GIL and a damaged one can crash.

Plain child processes rather than `multiprocessing`: they never import the caller's script, start
in a tenth of a second, and end with their input pipe, however the parent died.
"""

import os
import queue
import signal
import struct
import subprocess
import sys
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO, cast

from PIL import Image

from cluster_curriculum.data.images import NO_MEMORY, Recipe, decode
from cluster_curriculum.data.signatures import UnreadableError

HEADER = struct.Struct("<?Q")
"""Whether a message is an image (or else a reason), and its length."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Decoders:
    """One process a core, each started when it is first needed. Threads may share them."""

    def __init__(self, recipe: Recipe) -> None:
        self._command = [sys.executable, "-P", "-m", __name__, *map(str, recipe)]
        self._turns = threading.Semaphore(cores())
        self._idle: list[subprocess.Popen[bytes]] = []

    def decode(self, contents: Sequence[bytes]) -> list[bytes | str]:
        """For each file, its record or the reason why it has none."""
        results: list[bytes | str] = []
        suspect = None
        while len(results) < len(contents):
            try:
                with self._worker() as worker:
                    _exchange(worker, contents[len(results) :], results)
            except EOFError:
                # Something else may have killed the worker, so a file gets a second chance.
                if suspect == len(results):
                    killed = worker.returncode == -signal.SIGKILL
                    results.append(NO_MEMORY if killed else "crashed the image decoder")
                else:
                    suspect = len(results)
        return results

    def close(self) -> None:
        while self._idle:
            _stop(self._idle.pop())

    @contextmanager
    def _worker(self) -> Iterator[subprocess.Popen[bytes]]:
        with self._turns:
            try:
                worker = self._idle.pop()
            except IndexError:
                worker = self._start()
            try:
                yield worker
            except BaseException:
                _stop(worker)
                raise
            self._idle.append(worker)

    def _start(self) -> subprocess.Popen[bytes]:
        search_path = os.pathsep.join(filter(None, sys.path))
        worker = subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": search_path, "OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,  # Ctrl-C is for the parent to handle.
        )
        try:
            _receive(cast(IO[bytes], worker.stdout))
        except EOFError:
            _stop(worker)
            raise OSError(f"An image decoder did not start (status {worker.returncode})") from None
        return worker


def _exchange(
    worker: subprocess.Popen[bytes], contents: Sequence[bytes], results: list[bytes | str]
) -> None:
    """Append the worker's answers to `results`. EOFError says that it died on the next file."""
    requests, answers = cast(IO[bytes], worker.stdin), cast(IO[bytes], worker.stdout)
    with suppress(BrokenPipeError):
        for content in contents:
            _send(requests, content)
        requests.flush()
    for _ in contents:
        results.append(_receive(answers))


def _stop(worker: subprocess.Popen[bytes]) -> None:
    with suppress(BrokenPipeError), worker:
        worker.terminate()
    worker.wait()


def _send(pipe: IO[bytes], message: bytes | str) -> None:
    body = message if isinstance(message, bytes) else message.encode()
    pipe.write(HEADER.pack(isinstance(message, bytes), len(body)))
    pipe.write(body)


def _receive(pipe: IO[bytes]) -> bytes | str:
    if len(header := pipe.read(HEADER.size)) < HEADER.size:
        raise EOFError
    is_image, length = HEADER.unpack(header)
    if len(body := pipe.read(length)) < length:
        raise EOFError
    return body if is_image else body.decode()


def _listen(requests: "queue.SimpleQueue[bytes]") -> None:
    """Always reading, so that the parent's writes never block and its death is seen at once."""
    try:
        while True:
            requests.put(cast(bytes, _receive(sys.stdin.buffer)))
    finally:
        os._exit(0)


def _serve(recipe: Recipe) -> None:
    # The C libraries print their complaints; the manifest has the reasons.
    answers = os.fdopen(os.dup(1), "wb", buffering=1 << 16)
    for descriptor in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
    warnings.simplefilter("ignore")
    Image.MAX_IMAGE_PIXELS = recipe.max_pixels
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    answer: bytes | str = "ready"
    while True:
        _send(answers, answer)
        answers.flush()
        try:
            answer = decode(requests.get(), recipe)
        except UnreadableError as error:
            answer = str(error)
        except MemoryError:
            answer = NO_MEMORY


if __name__ == "__main__":
    _serve(Recipe(int(sys.argv[1]), sys.argv[2], int(sys.argv[3])))
