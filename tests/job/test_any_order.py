"""Random commands, edits and kills on one folder: each answer is a fresh one's, or a refusal."""

import io
import shutil
import sys
from contextlib import contextmanager, suppress
from functools import cache
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test
from PIL import Image

from cluster_curriculum import UserError, load_generator
from cluster_curriculum.commands.export import export
from cluster_curriculum.data import demo
from cluster_curriculum.drivers import local
from cluster_curriculum.settings.reading import load_config
from tests.job.support import result, table
from tests.tiny import UNTRACKED

BASE = UNTRACKED | {"curriculum.stages": 2, "gan.kimg": 0.05, "curriculum.stage_kimg": 0.02}
CHANGES = [
    {},
    {"data.resolution": 32},
    {"features.resolution": 40},
    {"ranking.neighbours": "paper"},
    {"seed": 1},
    {"gan.lr": 0.01},
    {"metric.samples": 32},
    {"selection.rule": "argmin", "controls.enabled": True},
]
WRITES = {"os.rename", "os.remove", "os.mkdir", "os.rmdir", "shutil.rmtree"}
EXPORTED = 10
fuse = {"folder": None, "writes": 0}


class Killed(BaseException):
    pass


def _watch(event, arguments):
    if fuse["folder"] and event in WRITES and str(arguments[0]).startswith(fuse["folder"]):
        fuse["writes"] -= 1
        if fuse["writes"] < 0:
            raise Killed


sys.addaudithook(_watch)


@contextmanager
def killed_after(writes, folder):
    """From then on nothing in the folder can be changed, not even by code that cleans up."""
    fuse.update(folder=str(folder), writes=writes)
    try:
        with suppress(Killed):
            yield
    finally:
        fuse["folder"] = None


def picture(index):
    Image.fromarray(demo.pixels()[index]).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def command(name, root, change):
    getattr(local, name)(
        str(root / "photos"), root / "out", load_config(overrides=BASE | CHANGES[change])
    )


def write_marks(root, marks):
    (root / "out").mkdir(exist_ok=True)
    (root / "out/marks.csv").write_text(
        "".join(f"{p},{m}\n" for p, m in [("path", "mark"), *marks])
    )


def drawn(out):
    return next(load_generator(out).draw(2, 0)).tolist()


def decision(out):
    found = result(out)
    keys = ("size", "score", "common_score", "weights")
    return found["best_size"], [
        [row[k] for k in keys] for row in found["stages"] + found["controls"]
    ]


@cache
def fresh(name, change, files, marks):
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        (root / "photos").mkdir()
        for path, index in files:
            (root / "photos" / path).write_bytes(picture(index))
        write_marks(root, marks)
        command(name, root, change)
        answer = {"ranking": table(root / "out/ranking.csv")}
        if name == "run":
            answer |= {"decision": decision(root / "out"), "drawn": drawn(root / "out")}
        return answer


class OneFolder(RuleBasedStateMachine):
    answers = 0

    def __init__(self):
        super().__init__()
        self.scratch = TemporaryDirectory()
        self.root = Path(self.scratch.name)
        self.out, self.photos = self.root / "out", self.root / "photos"
        self.photos.mkdir()
        self.files, self.marks, self.unused = {}, {}, iter(range(2000))
        self.read = []
        """The images as a command last read them. After a kill there are several candidates."""
        self.ranked, self.ran = [], []
        """Likewise the settings of the last ranking, and of the last run."""
        for _ in range(24):
            self.add()

    def teardown(self):
        self.scratch.cleanup()

    def expected(self, name, change, files=None):
        """A fresh folder has seen no earlier names, so it is given the marks by today's."""
        files = files or self.files
        marks = [
            (path, self.marks[index][1]) for path, index in files.items() if index in self.marks
        ]
        return fresh(name, change, tuple(sorted(files.items())), tuple(sorted(marks)))

    @initialize(name=st.sampled_from(["rank", "run"]))
    def begin(self, name):
        self.command(name, 0, None)

    @rule()
    def add(self):
        index = next(self.unused)
        self.files[f"{index}.png"] = index
        (self.photos / f"{index}.png").write_bytes(picture(index))

    @rule(at=st.integers(0, 19), edit=st.sampled_from(["rename", "delete", "clutter"]))
    def edit(self, at, edit):
        path = sorted(self.files)[at]
        if edit == "clutter":
            (self.photos / ".DS_Store").write_text(path)
        elif edit == "rename":
            (self.photos / path).rename(self.photos / f"x{path}")
            self.files[f"x{path}"] = self.files.pop(path)
        elif len(self.files) > 22:
            (self.photos / path).unlink()
            del self.files[path]

    @rule(at=st.integers(0, 3), mark=st.sampled_from(["keep", "drop", None]))
    def mark(self, at, mark):
        """By a path that the folder has seen, as the review page and ranking.csv give them."""
        if len(self.read) == 1:
            path, index = sorted(self.read[0].items())[at]
            self.marks.pop(index, None)
            self.marks |= {index: (path, mark)} if mark else {}
            write_marks(self.root, self.marks.values())

    @rule()
    def delete_the_cache(self):
        shutil.rmtree(self.out / "cache", ignore_errors=True)

    @rule(
        name=st.sampled_from(["run", "rank", "ingest"]),
        change=st.integers(0, len(CHANGES) - 1),
        kill=st.none() | st.integers(0, 150),
    )
    def command(self, name, change, kill):
        self.read.append(dict(self.files))
        self.ranked += [change] * (name != "ingest")
        self.ran += [change] * (name == "run")
        with killed_after(10**9 if kill is None else kill, self.out):
            command(name, self.root, change)
            del self.read[:-1]
            if name != "ingest":
                del self.ranked[:-1]
                expected = self.expected(name, change)
                # A finished run's choice stays in the table while its ranking holds.
                columns = ["path", "score", "subject", *["kept", "reason"] * (name == "run")]
                rankings = table(self.out / "ranking.csv"), expected["ranking"]
                found, due = (list(map(itemgetter(*columns), rows)) for rows in rankings)
                assert found == due
            if name == "run":
                del self.ran[:-1]
                assert decision(self.out) == expected["decision"]
        self.take()

    @rule()
    def take(self):
        with suppress(UserError):
            found = drawn(self.out)
            runs = ((change, files) for change in self.ran[::-1] for files in self.read[::-1])
            assert any(found == self.expected("run", *run)["drawn"] for run in runs)
            OneFolder.answers += 1
        with suppress(UserError), TemporaryDirectory() as target:
            finished = (self.out / "result.json").exists()
            count = export(self.out, Path(target), None if finished else EXPORTED)
            found = {path.name for path in Path(target).glob("*.png")}
            rankings = (self.expected("rank", change)["ranking"] for change in self.ranked[::-1])
            assert any(found == {row["path"] for row in rows[:count]} for rows in rankings)
            OneFolder.answers += 1


@pytest.mark.slow
def test_no_order_of_commands_gives_a_wrong_answer():
    sequences, OneFolder.answers = 15, 0
    run_state_machine_as_test(
        OneFolder,
        settings=settings(max_examples=sequences, stateful_step_count=16, phases=[Phase.generate]),
    )
    assert OneFolder.answers > sequences
