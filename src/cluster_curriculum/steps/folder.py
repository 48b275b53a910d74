"""The layout of a run folder.

    DIR/steps/SLOT/KEY/       one step's output; it is finished once step.json is there
    DIR/steps/SLOT/current    which KEY the last run used
    DIR/checkpoints/KEY/      training in progress
    DIR/cache/                decoded images and features, by content

KEY is a digest of all that the step read. Changed data or settings therefore lead to a new folder
beside the old one: nothing is mixed, and no finished model is overwritten.
"""

import filecmp
import os
import secrets
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from cluster_curriculum import files
from cluster_curriculum.data.inputs import MARKER
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.errors import UserError

PUBLISHED = ("manifest.csv", "ranking.csv", "result.json", "report.html")
"""The files at the top of the folder. Each outdates those after it when it changes."""
OURS = (*PUBLISHED, "steps", "checkpoints", "cache", "metrics", "plots", "mlflow")

GENERATOR = "generator.safetensors"
"""The averaged generator: the model. A diverged stage has none."""
NETWORKS = "networks.safetensors"
"""All three networks, for the next stage of the active set to start from."""
GRID = "samples.png"

Record = dict[str, Any]


@dataclass(frozen=True)
class Output:
    """What a finished step left: a folder of files, and a small record."""

    slot: str
    folder: Path
    record: Record

    @property
    def key(self) -> str:
        return self.folder.name

    @property
    def name(self) -> str:
        """What `RunFolder.open` finds it by."""
        return f"{self.slot}/{self.key}"

    @property
    def metrics(self) -> dict[str, float]:
        """The record's numbers, for DVC and the Kubeflow UI."""
        return {name: value for name, value in self.record.items() if type(value) in (int, float)}

    def __getitem__(self, name: str) -> Any:
        return self.record[name]

    def __truediv__(self, name: str) -> Path:
        return self.folder / name


@dataclass(frozen=True)
class RunFolder:
    root: Path
    slots: Mapping[str, Path] = field(default_factory=dict)
    """Slots that lie elsewhere, such as in a pipeline's artifacts."""
    before_work: Callable[[], None] = lambda: None
    """Called whenever a step turns out to have work to do."""

    def slot(self, name: str) -> Path:
        head, _, rest = name.partition("/")
        return self.slots.get(head, self.root / "steps" / head) / rest

    def checkpoints(self, key: str) -> Path:
        return self.root / "checkpoints" / key

    @property
    def identity(self) -> str:
        """Tells this folder from any other, wherever it is moved."""
        path = self.slot("identity.json")
        if not path.exists():
            files.write_json(path, {"identity": secrets.token_hex(8)})
        return files.read_json(path)["identity"]

    def make(self, slot: str, reads: object, work: Callable[[Path], Record]) -> Output:
        """The output of `work`, which runs only if no finished output has read the same."""
        kind = slot.rpartition("/")[2].partition("-")[0]
        key = files.fingerprint(kind, reads)
        folder = self.slot(slot) / key
        output = _finished(slot, folder)
        if output is None:
            shutil.rmtree(folder, ignore_errors=True)
            # The same stage may have had another number, or been a control, in an earlier run.
            twins = (_finished(slot, path) for path in self.root.glob(f"steps/**/{kind}-*/{key}"))
            twin = next(filter(None, twins), None)
            if twin:
                shutil.copytree(twin.folder, folder, ignore=shutil.ignore_patterns("step.json"))
            else:
                self.before_work()
                folder.mkdir(parents=True)
            output = Output(slot, folder, twin.record if twin else work(folder))
            sizes = {path.name: path.stat().st_size for path in sorted(folder.iterdir())}
            files.write_json(folder / "step.json", {"record": output.record, "bytes": sizes})
        if self._current_key(slot) != key:
            files.write_bytes(self.slot(slot) / "current", key.encode())
        return output

    def find(self, slot: str) -> Output | None:
        """The slot's current output, if it has one."""
        key = self._current_key(slot)
        return _finished(slot, self.slot(slot) / key) if key else None

    def get(self, slot: str) -> Output:
        if output := self.find(slot):
            return output
        raise UserError(f"{self.root} has no finished '{slot}' step. Run `curriculum run` first.")

    def pack(self) -> Pack:
        """The images, as last ingested."""
        return Pack(self.get("ingest").folder)

    def open(self, name: str) -> Output:
        if output := _finished(name.rpartition("/")[0], self.slot(name)):
            return output
        raise UserError(f"{self.slot(name)} is missing or damaged. Run `curriculum run` again.")

    def publish(self, output: Output, name: str) -> None:
        """Copy one of `PUBLISHED` to the top of the folder."""
        target = self.root / name
        if target.exists():
            if filecmp.cmp(output / name, target, shallow=False):
                return
            for later in reversed(PUBLISHED[PUBLISHED.index(name) + 1 :]):
                (self.root / later).unlink(missing_ok=True)
        files.copy(output / name, target)

    def prune(self, *slots: str) -> None:
        """Delete all but the current output of these slots."""
        for slot in slots:
            for folder in self.slot(slot).glob("[0-9a-f]" * 16):
                if folder.name != self._current_key(slot):
                    (folder / "step.json").unlink(missing_ok=True)
                    shutil.rmtree(folder)

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Make this a run folder if it is none yet, and keep other runs out of it meanwhile."""
        marker = self.root / MARKER
        if self.root.is_file():
            raise UserError(f"--out must be a folder, and {self.root} is a file.")
        taken = [name for name in OURS if (self.root / name).exists()]
        if taken and not marker.exists():
            raise UserError(
                f"{self.root} is not a run folder, and a run would overwrite its {taken[0]}. "
                "Choose another --out."
            )
        self.root.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self.root / f"{MARKER}.lock", blocking=False).acquire()
        except Timeout:
            raise UserError(
                f"Another run is using {self.root}. Wait for it, or choose another --out."
            ) from None
        with lock:
            marker.touch()
            for pattern in ("", "checkpoints/*/", "steps/*/"):
                for left_by_a_kill in self.root.glob(f"{pattern}.partial-*"):
                    left_by_a_kill.unlink()
            yield

    def _current_key(self, slot: str) -> str | None:
        with suppress(FileNotFoundError):
            return os.fsdecode((self.slot(slot) / "current").read_bytes())
        return None


def _finished(slot: str, folder: Path) -> Output | None:
    """The output in `folder`, unless it is unfinished or a file of it has gone or been cut."""
    with suppress(FileNotFoundError):
        step = files.read_json(folder / "step.json")
        if all((folder / name).stat().st_size == size for name, size in step["bytes"].items()):
            return Output(slot, folder, step["record"])
    return None
