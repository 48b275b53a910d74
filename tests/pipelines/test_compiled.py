"""What the compiled YAML asks of a cluster."""

import re
import shlex

import pytest
import yaml
from typer.testing import CliRunner

from pipelines.__main__ import app
from pipelines.cluster import Cluster
from pipelines.definitions import PIPELINES, compile_all
from tests.pipelines.harness import COMPILED, ROOT

ON_GPU = {"embed", "rank", "reference", "trunk", "train", "evaluate", "controls", "register"}
NEVER_CACHED = {"resolve", "due", "start", "select", "register", "finish"}


class Compiled:
    def __init__(self, path):
        self.text = path.read_text()
        self.spec, platforms = yaml.load_all(self.text, yaml.CSafeLoader)
        self.executors = self.spec["deploymentSpec"]["executors"]
        self.pods = platforms["platforms"]["kubernetes"]["deploymentSpec"]["executors"]
        components = self.spec["components"]
        dags = [part["dag"] for part in (self.spec["root"], *components.values()) if "dag" in part]
        self.tasks = [task for dag in dags for task in dag["tasks"].values()]

    def containers(self):
        """The function, task, container and Kubernetes settings of each pod."""
        for task in self.tasks:
            if label := self.spec["components"][task["componentRef"]["name"]].get("executorLabel"):
                container = self.executors[label]["container"]
                yield container["args"][3], task, container, self.pods[label]


@pytest.fixture(scope="module", params=PIPELINES)
def committed(request):
    return Compiled(COMPILED / f"{request.param}.yaml")


def compile_with(folder, options):
    words = ["compile", "--out", str(folder), *shlex.split(options)]
    assert CliRunner().invoke(app, words, catch_exceptions=False).exit_code == 0
    return {name: Compiled(folder / f"{name}.yaml") for name in PIPELINES}


def test_the_committed_yaml_is_not_stale(tmp_path):
    stale = [
        path.name
        for path in compile_all(Cluster(), tmp_path)
        if path.read_bytes() != (COMPILED / path.name).read_bytes()
    ]
    assert not stale, "Run `python -m pipelines compile`, and commit the result."


def test_gpus_are_requested_only_where_they_are_used(committed):
    for name, _, container, _ in committed.containers():
        gpu = container["resources"].get("accelerator", {})
        expected = ("nvidia.com/gpu", "1") if name in ON_GPU else (None, None)
        assert (gpu.get("resourceType"), gpu.get("resourceCount")) == expected, name
    resolve = committed.spec["root"]["dag"]["tasks"]["resolve"]["inputs"]["parameters"]
    assert resolve["device"]["runtimeValue"]["constant"] == "cuda"


def test_tasks_that_look_outside_are_never_cached_and_work_is_retried(committed):
    for name, task, _, _ in committed.containers():
        assert task["cachingOptions"].get("enableCache", False) == (name not in NEVER_CACHED), name
        assert ("retryPolicy" in task) == (name != "resolve"), name


def test_pods_install_nothing_and_no_input_reaches_their_command(committed):
    for name, _, container, _ in committed.containers():
        assert not re.search(r"pip install|\{\{", " ".join(container["command"]))
        assert [word for word in container["args"] if not word.startswith("--")] == ["{{$}}", name]


def test_pods_get_what_the_manifests_provide_and_no_value_is_in_the_yaml(committed):
    overlay = yaml.safe_load((ROOT / "k8s/overlays/seaweedfs/kustomization.yaml").read_text())
    base = yaml.safe_load((ROOT / "k8s/base/kustomization.yaml").read_text())
    provided = {
        (generator["name"], literal.partition("=")[0])
        for generator in [*base["configMapGenerator"], *overlay["configMapGenerator"]]
        if generator["namespace"] == "kubeflow"
        for literal in generator["literals"]
    }
    for _, _, container, pod in committed.containers():
        (places,), (secret,) = pod["configMapAsEnv"], pod["secretAsEnv"]
        assert {(places["configMapName"], key["envVar"]) for key in places["keyToEnv"]} == provided
        assert (secret["secretName"], secret["optional"]) == ("curriculum-s3", True)
        assert "env" not in container


def test_every_field_of_the_run_form_has_help_and_a_default(committed):
    form = committed.spec["root"]["inputDefinitions"]["parameters"]
    assert 7 <= len(form) <= 9
    assert all(field["description"] and "defaultValue" in field for field in form.values())


def test_the_cpu_variant_requests_no_gpu(tmp_path):
    for pipeline in compile_with(tmp_path, "--cpu --stages 2").values():
        assert not re.search("accelerator|nvidia|cuda", pipeline.text)


@pytest.mark.slow
def test_image_gpu_type_and_limits_are_chosen_when_compiling(tmp_path):
    options = "--image r.example/c:7 --gpu-node type=l4 --parallel 3 --stages 2 --weights-claim w"
    pipelines = compile_with(tmp_path, options)
    for name, _, container, pod in pipelines["retrain"].containers():
        assert container["image"] == "r.example/c:7"
        assert pod.get("nodeSelector") == ({"labels": {"type": "l4"}} if name in ON_GPU else None)
        assert [mount["mountPath"] for mount in pod.get("pvcMount", [])] == ["/weights"] * (
            name in ON_GPU
        )
    names = [name for name, *_ in pipelines["active-set"].containers()]
    assert names.count("train") == names.count("evaluate") == 2
    (loop,) = (task for task in pipelines["sweep"].tasks if "parameterIterator" in task)
    assert loop["iteratorPolicy"] == {"parallelismLimit": 3}
