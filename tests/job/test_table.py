"""The table of steps, against the code and the files that follow from it."""

import json
from pathlib import Path

import grimp
import pytest

from cluster_curriculum.drivers.dvc import pipeline
from cluster_curriculum.settings import parts
from cluster_curriculum.settings.reading import flat
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps import table
from cluster_curriculum.steps.outputs import Evaluated, Report
from cluster_curriculum.store.folder import RunFolder
from tests.job.support import finished, remade, run

ROOT = Path(__file__).parents[2]
PLUMBING = ("settings", "store", "steps/outputs", "arrays", "credentials", "devices", "errors",
            "progress")  # fmt: skip
ONLY_READS = {
    "evaluate": ("data/images", "curriculum/selection"),
    "overview": ("data",),
    "report": ("data",),
}
"""Imported for a name or a type."""


def test_the_generated_files_are_not_stale():
    digests = {name: table.code_digest(name) for name in table.STEPS}
    advice = "If a step's results change, raise its version in the table. Then `make generated`."
    assert json.loads(table.REVIEWED.read_bytes()) == digests, advice
    assert (ROOT / "dvc.yaml").read_text() == pipeline(10), advice


def test_no_default_has_moved():
    """Keys leave defaults out, so a moved one would serve old results. Change a preset instead."""
    stored = json.loads(Path(__file__).with_name("defaults.json").read_bytes())
    assert flat(Config().recipe) == stored


@pytest.mark.parametrize("name", table.STEPS)
def test_a_step_declares_all_the_code_that_it_runs(name):
    graph = grimp.build_graph("cluster_curriculum", cache_dir=None)
    code = [path.removesuffix(".py") for path in table.code_of(name)]
    ignored = (*PLUMBING, *ONLY_READS.get(name, ()))
    pending, seen = [f"steps/{table.STEPS[name].function or name}"], set()
    while pending:
        if (path := pending.pop()) not in seen and not path.startswith(ignored):
            seen.add(path)
            found = graph.find_modules_directly_imported_by(
                f"cluster_curriculum/{path}".replace("/", ".")
            )
            pending += [module.partition(".")[2].replace(".", "/") for module in found]
    assert [path for path in seen if not path.startswith(tuple(code))] == []


def test_a_step_cannot_read_a_setting_that_it_does_not_declare():
    handed = parts.only(Config(), ("seed", "gan.resolution", "metric"))
    assert (handed.seed, handed.gan.resolution, handed.metric.samples) == (0, 64, 50_000)
    for read in (lambda: handed.gan.lr, lambda: handed.ranking):
        with pytest.raises(AttributeError):
            read()


def test_an_output_names_those_that_it_came_from(baseline):
    folder = RunFolder(baseline)
    report = folder.latest("report", Report)
    assert report.inputs["train"] == [row.model for row in report.summary.stages]
    scored = folder.open(report.inputs["evaluate"][1], Evaluated)
    assert scored.inputs["train"] == [report.inputs["train"][1]]
    assert scored.inputs["ingest"] == report.inputs["ingest"]


def test_a_fix_to_a_step_recomputes_it_and_not_what_it_leaves_the_same(images, out, monkeypatch):
    before, version = finished(out), table.code_version
    monkeypatch.setattr(table, "code_version", lambda step: version(step) + "!" * (step == "embed"))
    run(images, out)
    assert remade(out, before) >= {"embed", "rank/centrality"}
    assert not {
        slot
        for slot in remade(out, before)
        if slot.startswith(("train", "evaluate")) and "/" not in slot
    }
