"""What is fixed when compiling, and how it becomes each task's pod."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from kfp import kubernetes
from kfp.dsl import PipelineTask

from cluster_curriculum.drivers.kubeflow.pod import RUN_VARIABLE
from cluster_curriculum.steps import table
from components import steps
from components.base import IMAGE

SECRET = "curriculum-s3"
CONFIG_MAP = "curriculum"
GPU = "nvidia.com/gpu"
RETRIES = 2


@dataclass(frozen=True)
class Cluster:
    image: str = IMAGE
    gpu: str | None = GPU
    """The resource that a GPU is requested as. None gives the CPU variant."""
    gpu_nodes: Mapping[str, str] = field(default_factory=dict)
    """Labels of the nodes that have the wanted type of GPU."""
    parallel: int = 4
    """How many stages of a sweep run at a time."""
    stages: int = 10
    """How many stages the chain has tasks for."""
    weights_claim: str | None = None
    """A volume claim that holds the pretrained weights."""

    @property
    def device(self) -> str:
        """Never `auto`: a pod that was promised a GPU must fail without one."""
        return "cuda" if self.gpu else "cpu"

    def task(self, name: str, known: Mapping[str, Any], **others: Any) -> PipelineTask:
        """A task of the table, with its request and its inputs from among the `known` values."""
        needs = table.needs(name)
        # A stage's scores travel with its model.
        inputs = {task: known[task] for task in needs if task != "train" or "evaluate" not in needs}
        given = {key: value for key, value in others.items() if value is not None}
        task = getattr(steps, name)(request=known[f"for_{name}"], **inputs, **given)
        gpu = any(table.STEPS[step].gpu for step in table.steps_of(name))
        return self.on_gpu(task) if gpu else self.on_cpu(task)

    def light(self, task: PipelineTask, *, cached: bool, retries: int = RETRIES) -> PipelineTask:
        """A pod that computes next to nothing."""
        task.set_container_image(self.image).set_caching_options(cached)
        task.set_cpu_request("250m").set_memory_request("512Mi")
        if retries:
            task.set_retry(retries, backoff_duration="10s", backoff_factor=2)
        kubernetes.use_field_path_as_env(task, RUN_VARIABLE, "metadata.labels['pipeline/runid']")
        keys = _same("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY")
        kubernetes.use_secret_as_env(task, SECRET, keys, optional=True)
        places = _same("MLFLOW_TRACKING_URI", "AWS_DEFAULT_REGION", "AWS_ENDPOINT_URL")
        return kubernetes.use_config_map_as_env(task, CONFIG_MAP, places, optional=True)

    def on_cpu(self, task: PipelineTask, *, cached: bool = True) -> PipelineTask:
        return self.light(task, cached=cached).set_cpu_request("2").set_memory_request("4Gi")

    def on_gpu(self, task: PipelineTask, *, cached: bool = True) -> PipelineTask:
        self.on_cpu(task, cached=cached)
        if self.gpu:
            task.set_accelerator_type(self.gpu).set_accelerator_limit(1)
            kubernetes.add_toleration(task, self.gpu, "Exists", effect="NoSchedule")
            for label, value in self.gpu_nodes.items():
                kubernetes.add_node_selector(task, label, value)
        if self.weights_claim:
            kubernetes.mount_pvc(task, self.weights_claim, "/weights")
            task.set_env_variable("HF_HUB_OFFLINE", "1")
        return task


def _same(*names: str) -> dict[str, str]:
    return {name: name for name in names}
