"""The images as the page shows them."""

import io
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path, PurePosixPath

import numpy as np

from cluster_curriculum.arrays import Indices, Mask
from cluster_curriculum.data.images import Picture, content_key
from cluster_curriculum.data.inputs import File, Source
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.data.signatures import UnreadableError
from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance.marks import tidy

LARGEST = 2048


@dataclass
class Album:
    pack: Pack
    origin: str
    source: Callable[[], AbstractContextManager[Source]]
    max_pixels: int
    _reading: threading.Lock = field(default_factory=threading.Lock)

    @cached_property
    def under(self) -> Callable[[str], Indices]:
        """The rows below a folder."""
        return cache(self.pack.under)

    @cached_property
    def folders(self) -> list[str]:
        deepest = {path.rpartition("/")[0] for path, _, _ in self.pack.files()}
        above = {str(parent) for one in deepest for parent in PurePosixPath(one).parents}
        return sorted((deepest | above) - {"", "."})

    def matching(self, text: str) -> Mask:
        """Whether each image's path or caption holds every word of the text."""
        found = np.ones(len(self._texts), bool)
        for word in tidy(text).casefold().split():
            found &= [word in one for one in self._texts]
        return found

    def preview(self, row: int) -> bytes:
        with self._reading:
            return self.pack.previews(np.array([row]))[0]

    def original(self, row: int) -> bytes | None:
        """As a JPEG that any browser shows. None if the file has changed or gone."""
        with suppress(OSError, UnreadableError, UserError):
            for content in self._contents(self.pack.paths[row]):
                if content_key(content) == self.pack.table["key"][row].tobytes():
                    picture = Picture(content, self.max_pixels, longest=LARGEST)
                    picture.preview(LARGEST).save(file := io.BytesIO(), "JPEG", quality=95)
                    return file.getvalue()
        return None

    def _contents(self, path: str) -> Iterator[bytes]:
        """A file in a plain folder is found without listing all the others."""
        if (local := Path(self.origin, path)).is_file():
            yield local.read_bytes()
        else:
            with self.source() as source:
                files = (one for one in source.listing() if isinstance(one, File))
                yield from (file.read() for file in files if file.path == path)

    @cached_property
    def _texts(self) -> list[str]:
        pairs = zip(self.pack.paths, self.pack.captions, strict=True)
        return [tidy(f"{path} {caption or ''}").casefold() for path, caption in pairs]
