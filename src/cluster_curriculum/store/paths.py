"""Which file each path last held, in any version of the data, so that marks can follow a rename."""

import hashlib
import io
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from cluster_curriculum.arrays import ID, Ids
from cluster_curriculum.store import s3

PATHS_SUFFIX = ".paths.npy"


@dataclass(frozen=True)
class PathHistory:
    address: str
    """A local file or an S3 object: N x 2 digests, of a path and its file, sorted."""

    def remember(self, files: Iterable[tuple[str, bytes]]) -> None:
        """Paths, each with its file's key."""
        pairs = np.fromiter((path_key(path) + key for path, key in files), "V32")
        before = self._read()
        rows = np.concatenate([pairs.view(ID).reshape(-1, 2), before])
        rows = rows[np.unique(rows[:, 0], return_index=True)[1]]
        if not np.array_equal(rows, before):
            np.save(content := io.BytesIO(), rows)
            s3.write_anywhere(self.address, content.getvalue())

    def recall(self, paths: list[str]) -> dict[str, bytes]:
        """The file key of those of `paths` that have been seen."""
        rows, keys = self._read(), np.fromiter(map(path_key, paths), ID)
        known = dict(rows[np.isin(rows[:, 0], keys)].tolist())
        pairs = zip(paths, keys.tolist(), strict=True)
        return {path: known[key] for path, key in pairs if key in known}

    def _read(self) -> Ids:
        content = s3.read_anywhere(self.address)
        return np.load(io.BytesIO(content)) if content else np.empty((0, 2), ID)


def path_key(path: str) -> bytes:
    return hashlib.blake2b(path.encode(), digest_size=ID.itemsize).digest()
