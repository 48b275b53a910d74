"""Plain files: a folder of copies, or a list."""

import errno
import re
from pathlib import Path, PurePosixPath

from cluster_curriculum.data.containers import is_container
from cluster_curriculum.data.export.items import (
    METADATA,
    Item,
    fields,
    write_lines,
)
from cluster_curriculum.data.images import Recipe
from cluster_curriculum.data.inputs import MARKER
from cluster_curriculum.store import files

BAD_NAME = (
    errno.ENAMETOOLONG,
    errno.EINVAL,
    errno.EILSEQ,
    errno.EEXIST,
    errno.ENOTDIR,
    errno.ENOENT,
)


def folder(items: list[Item], out: Path, _: Recipe) -> None:
    """Class folders as torchvision reads them, sidecars, and the table that `datasets` reads."""
    described = any(item.about.caption or item.about.fields for item in items)
    rows, stems = [], dict[str, object]()
    for number, item in enumerate(items):
        about, path = item.about, PurePosixPath(item.name)
        parents = [name for name in path.parts[:-1] if not is_container(name)]
        safe = _safe(about.label) if about.label else ""
        parents = [safe] if about.label and about.label not in parents else parents
        image, parts = item.suffix, item.take()
        if about.caption and not parts[1].keys() & {".txt", ".caption"}:
            parts[1][".txt"] = about.caption.encode()
        for name in (
            PurePosixPath(*parents, path.name),
            PurePosixPath(safe, f"image~{number}{image}"),
        ):
            # Two images of one stem would be given each other's sidecars.
            belongs = hash(tuple(sorted(parts[1].items())))
            fits = stems.setdefault(str(name.with_suffix("")), belongs) == belongs
            if fits and name.name not in (METADATA, MARKER) and _place(out / name, *parts):
                break
        else:
            raise OSError(f"{out} cannot hold a file called {name}")
        renamed = {"source_path": about.path} if name.name != path.name else {}
        rows.append({"file_name": str(name), **fields(about), **renamed})
    if described or any("source_path" in row for row in rows):
        write_lines(out / METADATA, rows)


def _safe(name: str) -> str:
    return re.sub(
        r'[\x00-\x1f/\\:*?"<>|]|^[. ]|[. ]$', "_", name.encode()[:200].decode(errors="ignore")
    )


def _place(path: Path, image: bytes, parts: dict[str, bytes]) -> bool:
    """False, with nothing written, if the file system refuses one of the names."""
    written = []
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        for target, content in {
            path: image,
            **{path.with_name(path.stem + end): part for end, part in parts.items()},
        }.items():
            if target == path or not target.is_file() or target.read_bytes() != content:
                with target.open("xb") as file:
                    written.append(target)
                    file.write(content)
    except OSError as error:
        if error.errno not in BAD_NAME:
            raise
        for target in written:
            target.unlink()
        return False
    return True


def listing(items: list[Item], out: Path, _: Recipe) -> None:
    """Paths relative to the source, best first, and no copies."""
    lines = (item.about.path.replace("\n", r"\n").replace("\r", r"\r") + "\n" for item in items)
    files.write_bytes(out / "images.txt", "".join(lines).encode())
    write_lines(out / METADATA, [{"file_name": i.about.path, **fields(i.about)} for i in items])
