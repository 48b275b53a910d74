"""The layout of a run folder.

    DIR/steps/SLOT/KEY/       one step's output; it is finished once step.json is there
    DIR/steps/SLOT/current    the KEY that was last asked for; no step ever reads it
    DIR/checkpoints/KEY/      training in progress
    DIR/cache/                decoded images and features, by content

KEY is a digest of all that the step was handed. Changed data or settings therefore lead to a new
folder beside the old one: nothing is mixed, and no finished model is overwritten.
"""

import fnmatch
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from filelock import FileLock, Timeout
from pydantic import BaseModel, Field

from cluster_curriculum.data.inputs import MARKER, OWN_MARKS, RUN_FILES, is_run_folder
from cluster_curriculum.errors import GoneError, UserError
from cluster_curriculum.store import files, migration, s3
from cluster_curriculum.store.paths import PATHS_SUFFIX, PathHistory

RECORD = "step.json"


class StepOutput(BaseModel, frozen=True):
    """A folder of files and a small record. The store fills in all but `folder`."""

    folder: Path = Field(exclude=True)
    name: str = Field("", exclude=True)
    """SLOT/KEY."""
    inputs: dict[str, list[str]] = Field({}, exclude=True)
    """By step, the names of the outputs that it came from."""
    settings: dict[str, Any] = Field({}, exclude=True)
    """Those that it read, where they differ from the defaults."""
    away: dict[str, str] = Field({}, exclude=True)
    """If another machine made it: the address of each file, to fetch it from when it is needed."""

    @property
    def digest(self) -> str:
        """What stands for it in the key of a later step."""
        return files.fingerprint(self.folder.name, self.model_dump(exclude={"seconds"}))

    @property
    def metrics(self) -> dict[str, float]:
        """The record's numbers, for DVC and the Kubeflow UI."""
        return {name: value for name, value in self if type(value) in (int, float)}

    def __truediv__(self, name: str) -> Path:
        path, address = self.folder / name, self.away.get(name)
        if address and not path.exists() and not s3.download_anywhere(address, path):
            raise GoneError(f"{address} is gone.")
        return path

    def glob(self, pattern: str) -> list[Path]:
        names = self.away or [path.name for path in self.folder.iterdir()]
        return [self / name for name in fnmatch.filter(names, pattern)]


T = TypeVar("T", bound=StepOutput)


@dataclass(frozen=True)
class RunFolder:
    root: Path
    shared: ClassVar = False
    """Whether other machines read its outputs."""

    def path(self, name: str) -> Path:
        return self.root / "steps" / name

    @property
    def history(self) -> PathHistory:
        return PathHistory(str(self.path(f"history/files{PATHS_SUFFIX}")))

    @property
    def identity(self) -> str:
        """Tells this folder from any other, wherever it is moved."""
        if not (path := self.path("identity.json")).exists():
            files.write_json(path, {"identity": secrets.token_hex(8)})
        return files.read_json(path)["identity"]

    def find(self, name: str, kind: type[T]) -> T | None:
        """The output of this name, unless it is unfinished or a file of it has gone or been cut."""
        folder = self.path(name)
        try:
            stored = files.read_json(folder / RECORD)
            if any((folder / file).stat().st_size != n for file, n in stored["bytes"].items()):
                return None
            found = migration.upgrade(self.root, name, stored)
        except FileNotFoundError:
            return None
        return kind(**found, folder=folder, name=name) if found else None

    def open(self, name: str, kind: type[T]) -> T:
        if output := self.find(name, kind):
            return output
        raise UserError(f"{self.path(name)} is missing or damaged. Run `curriculum run` again.")

    def latest(self, slot: str, kind: type[T]) -> T | None:
        slot = migration.slot(self.root, slot)
        return self.find(f"{slot}/{key}", kind) if (key := self._current(slot)) else None

    def twin(self, key: str, kind: type[T]) -> T | None:
        """The same stage may have had another number, or been a control, in an earlier run."""
        paths = self.root.glob(f"steps/**/{key}")
        names = (path.relative_to(self.root / "steps").as_posix() for path in paths)
        return next(filter(None, (self.find(name, kind) for name in names)), None)

    def finish(self, output: StepOutput) -> None:
        paths = sorted(path for path in output.folder.iterdir() if path.name != RECORD)
        sizes = {path.name: path.stat().st_size for path in paths}
        record = output.model_dump() | {"inputs": output.inputs, "settings": output.settings}
        files.write_json(output / RECORD, {"record": record, "bytes": sizes})

    def point_at(self, output: StepOutput) -> None:
        slot, _, key = output.name.rpartition("/")
        if self._current(slot) != key:
            files.write_bytes(self.path(slot) / "current", key.encode())

    def remove(self, name: str) -> None:
        (self.path(name) / RECORD).unlink(missing_ok=True)
        shutil.rmtree(self.path(name), ignore_errors=True)

    def prune(self, slot: str) -> None:
        """Delete all but the slot's latest output."""
        for folder in self.path(slot).glob("[0-9a-f]" * 16):
            if folder.name != self._current(slot):
                self.remove(f"{slot}/{folder.name}")

    def note_marks(self, marks: Path | None, cache: str | None) -> None:
        """The path is relative, or a cloned project would edit the original's file."""
        relative = os.path.relpath(marks.resolve(), self.root.resolve()) if marks else OWN_MARKS
        files.write_json(self.path("rank/marks.json"), {"marks": relative, "cache": cache})

    def noted_marks(self) -> tuple[Path | None, str]:
        """The marks file and the cache that the folder was last given."""
        path = self.path(migration.slot(self.root, "rank/marks.json"))
        noted = files.read_json(path) if path.exists() else {}
        marks = (self.root / noted["marks"]).resolve() if noted else None
        return marks, noted.get("cache") or str(self.root / "cache")

    def note_settings(self, settings: dict[str, Any], by_dvc: bool) -> None:
        files.write_json(self.path("rank/settings.json"), {"settings": settings, "dvc": by_dvc})

    def noted_settings(self) -> tuple[dict[str, Any], bool]:
        """Those that the folder was last ranked with, and whether DVC ran that."""
        noted = files.read_json(path) if (path := self.path("rank/settings.json")).exists() else {}
        return noted.get("settings", {}), noted.get("dvc", False)

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Make this a run folder if it is none yet, and keep other runs out of it meanwhile."""
        root, marker = self.root, self.root / MARKER
        if root.is_file() or (marker.exists() and not is_run_folder(root)):
            raise UserError(f"--out must be a run folder, and {root} is a file or an export.")
        taken = [name for name in RUN_FILES if (root / name).exists()]
        if taken and not (marker.exists() and "steps" in taken):
            raise UserError(
                f"{root} is not a run folder, and a run would overwrite its {taken[0]}. "
                "Choose another --out."
            )
        new = [path for path in (marker, root, *root.parents) if not path.exists()]
        root.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(root / f"{MARKER}.lock", blocking=False).acquire()
        except Timeout:
            raise UserError(
                f"Another run is using {root}. Wait for it, or choose another --out."
            ) from None
        with lock:
            marker.touch()
            (root / "steps").mkdir(exist_ok=True)
            for pattern in ("", "checkpoints/*/", "steps/*/"):
                for left_by_a_kill in root.glob(f"{pattern}.partial-*"):
                    left_by_a_kill.unlink()
            try:
                yield
            finally:
                if new:
                    self._leave_if_unused(new[1:])

    def _leave_if_unused(self, made: list[Path]) -> None:
        ours = [self.root / name for name in RUN_FILES]
        if not any(path.is_file() for folder in ours for path in folder.rglob("*")):
            for folder in ours:
                shutil.rmtree(folder, ignore_errors=True)
            for name in (MARKER, f"{MARKER}.lock"):
                (self.root / name).unlink(missing_ok=True)
            with suppress(OSError):
                for folder in made:
                    folder.rmdir()

    def _current(self, slot: str) -> str | None:
        with suppress(FileNotFoundError):
            return os.fsdecode((self.path(slot) / "current").read_bytes())
        return None
