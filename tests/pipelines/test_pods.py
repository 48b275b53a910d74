"""The pods' functions, one after another in this process, with a folder for a bucket."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from cluster_curriculum.drivers.kubeflow import ends, pod
from cluster_curriculum.drivers.kubeflow.bucket import RUN_VARIABLE
from cluster_curriculum.drivers.kubeflow.request import Form
from cluster_curriculum.steps.outputs import Percolated
from cluster_curriculum.store import s3
from cluster_curriculum.store.shared import SharedFolder
from tests import tiny


@pytest.fixture(autouse=True)
def run_id(monkeypatch):
    monkeypatch.setenv(RUN_VARIABLE, "run")


def form(folder, shards=1, **changes):
    settings = tiny.UNTRACKED | {"curriculum.stages": 2} | changes
    words = shlex.join(f"{key}={value}" for key, value in settings.items())
    photos = folder / "photos"
    images = photos if photos.exists() else tiny.write_images(photos)
    return Form(str(images), "", words, str(folder / f"cache-{shards}"), shards=shards)


def run(form, backwards=False):
    request = ends.begin(form, "branch", "cpu", 1)
    told = SimpleNamespace(**{name: request.part(name).text for name in pod.PODS})
    for index in range(form.shards) if form.shards > 1 else ():
        pod.embed(told.embed, pod.decode(told.decode, index, form.shards))
    made, plan = pod.rank(told.rank, form.shards, 30)
    made, _ = pod.run("trunk", told.trunk, made)
    for index in sorted(range(len(plan.sizes)), reverse=backwards):
        pod.run("evaluate", told.evaluate, pod.run("train", told.train, made, index)[0], index)
    pod.select(request.text, made, last=True)
    return ends.outcome(form)


def model(outcome):
    return Path(outcome.places["Model"]).read_bytes()


@pytest.mark.slow
def test_shards_and_the_order_of_a_chains_stages_change_nothing(tmp_path):
    chain = {"curriculum.algorithm": "active_set"}
    one, three = run(form(tmp_path, **chain)), run(form(tmp_path, 3, **chain), backwards=True)
    assert one.error is None
    assert (one.said, one.numbers, model(one)) == (three.said, three.numbers, model(three))


@pytest.mark.slow
def test_each_image_and_feature_is_stored_once(tmp_path):
    run(form(tmp_path))
    steps = {path.name for path in tmp_path.glob("cache-1/*/steps/*/*/*")}
    assert "rows.npy" in steps and "features.npy" not in steps
    assert not [name for name in steps if name.endswith(".shard")]


@pytest.mark.slow
def test_a_lost_output_fails_one_run_and_the_next_makes_it_again(tmp_path):
    request = ends.begin(given := form(tmp_path), "branch", "cpu", 1)
    made, _ = pod.rank(request.part("rank").text, 1, 30)
    shutil.rmtree(next(Path(request.generation).glob("images-*")))
    with pytest.raises(SystemExit, match="A new run makes it again"):
        pod.run("trunk", request.part("trunk").text, made)
    assert "is gone" in ends.outcome(given).error
    assert run(given).error is None


def test_a_pod_never_makes_up_for_a_missing_input(tmp_path):
    request = ends.begin(form(tmp_path), "branch", "cpu", 1)
    with pytest.raises(SystemExit, match="is gone"):
        pod.embed(request.part("embed").text, json.dumps({"ingest": "ingest/0123"}))


def test_an_error_reaches_the_last_task_as_text(tmp_path):
    wrong = Form("<b>*none*</b>", "", "tracking.enabled=false", str(tmp_path))
    with pytest.raises(Exception, match="no folder or file"):
        ends.begin(wrong, "branch", "cpu", 1)
    found = ends.outcome(wrong)
    assert r"\<b\>\*none\*\</b\>" in found.markdown
    assert b"&lt;b&gt;*none*" in found.page


def first_writer_wins(address, tmp_path):
    for size in 1, 2:
        folder = SharedFolder(tmp_path / str(size), address)
        (out := folder.path("rank/key")).mkdir(parents=True)
        (out / "plot.csv").write_text(str(size))
        folder.finish(
            Percolated(folder=out, name="rank/key", critical_size=size, critical_radius=0)
        )
    found = SharedFolder(tmp_path / "reader", address).open("other/key", Percolated)
    return found.critical_size == 1 and (found / "plot.csv").read_text() == "1"


def test_of_two_pods_that_make_one_output_the_first_has_its_way(tmp_path):
    assert first_writer_wins(str(tmp_path / "shared"), tmp_path)


@pytest.mark.services
def test_the_same_holds_in_s3(site, tmp_path):
    assert first_writer_wins(f"s3://{site.bucket}/shared", tmp_path)
    assert len(list(s3.objects(f"s3://{site.bucket}/shared"))) == 3


COMPILING = """
import sys, torch
from cluster_curriculum.drivers.kubeflow.compiled import sharing_compilations
with sharing_compilations(sys.argv[1]):
    torch.compile(lambda x: x @ x)(torch.ones(2, 2))
print(torch._dynamo.utils.counters["inductor"]["fxgraph_cache_hit"])
"""


@pytest.mark.slow
def test_a_later_pod_finds_what_an_earlier_one_compiled(tmp_path):
    def hits(name):
        env = os.environ | {"TORCHINDUCTOR_CACHE_DIR": str(tmp_path / name)}
        return int(subprocess.check_output([sys.executable, "-c", COMPILING, tmp_path], env=env))

    assert (hits("first"), hits("second")) == (0, 1)
