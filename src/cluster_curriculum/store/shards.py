"""A file of records by key, written once. The cache is made of these, and so is a pack.

It holds each record followed by a checksum of its key and bytes, then all the keys, then where each
record ends. It is named after its content, so writers need no lock.
"""

import hashlib
import re
import zlib
from dataclasses import dataclass, field

import numpy as np

from cluster_curriculum.arrays import ID, Ids, Indices

SHARD_BYTES = 32 << 20
CHECKSUM_BYTES = 4
FOOTER_BYTES = ID.itemsize + 8
"""For each record."""
NAME = re.compile(r"([1-9]\d*)-[0-9a-f]{32}\.shard")


@dataclass
class Draft:
    """A shard in memory."""

    keys: bytearray = field(default_factory=bytearray)
    records: bytearray = field(default_factory=bytearray)
    ends: list[int] = field(default_factory=list)

    def append(self, key: bytes, record: bytes) -> int:
        """Gives where the record starts."""
        start = len(self.records)
        self.keys += key
        self.records += record
        self.records += _checksum(key, record)
        self.ends.append(len(self.records))
        return start

    @property
    def full(self) -> bool:
        return len(self.records) >= SHARD_BYTES

    def finish(self) -> tuple[str, bytes]:
        """Its name and content."""
        content = b"".join([self.records, self.keys, np.array(self.ends, "<i8").tobytes()])
        return f"{len(self.ends)}-{hashlib.sha256(content).hexdigest()[:32]}.shard", content


def count(name: str) -> int:
    """How many records the file of this name or address holds; 0 if it is no shard."""
    match = NAME.fullmatch(name.rpartition("/")[2])
    return int(match[1]) if match else 0


def read_footer(footer: bytes) -> tuple[Ids, Indices, Indices]:
    """Each record's key, start and stop, with its checksum."""
    records = len(footer) // FOOTER_BYTES
    stops = np.frombuffer(footer, "<i8", records, records * ID.itemsize)
    return np.frombuffer(footer, ID, records), np.append(0, stops[:-1]), stops


def unseal(key: bytes, stored: bytes) -> bytes | None:
    """The record without its checksum, unless it is damaged."""
    record = stored[:-CHECKSUM_BYTES]
    return record if stored[-CHECKSUM_BYTES:] == _checksum(key, record) else None


def _checksum(key: bytes, record: bytes) -> bytes:
    return zlib.crc32(record, zlib.crc32(key)).to_bytes(CHECKSUM_BYTES, "little")
