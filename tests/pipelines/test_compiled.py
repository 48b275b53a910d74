"""What the compiled YAML asks of a cluster."""

import re

import pytest
import yaml
from typer.testing import CliRunner

from cluster_curriculum.errors import UserError
from pipelines.__main__ import app
from pipelines.definitions import PIPELINES
from tests.pipelines.harness import COMPILED, ROOT, compile_into

ON_GPU = {"embed", "rank", "trunk", "train", "evaluate", "controls", "register"}
NEVER_CACHED = {"resolve", "select", "register", "report"}


class Compiled:
    def __init__(self, path):
        self.text = path.read_text()
        self.spec, platforms = yaml.load_all(self.text, yaml.CSafeLoader)
        self.executors = self.spec["deploymentSpec"]["executors"]
        self.pods = platforms["platforms"]["kubernetes"]["deploymentSpec"]["executors"]
        components = self.spec["components"]
        dags = [part["dag"] for part in (self.spec["root"], *components.values()) if "dag" in part]
        self.tasks = [task for dag in dags for task in dag["tasks"].values()]

    def task(self, name):
        (found,) = (task for task in self.tasks if task["taskInfo"]["name"] == name)
        return found

    def layers(self, part):
        inner = (
            self.spec["components"][t["componentRef"]["name"]]
            for t in part["dag"]["tasks"].values()
        )
        return 1 + max((self.layers(one) for one in inner if "dag" in one), default=0)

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
    return {name: Compiled(path) for name, path in compile_into(folder, *options.split()).items()}


def test_the_committed_yaml_is_not_stale(tmp_path):
    stale = [
        path.name
        for path in compile_into(tmp_path).values()
        if path.read_bytes() != (COMPILED / path.name).read_bytes()
    ]
    assert not stale, "Run `python -m pipelines compile`, and commit the result."


def test_gpus_are_requested_only_where_they_are_used(committed):
    for name, _, container, _ in committed.containers():
        gpu = container["resources"].get("accelerator", {})
        expected = ("nvidia.com/gpu", "1") if name in ON_GPU else (None, None)
        assert (gpu.get("resourceType"), gpu.get("resourceCount")) == expected, name
    resolve = committed.task("resolve")["inputs"]["parameters"]
    assert resolve["device"]["runtimeValue"]["constant"] == "cuda"


def test_tasks_that_look_outside_are_never_cached_and_work_is_retried(committed):
    for name, task, _, _ in committed.containers():
        assert task["cachingOptions"].get("enableCache", False) == (name not in NEVER_CACHED), name
        assert ("retryPolicy" in task) == (name not in ("resolve", "report")), name
        if "retryPolicy" in task:
            assert int(task["retryPolicy"]["backoffMaxDuration"][:-1]) > 365 * 86400


def test_it_is_small_and_shallow_with_the_report_on_top(committed):
    assert len(committed.text) < 200_000
    assert committed.layers(committed.spec["root"]) < 5, "The UI adds one, for a loop's turns."
    assert "report" in committed.spec["root"]["dag"]["tasks"]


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
    shown = {line.partition(":")[0] for line in form["help"]["literals"]}
    assert shown >= form.keys() - {"help"}
    assert all(field["description"] and "defaultValue" in field for field in form.values())


@pytest.mark.slow
def test_the_cpu_variant_requests_no_gpu(tmp_path):
    for pipeline in compile_with(tmp_path, "--cpu").values():
        assert not re.search("accelerator|nvidia|cuda", pipeline.text)


@pytest.mark.slow
def test_image_gpus_sizes_and_limits_are_chosen_when_compiling(tmp_path):
    options = "--image r.example/c:7 --gpu-node type=l4 --parallel 3 --weights-claim w --gpus 4"
    options += " --cores 500m --memory rank=64Gi --disk rank=1Ti --pull-secret s --retries 9"
    pipelines = compile_with(tmp_path, options)
    for name, task, container, pod in pipelines["retrain"].containers():
        resources, light = container["resources"], name in ("resolve", "report")
        assert container["image"] == "r.example/c:7"
        assert pod.get("nodeSelector") == ({"labels": {"type": "l4"}} if name in ON_GPU else None)
        assert [mount["mountPath"] for mount in pod["pvcMount"]] == ["/weights"]
        assert [secret["secretName"] for secret in pod["imagePullSecret"]] == ["s"]
        assert light or resources["resourceCpuRequest"] == "500m"
        assert light or resources["resourceMemoryRequest"] == ("64Gi" if name == "rank" else "4Gi")
        assert ("genericEphemeralVolume" in pod) == (name == "rank")
        several = resources.get("accelerator", {}).get("resourceCount") == "4"
        assert several == ("emptyDirMounts" in pod) == (name in ("trunk", "train", "controls"))
        assert light or task["retryPolicy"]["maxRetryCount"] == 9
    for name, limit in ("sweep", 3), ("active-set", 1):
        assert pipelines[name].task("stages")["iteratorPolicy"] == {"parallelismLimit": limit}


@pytest.mark.parametrize("option", ["--memory 8", "--cores rnak=2", "--disk big"])
def test_a_wrong_amount_is_refused(tmp_path, option):
    words = ["compile", "--out", str(tmp_path), *option.split()]
    with pytest.raises(UserError, match="The tasks are"):
        CliRunner().invoke(app, words, catch_exceptions=False)
