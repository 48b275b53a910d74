"""A step that is handed to the helper behaves as one that is not."""

import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from cluster_curriculum.warm import DRIVER

pytestmark = pytest.mark.slow
STEP = """
import os, sys, time
from cluster_curriculum import warm
warm.hand_over("step")
try:
    print("torch" in sys.modules, os.getpid(), os.environ["WORD"], sys.argv[1], flush=True)
    time.sleep(float(sys.argv[1]))
except KeyboardInterrupt:
    sys.exit(5)
sys.exit(3)
"""


def has_ended(pid):
    for _ in range(100):
        if not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
            return True
        time.sleep(0.1)
    return False


def test_streams_statuses_and_signals_pass_and_the_helper_ends_with_its_driver(tmp_path):
    (tmp_path / "step.py").write_text(STEP)

    def start(word, seconds):
        env = os.environ | {DRIVER: str(driver.pid), "WORD": word}
        command = [sys.executable, "-m", "step", seconds]
        step = subprocess.Popen(command, cwd=tmp_path, env=env, stdout=subprocess.PIPE, text=True)
        is_warm, pid, *said = step.stdout.readline().split()
        assert said == [word, seconds]
        return step, is_warm == "True", int(pid)

    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as driver:
        for word, expected in (("first", False), ("second", True)):
            step, is_warm, _ = start(word, "0")
            assert (is_warm, step.wait()) == (expected, 3)
        step, _, pid = start("interrupted", "60")
        helper = psutil.Process(pid).parent().ppid()
        step.send_signal(signal.SIGINT)
        assert step.wait() == 5
        step, _, pid = start("killed", "60")
        step.kill()
        assert has_ended(pid)
        assert psutil.pid_exists(helper)
    assert has_ended(helper)
