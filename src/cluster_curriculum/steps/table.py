"""What each step is handed. Its key, dvc.yaml and the Kubeflow tasks all follow from this."""

import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cluster_curriculum.settings.schema import RECIPE, Config
from cluster_curriculum.steps import outputs as out
from cluster_curriculum.store.folder import StepOutput

PACKAGE = Path(__file__).parents[1]
REVIEWED = Path(__file__).with_name("code.json")
"""For each step, the digest of the code that its version stands for."""


@dataclass(frozen=True)
class Step:
    task: str
    """The DVC stage, or Kubeflow task, that computes it."""
    output: type[StepOutput]
    inputs: tuple[str, ...]
    """Its arguments: a step's output, a part of one (`ingest.images`), `previous` (the trunk, or
    the stage before), or something from outside that the driver gives."""
    settings: tuple[str, ...] = ()
    code: tuple[str, ...] = ()
    """The modules that decide its result, besides its own."""
    version: int = 1
    gpu: bool = False
    bulky: bool = False
    """Large, and quick to make again from the cache: only the latest output is kept."""
    function: str | None = None
    """The name of its function and file, if not the step's own."""
    when: Callable[[Config], bool] = lambda _: True
    """If not, its output is None."""
    repeats: tuple[str, ...] = ()
    """Steps that the driver runs with other inputs, to make this one's."""


def _has_clean_set(config: Config) -> bool:
    return config.metric.has_clean_set


_DATA = ("data", "gan.resolution")
_NETWORK = ("metric.backbone", "metric.resolution", "metric.weights", "gan.resolution")
_FEATURES = ("backbones", "pixels.py", "steps/features.py")
_WHOLE = ("data/pack.py", "data/images.py", "data/levels.py", "data/signatures.py")
_LOOKS = ("words", "steps/clip.py", "steps/closely.py", *_FEATURES, *_WHOLE)
_SIZES = ("stages", "first_share", "shares", "base", "increment", "start_at_critical")
_CHAIN = ("curriculum.algorithm", "curriculum.stage_kimg", "curriculum.active_size")
_STAGE = ("seed", "gan.kimg", "gan.conditional")
_BEYOND_CUT = ("metric.reference", "want")
_MODELS = ("models", "pixels.py")
_PAGE = ("curriculum/selection.py", "report", "ranking/reasons.py")
_RANKED = ("ingest", "centrality", "percolation", "rank")

# fmt: off
STEPS = {
    "ingest": Step("ingest", out.Ingested, ("source",), _DATA, ("data",), bulky=True),
    "embed": Step(
        "embed", out.Features, ("ingest.whole",), ("features",),
        (*_FEATURES, *_WHOLE, "ranking/stamps.py"),
        gpu=True, bulky=True),
    "centrality": Step(
        "rank", out.Central, ("ingest.whole", "ingest.labelled", "embed"),
        ("ranking", "words", "features", "seed"), ("ranking", *_LOOKS), gpu=True),
    "percolation": Step("rank", out.Percolated, ("embed",), (), ("ranking",)),
    "defects": Step(
        "rank", out.Defects, ("ingest.quality", "embed", "centrality"),
        ("defects", "data.resolution", "gan.resolution"), ("ranking",)),
    "wish": Step(
        "rank", out.Wished, ("ingest.whole", "embed", "centrality"),
        ("want", "avoid", "words", "ranking", "guidance", "defects.placeholders", "defects.blank",
         "features", "seed"),
        ("guidance", "ranking", *_LOOKS), gpu=True),
    "rank": Step(
        "rank", out.Ranking, ("ingest.catalog", "embed", "centrality", "defects", "wish", "marks"),
        ("guidance", "seed"), ("guidance", "ranking", "report/table.py"), gpu=True),
    "plan": Step(
        "plan", out.Plan, ("rank.order", "percolation"),
        (*(f"curriculum.{name}" for name in _SIZES), *_BEYOND_CUT), ("curriculum/stages.py",)),
    "clean": Step(
        "reference", out.Ingested, ("clean_source",), _DATA, ("data",), bulky=True,
        function="ingest", when=_has_clean_set),
    "clean_features": Step(
        "reference", out.Features, ("clean.images",), _NETWORK, _FEATURES, gpu=True, bulky=True,
        function="reference", when=_has_clean_set),
    "reference": Step(
        "reference", out.Features, ("ingest.images",), _NETWORK, _FEATURES, gpu=True, bulky=True),
    "cut": Step("trunk", out.Stage, ("rank.order",), (*_STAGE, "curriculum.algorithm")),
    "trunk": Step(
        "trunk", out.Trained, ("cut", "ingest.images", "start", "kind"), ("gan",),
        ("steps/train.py", *_MODELS), gpu=True),
    "stage": Step(
        "train", out.Stage, ("rank.order", "plan", "index", "previous"), (*_STAGE, *_CHAIN),
        ("curriculum/stages.py",)),
    "train": Step(
        "train", out.Trained, ("stage", "ingest.images", "previous", "kind"), ("gan",), _MODELS,
        gpu=True),
    "evaluate": Step(
        "evaluate", out.Evaluated,
        ("train", "stage", "rank.order", "ingest.images", "reference", "clean.images",
         "clean_features", "kind"),
        ("metric", "gan.resolution", "seed"),
        ("metrics", *_MODELS, "backbones", "report/pictures.py"), gpu=True),
    "select": Step(
        "select", out.Selected, ("evaluate", "rank.order"), ("selection", *_BEYOND_CUT),
        ("curriculum/selection.py",)),
    "control": Step(
        "control", out.Stage, ("arm", "chosen", "kimg", "rank.order"), ("seed", "gan.conditional")),
    "controls": Step(
        "controls", out.Controls, ("arms",), ("controls",),
        ("report/summary.py", "curriculum/selection.py"),
        when=lambda config: config.controls.enabled,
        repeats=("select", "control", "cut", "trunk", "stage", "train", "evaluate")),
    "report": Step(
        "report", out.Report,
        (*_RANKED, "plan", "clean", "train", "evaluate", "select", "controls"), RECIPE,
        (*_PAGE, "steps/overview.py")),
    "overview": Step("overview", out.Report, _RANKED, RECIPE, _PAGE),
}
# fmt: on

SOURCES = {
    "source": "images",
    "clean_source": "metric.reference",
    "start": "gan.start_from",
    "kind": "trainer",
}
"""The inputs from outside, and the settings that name them."""
PER_STAGE = ("train", "evaluate")
"""The tasks that every stage of the plan has one of."""


def slot(name: str, index: int | None = None) -> str:
    """Where in the run folder a step's outputs go."""
    task = STEPS[name].task
    top = f"{task}-{index}" if task in PER_STAGE else task
    return top if name == task else f"{top}/{name}"


def step_in(slot: str) -> str:
    return slot.rpartition("/")[2].partition("-")[0]


def steps_of(*tasks: str) -> list[str]:
    """The steps that these tasks run."""
    own = [name for name, step in STEPS.items() if step.task in tasks]
    repeated = {again for name in own for again in STEPS[name].repeats}
    return [name for name in STEPS if name in own or name in repeated]


def needs(*tasks: str) -> list[str]:
    """The other tasks whose outputs they read."""
    read = {spec.partition(".")[0] for name in steps_of(*tasks) for spec in STEPS[name].inputs}
    read |= {"trunk"} if "previous" in read else set()
    others = (step.task for name, step in STEPS.items() if name in read)
    return [task for task in dict.fromkeys(others) if task not in tasks]


def settings_of(*tasks: str) -> list[str]:
    """The settings that they read, and those that name their inputs from outside."""
    steps = [STEPS[name] for name in steps_of(*tasks)]
    sources = (SOURCES[spec] for step in steps for spec in step.inputs if spec in SOURCES)
    keys = dict.fromkeys([*sources, *(key for step in steps for key in step.settings)])
    return [key for key in keys if "." not in key or key.partition(".")[0] not in keys]


def code_of(name: str) -> list[str]:
    return sorted({f"steps/{STEPS[name].function or name}.py", *STEPS[name].code})


@cache
def code_version(name: str) -> str:
    """The step's version. Code that differs from the reviewed one is a version of its own."""
    digest, reviewed = code_digest(name), json.loads(REVIEWED.read_bytes()).get(name)
    return f"{STEPS[name].version}" + ("" if digest == reviewed else f"+{digest}")


def code_digest(name: str) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in _files(name))).hexdigest()[:12]


def _files(name: str) -> Iterator[Path]:
    for path in (PACKAGE / part for part in code_of(name)):
        inside = (
            found
            for pattern in ("*.py", "*.html", "*.css", "*.txt")
            for found in path.rglob(pattern)
        )
        yield from sorted(inside) if path.is_dir() else [path]


if __name__ == "__main__":
    REVIEWED.write_text(json.dumps({name: code_digest(name) for name in STEPS}, indent=2) + "\n")
