"""Starts a driver's steps from one process that has the slow libraries loaded already.

DVC and Kubeflow's local runner start Python anew for each step, and importing PyTorch and MLflow
takes longer than many a step. The first step leaves a helper behind that imports them once. Each
later step has it fork, and lends the copy its arguments, environment, streams and signals. The
helper holds none of this package, so it can serve no stale code, and it ends with its driver.
"""

import atexit
import gc
import json
import os
import runpy
import signal
import socket
import struct
import subprocess
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

DRIVER = "CURRICULUM_DRIVER"
"""The variable that holds the driver's process id. Commands with the same id share a helper."""
LIBRARIES = (
    "timm",
    "mlflow.store.tracking.sqlalchemy_store",
    "sklearn.cluster",
    "matplotlib.figure",
    "boto3",
)
IDLE_SECONDS = 600
STREAMS = (0, 1, 2)


def spare_the_collector() -> None:
    """Imports leave many objects that live to the end. Go through them seldom, not at exit."""
    gc.set_threshold(*gc.get_threshold()[:2], 1000)
    atexit.register(gc.freeze)


def hand_over(module: str) -> None:
    """Run as `python -m module` in the helper, and exit as that does. Without one, return."""
    spare_the_collector()
    driver = os.environ.pop(DRIVER, "")
    if not driver.isdecimal() or sys.platform != "linux":
        return
    address = f"\0cluster-curriculum-{os.getuid()}-{driver}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as link:
        if link.connect_ex(address):
            with suppress(OSError):  # Another step was quicker.
                _start_helper(link, address, driver)
        elif _is_ours(link):
            _lend(link, module)


def _start_helper(listener: socket.socket, address: str, driver: str) -> None:
    listener.bind(address)
    listener.listen()
    command = [sys.executable, "-P", __file__, str(listener.fileno()), driver]
    quiet: Any = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    subprocess.Popen(command, pass_fds=[listener.fileno()], start_new_session=True, **quiet)


def _lend(link: socket.socket, module: str) -> None:
    """Returns only if the helper has gone without starting anything."""
    request = json.dumps([module, sys.argv, sys.path, dict(os.environ), str(Path.cwd())])
    try:
        socket.send_fds(link, [request.encode()], STREAMS)
        if not link.recv(1):
            return
    except OSError:
        return
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, _: link.send(bytes([number])))
    status = int(link.recv(8) or 1)
    sys.exit(128 - status if status < 0 else status)


def _is_ours(link: socket.socket) -> bool:
    """Any user can reach such an address."""
    peer = link.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, struct.calcsize("iII"))
    return struct.unpack("iII", peer)[1] == os.getuid()


def _serve(listener: socket.socket, driver: str) -> socket.socket:
    """Returns in a copy of this process, for each step that comes."""
    for library in LIBRARIES:
        import_module(library)
    gc.freeze()  # Or each copy would go through all those objects, and so copy them, as it ends.
    listener.settimeout(1)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    last = time.monotonic()
    while Path("/proc", driver).exists() and time.monotonic() - last < IDLE_SECONDS:
        with suppress(TimeoutError):
            link, last = listener.accept()[0], time.monotonic()
            if _is_ours(link) and not os.fork():
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                listener.close()
                return link
            link.close()
    os._exit(0)


def _run(link: socket.socket) -> None:
    request, streams, *_ = socket.recv_fds(link, 1 << 20, len(STREAMS))
    module, sys.argv, sys.path, environment, folder = json.loads(request)
    link.send(b"!")
    if step := os.fork():
        threading.Thread(target=_pass_signals, args=(link, step), daemon=True).start()
        with suppress(OSError):
            link.send(b"%d" % os.waitstatus_to_exitcode(os.waitpid(step, 0)[1]))
        os._exit(0)
    link.close()
    for theirs, ours in zip(streams, STREAMS, strict=True):
        os.dup2(theirs, ours)
        os.close(theirs)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    runpy.run_module(module, run_name="__main__", alter_sys=True)


def _pass_signals(link: socket.socket, step: int) -> None:
    """If the process that stands for the step is killed, so is the step."""
    with suppress(OSError):
        while number := link.recv(1):
            os.kill(step, number[0])
    os.kill(step, signal.SIGKILL)


if __name__ == "__main__":
    spare_the_collector()
    _run(_serve(socket.socket(fileno=int(sys.argv[1])), sys.argv[2]))
