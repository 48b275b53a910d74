"""A run folder that many machines fill, through S3 or a common disk.

    ADDRESS/steps/KEY/step.json     an output's record, with the address of each of its files
    ADDRESS/steps/KEY/WRITER/       those files

Each machine keeps its own output, and of the others' the files that it has read.
"""

import json
import secrets
from dataclasses import dataclass
from typing import TypeVar

from cluster_curriculum.errors import GoneError
from cluster_curriculum.store import files, s3, shards
from cluster_curriculum.store.folder import RECORD, RunFolder, StepOutput

T = TypeVar("T", bound=StepOutput)


@dataclass(frozen=True)
class SharedFolder(RunFolder):
    address: str
    shared = True

    def find(self, name: str, kind: type[T]) -> T | None:
        if own := super().find(name, kind):
            return own
        if (content := s3.read_anywhere(f"{self._place(name)}/{RECORD}")) is None:
            return None
        stored = json.loads(content)
        self.path(name).mkdir(parents=True, exist_ok=True)
        return kind(**stored["record"], folder=self.path(name), name=name, away=stored["files"])

    def open(self, name: str, kind: type[T]) -> T:
        if output := self.find(name, kind):
            return output
        raise GoneError(f"{self._place(name)} is gone.")

    def finish(self, output: StepOutput) -> None:
        """Of two machines that make the same output, the first has its way."""
        super().finish(output)
        stored, place = files.read_json(output / RECORD), self._place(output.name)
        writer = f"{place}/{secrets.token_hex(4)}"
        away = {name: f"{writer}/{name}" for name in stored["bytes"] if not shards.count(name)}
        for name, address in away.items():
            s3.upload_anywhere(output / name, address)
        s3.write_once(f"{place}/{RECORD}", json.dumps(stored | {"files": away}).encode())

    def _place(self, name: str) -> str:
        return f"{self.address}/steps/{name.rpartition('/')[2]}"
