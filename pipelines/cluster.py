"""What is fixed when compiling, and how it becomes each task's pod."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from kfp import kubernetes
from kfp.dsl import PipelineTask
from kfp.dsl.base_component import BaseComponent

from cluster_curriculum.drivers.kubeflow.bucket import RUN_VARIABLE
from components.base import IMAGE

SECRET = "curriculum-s3"
CONFIG_MAP = "curriculum"
GPU = "nvidia.com/gpu"
SCRATCH = "/scratch"
RETRY_WINDOW = "87600h"
"""Argo counts it from the first attempt, and kills a retry that outlasts it."""

TRAINING = ("trunk", "train", "controls")
ON_GPU = ("embed", "rank", *TRAINING, "evaluate", "register")
WORKING = ("decode", *ON_GPU, "select")
NEVER_CACHED = ("resolve", "select", "register", "report")
"""They look outside, or tell MLflow."""

Amounts = Mapping[str, str]
"""By task. That under "" is for the other working tasks."""


@dataclass(frozen=True)
class Cluster:
    image: str = IMAGE
    gpu: str | None = GPU
    """The resource that a GPU is requested as. None gives the CPU variant."""
    gpu_nodes: Mapping[str, str] = field(default_factory=dict)
    """Labels of the nodes that have the wanted type of GPU."""
    gpus: int = 1
    """How many share each training."""
    cores: Amounts = field(default_factory=dict)
    memory: Amounts = field(default_factory=dict)
    disk: Amounts = field(default_factory=dict)
    parallel: int = 4
    """How many shards, or stages of a sweep, run at a time."""
    stages: int = 30
    """The most that a run may have. Argo keeps a whole run in one object of 1 MiB."""
    retries: int = 5
    weights_claim: str | None = None
    """A volume claim that holds the pretrained weights."""
    pull_secrets: Sequence[str] = ()

    @property
    def device(self) -> str:
        """Never `auto`: a pod that was promised a GPU must fail without one."""
        return "cuda" if self.gpu else "cpu"

    def task(self, component: BaseComponent, **inputs: Any) -> PipelineTask:
        task, name = component(**inputs), component.name
        task.set_container_image(self.image).set_caching_options(name not in NEVER_CACHED)
        self._connect(task)
        if name in WORKING:  # The other two fail by design: on a wrong form, and a failed run.
            task.set_retry(self.retries, "10s", 1, RETRY_WINDOW)
            self._size(task, name)
        else:
            task.set_cpu_request("100m").set_memory_request("1Gi")
        if self.gpu and name in ON_GPU:
            self._give_gpus(task, self.gpu, self.gpus if name in TRAINING else 1)
        return task

    def _connect(self, task: PipelineTask) -> None:
        kubernetes.use_field_path_as_env(task, RUN_VARIABLE, "metadata.labels['pipeline/runid']")
        keys = _same("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY")
        kubernetes.use_secret_as_env(task, SECRET, keys, optional=True)
        places = _same("MLFLOW_TRACKING_URI", "AWS_DEFAULT_REGION", "AWS_ENDPOINT_URL")
        kubernetes.use_config_map_as_env(task, CONFIG_MAP, places, optional=True)
        if self.pull_secrets:
            kubernetes.set_image_pull_secrets(task, list(self.pull_secrets))
        if self.weights_claim:
            kubernetes.mount_pvc(task, self.weights_claim, "/weights")
            task.set_env_variable("HF_HUB_OFFLINE", "1")

    def _size(self, task: PipelineTask, name: str) -> None:
        cores, memory, disk = (a.get(name, a.get("")) for a in (self.cores, self.memory, self.disk))
        task.set_cpu_request(cores or "1").set_memory_request(memory or "4Gi")
        if disk:
            kubernetes.add_ephemeral_volume(task, "scratch", SCRATCH, ["ReadWriteOnce"], disk)
            task.set_env_variable("TMPDIR", SCRATCH)

    def _give_gpus(self, task: PipelineTask, resource: str, count: int) -> None:
        task.set_accelerator_type(resource).set_accelerator_limit(count)
        kubernetes.add_toleration(task, resource, "Exists", effect="NoSchedule")
        for label, value in self.gpu_nodes.items():
            kubernetes.add_node_selector(task, label, value)
        if count > 1:  # NCCL needs more than a pod's 64 MB.
            kubernetes.empty_dir_mount(task, "shared-memory", "/dev/shm", "Memory")


def _same(*names: str) -> dict[str, str]:
    return {name: name for name in names}
