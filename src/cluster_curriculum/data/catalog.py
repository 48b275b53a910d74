"""Every file of a source in SQLite, where millions of them are joined and sorted on disk."""

import logging
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import numpy as np

from cluster_curriculum.data import captions
from cluster_curriculum.data.images import HEAD
from cluster_curriculum.data.inputs import MARKER, NOT_DATA, Note
from cluster_curriculum.data.loading import Loaded
from cluster_curriculum.data.pack import CATALOG, ROW, SCHEMA
from cluster_curriculum.data.signatures import EMPTY, IMAGE_SUFFIXES
from cluster_curriculum.errors import UserError
from cluster_curriculum.store import files

log = logging.getLogger(__name__)

SCRATCH = """
PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
CREATE TEMP TABLE found (
    path TEXT, folder TEXT, stem TEXT, base TEXT, reason TEXT, key BLOB, text TEXT, loose INT,
    id BLOB, pixels BLOB, width INT, height INT, sharpness REAL, shard INT, start INT, size INT);
CREATE TEMP TABLE notes (path TEXT, text TEXT, source TEXT);
CREATE TEMP TABLE about (path TEXT PRIMARY KEY, caption TEXT, label TEXT, fields TEXT);
"""
SAVE = """
CREATE TABLE saved.found AS SELECT * FROM temp.found;
CREATE TABLE saved.notes AS SELECT * FROM temp.notes;
CREATE TABLE saved.shards (number INTEGER PRIMARY KEY, name TEXT);
"""
ADD_SAVED = """
INSERT INTO temp.found SELECT path, folder, stem, base, reason, key, text, loose, id, pixels, width,
    height, sharpness, iif(name IS NULL, NULL, renumbered(name)), start, size
    FROM saved.found LEFT JOIN saved.shards ON number = shard;
INSERT INTO temp.notes SELECT * FROM saved.notes;
DETACH saved;
"""
# Of 0001.seg.png, the stem is 0001.seg and the base 0001.
ATTACH = """
CREATE INDEX temp.by_path ON found (path);
CREATE INDEX temp.by_stem ON found (stem) WHERE id NOT NULL;

-- A second picture, such as a mask, is one whose ending accompanies half of the images.
CREATE TEMP TABLE seconds AS
    SELECT other.path, substr(other.path, length(other.base) + 1) AS ending
    FROM found other WHERE id NOT NULL AND stem != base
    AND EXISTS (SELECT 1 FROM found WHERE stem = other.base AND id NOT NULL);
UPDATE found SET id = NULL, loose = 1 WHERE path IN (
    SELECT path FROM seconds WHERE ending IN (
        SELECT ending FROM seconds GROUP BY ending HAVING count() > 1
        AND 2 * count() >= (SELECT count(id) FROM found WHERE stem = base)));

INSERT INTO parts SELECT image.path, part.path, substr(part.path, length(image.path) + 1)
    FROM found part JOIN found image ON image.path = part.stem
    WHERE part.loose AND image.id NOT NULL AND image.path != image.stem;
INSERT INTO parts SELECT image.path, part.path, substr(part.path, length(image.stem) + 1)
    FROM found part JOIN found image ON image.stem = part.stem
    WHERE part.loose AND image.id NOT NULL AND part.path NOT IN (SELECT path FROM parts);
INSERT INTO parts SELECT image.path, part.path, substr(part.path, length(image.stem) + 1)
    FROM found part JOIN found image ON image.stem = part.base
    WHERE part.loose AND image.id NOT NULL AND part.path NOT IN (SELECT path FROM parts);
"""
TEXTS = """
SELECT image, lower(suffix), text, 1, path, 0 FROM parts JOIN found USING (path) WHERE text NOT NULL
UNION ALL SELECT path, '.json', text, 0, source, rowid FROM notes ORDER BY 1, 4, 2, 5, 6
"""
# Of several files with the same pixels, one that is described stands for all, and else the first.
CONCLUDE = """
INSERT INTO images SELECT row_number() OVER (ORDER BY id) - 1, id, path, caption,
    coalesce(label, folder_class(folder)), fields FROM (
        SELECT *, row_number() OVER (PARTITION BY id ORDER BY fields IS NULL, path) AS copy
        FROM found LEFT JOIN about USING (path) WHERE id NOT NULL) WHERE copy = 1;
CREATE TEMP TABLE owners (path TEXT PRIMARY KEY, image TEXT);
INSERT INTO owners SELECT path, min(image) FROM parts GROUP BY path;
INSERT INTO files SELECT found.path, iif(found.path = images.path, 'ok', 'duplicate'),
    iif(found.path = images.path, '', 'same as ' || images.path), key, row
    FROM found JOIN images USING (id) ORDER BY 1;
INSERT OR IGNORE INTO files SELECT path, iif(image IS NULL, 'skipped', 'attached'),
    coalesce('belongs to ' || image, reason), key, NULL
    FROM found LEFT JOIN owners USING (path) WHERE id IS NULL ORDER BY 1;
INSERT OR IGNORE INTO files SELECT source, iif(count(row), 'attached', 'skipped'),
    printf('a table in which %d of %d rows name an image', count(row), count()), NULL, NULL
    FROM notes LEFT JOIN files USING (path) WHERE source NOT NULL GROUP BY source;
CREATE INDEX temp.by_shard ON found (shard, start) WHERE size NOT NULL;
"""


@contextmanager
def writing(out: Path) -> Iterator["Tables"]:
    try:
        with files.atomic(out / CATALOG) as partial, closing(sqlite3.connect(partial)) as database:
            database.executescript(SCRATCH + SCHEMA)
            yield Tables(database)
            database.commit()
    except sqlite3.IntegrityError as error:
        raise UserError("Two images go by the same path. Rename one of them.") from error
    except sqlite3.OperationalError as error:
        raise OSError(f"The list of files cannot be written ({error})") from error


class Tables:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database, self._not_utf8 = database, 0

    def add_files(self, placed: Iterable[tuple[Loaded, int, int]]) -> None:
        rows = [self._row(*one) for one in placed]
        self.database.executemany(f"INSERT INTO found VALUES (?{', ?' * 15})", rows)

    def add_notes(self, notes: Iterable[Note]) -> None:
        rows = ((captions.valid(n.path), captions.to_json(n.fields), n.table) for n in notes)
        self.database.executemany("INSERT INTO notes VALUES (?, ?, ?)", rows)

    def save(self, path: Path, shards: list[str]) -> None:
        """The files and notes so far, for `add_saved`."""
        self.database.commit()
        self.database.execute("ATTACH ? AS saved", [str(path)])
        self.database.executescript(SAVE)
        self.database.executemany("INSERT INTO saved.shards VALUES (?, ?)", enumerate(shards))
        self.database.executescript("DETACH saved")

    def add_saved(self, path: Path, number: Callable[[str], int]) -> None:
        """`number` gives a shard's in this pack."""
        self.database.create_function("renumbered", 1, number)
        self.database.execute("ATTACH ? AS saved", [str(path)])
        self.database.executescript(ADD_SAVED)

    def conclude(self) -> None:
        """Give each image what belongs to it, and each distinct image its row."""
        run = self.database.execute
        self._forget_our_outputs()
        self.database.executescript(ATTACH)
        texts = groupby(run(TEXTS), key=lambda row: row[0])
        found = ((path, captions.about(row[1:3] for row in rows)) for path, rows in texts)
        rows = ((path, *about[:2], captions.to_json(about.fields)) for path, about in found)
        self.database.executemany("INSERT INTO about VALUES (?, ?, ?, ?)", rows)
        folders = (row[0] for row in run("SELECT DISTINCT folder FROM found WHERE id NOT NULL"))
        classes = lru_cache(captions.folder_classes(folders))
        self.database.create_function("folder_class", 1, classes)
        self.database.executescript(CONCLUDE)
        if self._not_utf8:
            log.warning("%d text files are not UTF-8, so they give no caption.", self._not_utf8)

    def places(self, shard: int) -> list[tuple[bytes, int, int]]:
        """The key, start and size of each record in this shard that some file has."""
        query = "SELECT DISTINCT key, start, size FROM found WHERE shard = ? AND size NOT NULL"
        return self.database.execute(query, [shard]).fetchall()

    def move(self, old: tuple[int, int], new: tuple[int, int]) -> None:
        query = (
            "UPDATE found SET shard = ?, start = ? WHERE shard = ? AND start = ? AND size NOT NULL"
        )
        self.database.execute(query, [*new, *old])

    def write(self, out: Path, resolution: int, shards: list[str]) -> None:
        columns = ", ".join(f"found.{name}" for name in ROW.names or ())
        rows = self.database.execute(
            f"SELECT {columns} FROM images JOIN found USING (path) ORDER BY row"
        )
        files.save_array(out / "rows.npy", np.fromiter(rows, ROW))
        files.write_json(out / "pack.json", {"resolution": resolution, "shards": shards})
        entries = self.database.execute("SELECT path, status, reason FROM files ORDER BY path")
        cells = ((files.path_cell(path), status, why) for path, status, why in entries)
        files.write_csv(out / "manifest.csv", ("path", "status", "reason"), cells)

    def _row(self, item: Loaded, shard: int, start: int) -> tuple[object, ...]:
        name = item.path.rpartition("/")[2]
        folder, text = item.path.removesuffix(name), None
        stem, base = name.rpartition(".")[0] or name, name.partition(".")[0] or name
        try:
            text = None if item.text is None else item.text.decode("utf-8-sig")
        except UnicodeDecodeError:
            self._not_utf8 += 1
        loose = bool(item.key and not item.record and not name.lower().endswith(IMAGE_SUFFIXES))
        facts = (
            (*HEAD.unpack_from(item.record), shard, start, len(item.record))
            if item.record
            else [None] * 8
        )
        return (
            item.path,
            folder,
            folder + stem,
            folder + base,
            item.reason,
            item.key,
            text,
            loose,
            *facts,
        )

    def _forget_our_outputs(self) -> None:
        """What runs and exports wrote inside an archive or in S3, where no walk went around it.

        An export that holds all the images is itself the data set.
        """
        run, inside = self.database.execute, "substr(path || '/', 1, length(:at)) = :at"
        markers = run("SELECT folder, reason FROM found WHERE path = folder || ?", [MARKER])
        for folder, reason in markers.fetchall():
            others = run(f"SELECT 1 FROM found WHERE id NOT NULL AND NOT {inside}", {"at": folder})
            ours = [f"{folder}{name}/" for name in NOT_DATA] if reason == EMPTY else []
            for prefix in ours or [folder] * bool(others.fetchall()[:1]):
                run(f"DELETE FROM found WHERE {inside}", {"at": prefix})

    def require_images(self, origin: str) -> None:
        if self.database.execute("SELECT 1 FROM images").fetchone():
            return
        query = "SELECT count(), reason, max(path) FROM files GROUP BY 2 ORDER BY 1 DESC LIMIT 3"
        found = [f"{n:,} x {why} (such as {path})" for n, why, path in self.database.execute(query)]
        problem = "no files, not counting run and export folders inside it"
        if found:
            problem = f"no readable image: {'; '.join(found)}"
        raise UserError(
            f"{origin} holds {problem}. Give the folder, archive or array that holds the images."
        )
