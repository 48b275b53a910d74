"""What steps take and return. Each has a `digest` of all that a step can learn from it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import Any, cast

import numpy as np
from pydantic import Field

from cluster_curriculum.arrays import Floats, Ids, Indices, Pixels
from cluster_curriculum.curriculum.selection import Scores
from cluster_curriculum.curriculum.stages import MIN_IMAGES
from cluster_curriculum.data.pack import Pack
from cluster_curriculum.guidance.marks import Marked
from cluster_curriculum.guidance.standing import Standing
from cluster_curriculum.models.protocol import Draw, Losses
from cluster_curriculum.ranking.blocks import blocks
from cluster_curriculum.ranking.reasons import Reason
from cluster_curriculum.ranking.records import Screened, Subjects
from cluster_curriculum.report.summary import ControlRow, ModelRow, Summary
from cluster_curriculum.report.table import SubjectRow
from cluster_curriculum.store import files, migration
from cluster_curriculum.store.folder import StepOutput
from cluster_curriculum.store.records import Records


@dataclass(frozen=True)
class Workspace:
    """Where and how a step works. None of it may change the result."""

    out: Path
    cache: str
    version: str
    """Of the step's code, to name what it caches."""
    shared: bool = False
    """Whether the cache lasts as long as the output, which then points to it and has no copy."""
    checkpoints: Path = Path()
    on_checkpoint: Callable[[Path, Losses], None] = lambda *_: None
    watch: Callable[[int, Draw], None] = lambda *_: None


@dataclass(frozen=True)
class Images:
    """The squares that a GAN sees. They have no names, so renaming files trains nothing."""

    pixels: Pixels
    ids: Ids
    digest: str
    fetch: Callable[[Indices], None] = lambda _: None
    """As `Pack.fetch`."""


@dataclass(frozen=True)
class Pictures:
    """The whole pictures. They are the same at any resolution and fit of the squares."""

    stretched: Callable[[int], Pixels]
    ids: Ids
    digest: str
    fetch: Callable[[Indices], None] = lambda _: None
    """As `Pack.fetch`."""

    def squares(self, side: int) -> Images:
        return Images(self.stretched(side), self.ids, self.digest, self.fetch)


@dataclass(frozen=True)
class Catalog:
    """The pictures' paths."""

    column: Callable[[str, Indices], Iterator[Any]]
    under: Callable[[str], Indices]
    names: str
    pictures: str

    @property
    def digest(self) -> str:
        return self.names + self.pictures


@dataclass(frozen=True)
class Classes:
    """Each picture's class, if it has one."""

    each: Callable[[], Iterator[str | None]]
    digest: str


@dataclass(frozen=True)
class Quality:
    """The originals' sizes and sharpness."""

    sizes: Indices
    sharpness: Floats

    @property
    def digest(self) -> str:
        return files.array_digest(self.sizes) + files.array_digest(self.sharpness)


@dataclass(frozen=True)
class ModelFile:
    """A model from outside the run."""

    path: Path
    digest: str


@dataclass(frozen=True)
class Labels:
    names: list[str]
    of: Indices
    """For every image, its subject's place in `names`."""


@dataclass(frozen=True)
class Order:
    """The rows that may be trained on, best first. The first `main_size` are the kept ones."""

    rows: Indices
    main_size: int
    everything: Indices
    """The rows that the user has not marked `drop`: what training without a ranking would see."""
    subjects: Labels | None
    """None unless several are kept."""

    @property
    def kept(self) -> Indices:
        return self.rows[: self.main_size]

    @property
    def digest(self) -> str:
        labels = self.subjects and (self.subjects.names, files.array_digest(self.subjects.of))
        rows = files.array_digest(self.rows), files.array_digest(self.everything)
        return files.fingerprint(rows, self.main_size, labels)


class Ingested(StepOutput, frozen=True):
    origin: str
    version: str
    pictures: str
    pixels: str
    names: str
    """The digests of the whole pictures, of the squares, and of the files with their paths."""
    labels: str = ""
    count: int
    duplicates: int
    skipped: int
    captions: int = 0
    classes: int = 0
    reasons: dict[str, int] = Field({})
    """The commonest for which files were skipped."""
    provisional: bool = False
    """Whether a file was skipped for a reason that may have passed."""

    @cached_property
    def pack(self) -> Pack:
        return migration.open_pack(self.folder, self.__truediv__)

    @property
    def images(self) -> Images:
        return Images(self.pack.images, self.pack.table["pixels"], self.pixels, self.pack.fetch)

    @property
    def whole(self) -> Pictures:
        return Pictures(self.pack.stretched, self.pack.ids, self.pictures, self.pack.fetch)

    @property
    def catalog(self) -> Catalog:
        return Catalog(self.pack.column, self.pack.under, self.names, self.pictures)

    @property
    def labelled(self) -> Classes:
        return Classes(self.pack.each_label, self.labels)

    @property
    def quality(self) -> Quality:
        return Quality(self.pack.sizes, self.pack.sharpness)

    @property
    def metrics(self) -> dict[str, float]:
        return {"images": self.count, "duplicates": self.duplicates, "skipped": self.skipped}


class Features(StepOutput, frozen=True):
    recipe: str
    dimension: int
    unrelated: float = 0.0
    """For ranking: the cosine of pictures that have nothing in common."""
    coarse: bool = False
    """For ranking: whether the images were seen small to save time, and may need a closer look."""

    @property
    def rows(self) -> Floats:
        """One for each row of the pack, memory-mapped."""
        if not (path := self / "features.npy").exists():
            every = np.arange(len(self._records.table))
            self._records.fetch(every)
            parts = (self.at(every[some]).tobytes() for some in blocks(len(every), self.dimension))
            files.write_array(path, np.float32, (len(every), self.dimension), parts)
        return np.load(path, mmap_mode="r")

    def editable(self) -> Floats:
        """`rows`, with changes that stay in memory."""
        return np.load(cast(Any, self.rows).filename, mmap_mode="c")

    def at(self, rows: Indices) -> Floats:
        """From a shared cache, only these are fetched."""
        if (self / "features.npy").exists():
            return self.rows[rows]
        found = np.empty((len(rows), self.dimension), np.float32)
        for at, record in self._records.read(rows):
            found[at] = np.frombuffer(record, np.float32)
        return found

    @cached_property
    def _records(self) -> Records:
        shards = files.read_json(self / "shards.json")["shards"]
        return Records(self.folder, np.load(self / "places.npy", mmap_mode="r"), shards)


class Central(StepOutput, frozen=True):
    """The copies, the subjects, and centrality within each."""

    names: list[str] = Field([])
    clumps: int
    demoted: int
    """Blank frames, and images in floods."""
    closed_classes: list[int]

    @classmethod
    def write(cls, out: Path, screened: Screened, subjects: Subjects) -> "Central":
        _save(out, screened)
        return cls(
            folder=out,
            clumps=int(screened.clumps.max()) + 1,
            demoted=int(np.sum(screened.blank | screened.flood)),
            **_save(out, subjects),
        )

    @property
    def screened(self) -> Screened:
        return _load(self, Screened)

    @property
    def subjects(self) -> Subjects:
        return _load(self, Subjects)


class Defects(StepOutput, frozen=True):
    content: str

    @property
    def reasons(self) -> Indices:
        return np.load(self / "defects.npy")

    @property
    def digest(self) -> str:
        """Settings that find the same defects rank nothing again."""
        return self.content


class Wished(StepOutput, frozen=True):
    """The images' standing before defects and marks."""

    names: list[str]

    @classmethod
    def write(cls, out: Path, standing: Standing) -> "Wished":
        return cls(folder=out, **_save(out, standing))

    @property
    def standing(self) -> Standing:
        return _load(self, Standing)


def _save(out: Path, record: Any) -> dict[str, Any]:
    """Each array of a dataclass goes to a file. Gives its other fields."""
    values = {field.name: getattr(record, field.name) for field in fields(record)}
    for name in [name for name, value in values.items() if isinstance(value, np.ndarray)]:
        files.save_array(out / f"{name}.npy", values.pop(name))
    return values


def _load(output: StepOutput, kind: Any) -> Any:
    record = dict(output)
    names = (field.name for field in fields(kind))
    return kind(*(record[n] if n in record else np.load(output / f"{n}.npy") for n in names))


class Percolated(StepOutput, frozen=True):
    critical_size: int
    critical_radius: float


class Ranking(StepOutput, frozen=True):
    count: int
    """How many images may be trained on."""
    main_size: int
    """How many are kept."""
    subjects: list[SubjectRow] = Field([])
    reasons: dict[str, int] = Field({})
    kept: int
    dropped: int
    """Of the images with marks."""
    guidance: str | None = None
    separation: float | None = None
    names: str
    pictures: str
    """Of the images that were ranked."""
    content: str
    """Equal for equal rankings of equal files."""

    @property
    def rows(self) -> Indices:
        """Every row, best first, and those that may not be trained on last."""
        return np.load(self / "order.npy")

    @property
    def order(self) -> Order:
        rows, cut = self.rows, min(max(self.main_size, MIN_IMAGES), self.count)
        labels = Labels([row.name for row in self.subjects], np.load(self / "subjects.npy"))
        several = sum(row.kept > 0 for row in self.subjects) > 1
        everything = np.flatnonzero(np.load(self / "reasons.npy") != Reason.MARKED_DROP)
        return Order(rows[: self.count], cut, everything, labels if several else None)

    @property
    def marked(self) -> Marked:
        stored = files.read_json(self / "marked.json")
        return Marked(**{name: stored[name] for name in vars(Marked()).keys() & stored.keys()})


class Plan(StepOutput, frozen=True):
    sizes: list[int]
    images: int
    main_size: int
    critical_size: int
    critical_radius: float


class Stage(StepOutput, frozen=True):
    """One stretch of training."""

    size: int
    kimg: float
    seed: int
    content: str
    subjects: dict[str, float] = Field({})
    """Their shares of the subset, if the model is to tell them apart."""

    @classmethod
    def write(
        cls,
        out: Path,
        subset: Indices,
        shown: Indices,
        kimg: float,
        seed: int,
        labels: Labels | None = None,
    ) -> "Stage":
        """The model will stand for the rows of `subset`, and is now shown those of `shown`."""
        arrays, shares = {"subset": np.sort(subset), "shown": np.sort(shown)}, {}
        if labels:
            present, counts = np.unique(labels.of[subset], return_counts=True)
            shares = {
                labels.names[at]: n / len(subset) for at, n in zip(present, counts, strict=True)
            }
            arrays["subject_of"] = np.searchsorted(present, labels.of[arrays["shown"]])
        for name, array in arrays.items():
            files.save_array(out / f"{name}.npy", array)
        content = files.fingerprint(*map(files.array_digest, arrays.values()))
        return cls(
            folder=out,
            size=len(subset),
            kimg=kimg,
            seed=seed,
            content=content,
            subjects=shares,
        )

    @property
    def digest(self) -> str:
        return files.fingerprint(self.model_dump())


class Trained(StepOutput, frozen=True):
    size: int
    kimg: float
    """Including that of the stages that it went on from."""
    seconds: float
    diverged: str | None
    model: str | None
    state: str | None
    """Two file names, as in `Fitted`."""
    weights: str | None
    """The digest of `state`."""


class Evaluated(StepOutput, frozen=True):
    scores: Scores
    yardstick: str = ""
    """Equal where the scores against the common reference can be compared."""

    @property
    def metrics(self) -> dict[str, float]:
        return {name: v for name, v in vars(self.scores).items() if isinstance(v, int | float)}

    def row(self, trained: Trained) -> ModelRow:
        names = {"model": trained.name, "evaluation": self.name, "left_out": self.scores.left_out}
        return ModelRow(**trained.model_dump(exclude={"state"}) | vars(self.scores) | names)


@dataclass(frozen=True)
class Control:
    arm: str
    seed: int
    trained: Trained
    evaluated: Evaluated

    @property
    def digest(self) -> str:
        return files.fingerprint(self.arm, self.seed, self.trained.name, self.evaluated.digest)


class Controls(StepOutput, frozen=True):
    rows: list[ControlRow]


class Selected(StepOutput, frozen=True):
    """As `Choice`. There is no best if every stage is left out."""

    best_size: int | None = None
    best_score: float | None = None
    best_common_score: float | None = None
    best_precision: float | None = None
    best_recall: float | None = None
    noise: float | None = None
    too_short: bool = False


class Report(StepOutput, frozen=True):
    ranking: str
    """The `content` of the ranking that it is about."""

    @cached_property
    def summary(self) -> Summary:
        return Summary(**files.read_json(self / "result.json"))
