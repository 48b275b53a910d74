"""What every benchmark shares: a row of results, time and memory, a check that both sides agree."""

import os
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from benchmarks.released import ROOT

T = TypeVar("T")

NO_GPU = "not measured: needs a CUDA device"


@dataclass(frozen=True)
class Row:
    """One comparison of costs, so `ratio` is `peer / ours` and higher is better.

    Against a fixed limit, `peer` is that limit and `target` is 1. A side that could not be
    measured is None, and `note` says why.
    """

    name: str
    ours: float | None
    peer: float | None
    target: float
    unit: str = "s"
    note: str = ""

    @property
    def ratio(self) -> float | None:
        return None if self.ours is None or self.peer is None else self.peer / self.ours


def timed(work: Callable[[], T], repeats: int = 1) -> tuple[T, float]:
    """The result of `work`, and the seconds that its fastest repeat took."""
    seconds = []
    for _ in range(repeats):
        start = time.perf_counter()
        result = work()
        seconds.append(time.perf_counter() - start)
    return result, min(seconds)


def command(folder: Path, *words: str) -> tuple[str, float]:
    """What it printed, and its seconds. MLflow's store is one of its own."""
    env = {name: value for name, value in os.environ.items() if name != "MLFLOW_TRACKING_URI"}
    env |= {"XDG_DATA_HOME": str(folder), "PYTHONPATH": str(ROOT)}
    env["PATH"] = f"{Path(sys.executable).parent}:{env['PATH']}"
    done, seconds = timed(
        lambda: subprocess.run(words, cwd=folder, env=env, capture_output=True, text=True)
    )
    if done.returncode:
        raise SystemExit(done.stderr)
    return done.stdout + done.stderr, seconds


def peak_gb() -> float:
    """From Linux's /proc, since getrusage gives a child its parent's peak."""
    [kilobytes] = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kilobytes) * 1024 / 1e9


def own_memory(work: Callable[[], T]) -> tuple[T, float]:
    """The result of `work`, and its peak in gigabytes without mapped files, which need not stay."""
    peak, done = 0, threading.Event()

    def watch() -> None:
        nonlocal peak
        while not done.wait(0.02):
            [kilobytes] = re.findall(r"RssAnon:\s*(\d+)", Path("/proc/self/status").read_text())
            peak = max(peak, int(kilobytes))

    threading.Thread(target=watch, daemon=True).start()
    result = work()
    done.set()
    return result, peak * 1024 / 1e9


def require(agree: bool, message: str) -> None:
    """A speed-up counts only when both sides gave the same answer."""
    if not agree:
        raise SystemExit(f"The two sides disagree: {message}")
