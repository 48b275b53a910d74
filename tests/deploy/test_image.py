import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.deploy import dockerfile
from tests.services.server import ROOT, program, scratch
from tests.tiny import UNTRACKED, flags


def test_hadolint_passes():
    subprocess.run([Path(sys.executable).with_name("hadolint"), ROOT / "Dockerfile"], check=True)


def test_the_image_and_the_mlflow_pod_have_the_same_numeric_user():
    (uid,) = (int(rest) for keyword, rest in dockerfile.instructions() if keyword == "USER")
    manifests = yaml.safe_load_all((ROOT / "k8s/base/mlflow.yaml").read_text())
    (deployment,) = (item for item in manifests if item["kind"] == "Deployment")
    assert deployment["spec"]["template"]["spec"]["securityContext"]["runAsUser"] == uid > 0


@pytest.mark.services
def test_actionlint_passes():
    workflows = list((ROOT / ".github/workflows").iterdir())
    assert workflows
    subprocess.run([program("actionlint"), *workflows], check=True)


def locked_versions():
    lines = [
        line for path in ROOT.glob("requirements*.lock") for line in path.read_text().splitlines()
    ]
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    return {pin.name: pin.specifier for pin in pins if not pin.marker or pin.marker.evaluate()}


@pytest.mark.services
@pytest.mark.parametrize("variant", ["gpu", "cpu"])
def test_the_install_commands_give_a_working_image(variant):
    with scratch() as folder:
        env = dockerfile.build(folder, VARIANT=variant)

        def shell(command):
            return subprocess.check_output(["sh", "-c", command], cwd=folder, env=env, text=True)

        listing = json.loads(shell("uv pip list --format json"))
        installed = {canonicalize_name(item["name"]): item["version"] for item in listing}
        locked = locked_versions()
        cuda = {name for name in installed if name.startswith(("nvidia", "cuda", "triton"))}
        assert bool(cuda) == (variant == "gpu")
        if variant == "gpu":
            assert set(installed) - set(locked) == {"cluster-curriculum", "pip", "uv"}
        else:
            del locked["torch"], locked["torchvision"]
        assert all(installed[name] in locked[name] for name in installed.keys() & locked.keys())
        assert {name for name in installed if "faiss" in name} == {f"faiss-{variant}"}
        assert not {"pytest", "ruff", "cleanlab"} & set(installed)

        probe = """
import faiss, psycopg2, pyarrow, sklearn.svm, torch, torchvision
index = faiss.IndexFlatL2(3)
index.add(torch.eye(3).numpy())
print(index.search(torch.eye(3)[2:].numpy(), 1)[1].item(), hasattr(faiss, "StandardGpuResources"))
"""
        assert shell(f"python3 -c '{probe}'").split() == ["2", str(variant == "gpu")]
        assert "--function_to_execute" in shell("python3 -m kfp.dsl.executor_main --help")
        assert "Usage" in shell("curriculum --help")
        assert "--preset" in shell("curriculum weights --help")
        if variant == "cpu":
            demo = shlex.join(["curriculum", "demo", *flags(UNTRACKED)])
            assert "The best model" in shell(demo)
