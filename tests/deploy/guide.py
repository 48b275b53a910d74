"""Following docs/kubernetes.md, and reading back what it made."""

import base64
import json
import os
import re
import shutil
import subprocess
from dataclasses import dataclass

from tests.services.server import ROOT, program

STORES = {"seaweedfs": "SeaweedFS in the cluster", "s3": "Amazon S3"}
READER_INPUT = {
    "IMAGE": "registry.example.com/cluster-curriculum:test",
    "BUCKET": "own-bucket",
    "REGION": "eu-west-1",
    "KEY_ID": "own-key-id",
    "SECRET_KEY": "own/secret+key=",
}
KINDS = "configmaps,secrets,serviceaccounts,services,deployments,statefulsets,networkpolicies"


def commands(heading):
    """The last shell block under a heading of the guide."""
    guide = (ROOT / "docs/kubernetes.md").read_text()
    (section,) = (part for part in re.split(r"^#+ ", guide, flags=re.M) if part.startswith(heading))
    return re.findall(r"```sh\n(.*?)```", section, flags=re.S)[-1]


def apply(kubeconfig, overlay, folder, **reader_input):
    """Run the guide's steps 3 to 6 on a copy of k8s/."""
    shutil.copytree(ROOT / "k8s", folder / "k8s")
    script = "\n".join(map(commands, ["3. ", STORES[overlay], "5. ", "6. "]))
    env = reader_input | {
        "PATH": os.pathsep.join([str(program("kustomize").parent), os.defpath]),
        "KUBECONFIG": str(kubeconfig),
        "HOME": str(folder),
    }
    subprocess.run(["bash", "-euo", "pipefail", "-c", script], cwd=folder, env=env, check=True)


def follow(api, overlay, folder):
    """The cluster as those steps leave it."""
    api.kubectl("create", "namespace", "kubeflow")
    apply(api.kubeconfig, overlay, folder, **READER_INPUT)
    listing = json.loads(api.kubectl("get", KINDS, "--all-namespaces", "--output=json"))
    return Cluster(overlay, listing["items"])


@dataclass(frozen=True)
class Cluster:
    overlay: str
    objects: list

    def all(self, *kinds, namespace="curriculum"):
        return {
            item["metadata"]["name"]: item
            for item in self.objects
            if item["kind"] in kinds and item["metadata"]["namespace"] == namespace
        }

    @property
    def pods(self):
        """The pod template of each server, by name."""
        workloads = self.all("Deployment", "StatefulSet")
        return {name: item["spec"]["template"] for name, item in workloads.items()}

    def data(self, kind, name, namespace="curriculum"):
        data = self.all(kind, namespace=namespace)[name]["data"]
        if kind == "Secret":
            return {key: base64.b64decode(value).decode() for key, value in data.items()}
        return data

    def environment(self, container):
        """What the kubelet would give a container. A missing object or key is a KeyError."""
        kinds = {"configMap": "ConfigMap", "secret": "Secret"}
        env = {}
        for source in container.get("envFrom", []):
            ((field, ref),) = source.items()
            env |= self.data(kinds[field.removesuffix("Ref")], ref["name"])
        for variable in container.get("env", []):
            env[variable["name"]] = variable.get("value", "")
            for field, ref in variable.get("valueFrom", {}).items():
                data = self.data(kinds[field.removesuffix("KeyRef")], ref["name"])
                env[variable["name"]] = data[ref["key"]]
        return env
