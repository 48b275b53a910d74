"""Real processes, stopped as pre-empted machines stop them."""

import multiprocessing
import os
import random
import resource
import signal
import subprocess
import sys
import time

import pytest

from cluster_curriculum.warm import LIBRARIES
from tests.job.support import COMMAND, curriculum, outcome, run, warm
from tests.tiny import UNTRACKED, flags

FILE_EVENTS = {"open", "os.rename", "os.remove", "os.mkdir", "os.rmdir"}


def run_until(images, out, moment, count):
    """Die by SIGKILL just before touching the run folder for the `moment`-th time."""

    def watch(event, arguments):
        if event in FILE_EVENTS and str(arguments[0]).startswith(str(out)):
            count.value += 1
            if count.value == moment:
                os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(watch)
    run(images, out, runtime__checkpoint_seconds=0)


def attempt(images, out, moment):
    """The exit code, and how many moments there were. Forking saves importing torch each time."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, *LIBRARIES])
    count = context.RawValue("i")
    process = context.Process(target=run_until, args=(images, out, moment, count))
    process.start()
    process.join()
    return process.exitcode, count.value


@pytest.mark.slow
def test_twenty_kills_at_random_moments_change_no_bit(tmp_path, images, baseline):
    _, moments = attempt(images, tmp_path / "whole", None)
    chance = random.Random(0)
    # Training makes most of the moments, so every other kill aims at the steps around it.
    early, late = range(1, moments // 10), range(moments - moments // 10, moments)
    for number in range(20):
        moment = chance.choice([early, range(moments), late, range(moments)][number % 4])
        out = tmp_path / str(number)
        assert attempt(images, out, moment)[0] == -signal.SIGKILL
        run(images, out)
        assert outcome(out) == outcome(baseline), f"killed at moment {moment} of {moments}"
        assert not list(out.glob("checkpoints/*"))


@pytest.mark.slow
def test_sigterm_checkpoints_first_and_the_same_command_resumes(tmp_path, images):
    settings = UNTRACKED | {"gan.kimg": 1, "runtime.preview_seconds": 0}
    words = ["run", images, "--out", tmp_path / "cut", *flags(settings)]
    process = subprocess.Popen([*COMMAND, *map(str, words)], stderr=subprocess.PIPE, text=True)
    while process.poll() is None and not list(tmp_path.glob("cut/previews/trunk/*")):
        time.sleep(0.02)
    process.terminate()
    stderr = process.communicate()[1]
    assert process.returncode != 0
    assert stderr.endswith("Stopped. The same command resumes.\n")
    assert "resuming at" in curriculum(*words, env=warm()).stderr
    run(images, tmp_path / "whole", gan__kimg=1)
    assert outcome(tmp_path / "cut") == outcome(tmp_path / "whole")


@pytest.mark.slow
@pytest.mark.parametrize("limit", [30_000, 125_000])
def test_a_write_that_fails_midway_is_a_message_and_loses_nothing(
    tmp_path, images, baseline, limit
):
    def cap_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

    done = curriculum("run", images, "--out", tmp_path, *flags(UNTRACKED), preexec_fn=cap_files)
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith("Error: File too large")
    assert not list(tmp_path.rglob(".partial-*"))
    run(images, tmp_path)
    assert outcome(tmp_path) == outcome(baseline)
