"""A compiled pipeline on Kubeflow's local runner."""

import json
import os
import shlex
import uuid
import warnings
from contextlib import suppress
from pathlib import Path

from google.protobuf.json_format import MessageToJson
from kfp import components, local
from kfp.pipeline_spec.pipeline_spec_pb2 import PipelineSpec

from cluster_curriculum.drivers.kubeflow import ends
from cluster_curriculum.drivers.kubeflow.bucket import RUN_VARIABLE
from cluster_curriculum.errors import UserError
from cluster_curriculum.warm import DRIVER
from pipelines import executor
from pipelines.launch import Fields, filled, load

EXECUTOR = "kfp.dsl.executor_main"


def run(path: Path, form: Fields, out: Path) -> None:
    """Each task as a process of this Python, on whatever device is here."""
    out = out.resolve()
    settings = f"device=auto {form.get('settings', '')}"
    form = {"cache": str(out / "cache"), **form, "settings": settings}
    spec = _with_groups_apart((pipeline := load(path, form)).pipeline_spec)
    warnings.filterwarnings("ignore", ".*(non-Python base image|in the current local runner)")
    os.environ[RUN_VARIABLE] = uuid.uuid4().hex
    os.environ.setdefault(DRIVER, str(os.getpid()))
    script = json.dumps(shlex.quote(executor.__file__))[1:-1]
    text = MessageToJson(spec).replace(f"-m {EXECUTOR}", f"-P {script} {EXECUTOR}")
    local.init(local.SubprocessRunner(use_venv=False), str(out), enable_caching=True)
    with suppress(RuntimeError):
        components.load_component_from_text(text)(**form)
    found = ends.outcome(filled(pipeline, form))
    if found.error is not None:
        raise UserError(f"{found.error} The log of the task that failed is above.")
    print("", *found.lines, sep="\n")


def _with_groups_apart(spec: PipelineSpec) -> PipelineSpec:
    """The runner gives a loop or a condition no named output of a task beside it.

    So here each gets a group around it, which on a cluster would cost a pod.
    """
    tasks = [pair for one in spec.components.values() for pair in one.dag.tasks.items()]
    for name, task in tasks:
        if task.trigger_policy.condition:
            body = spec.components[task.component_ref.name].input_definitions.parameters
            group = spec.components[f"around-{name}"]
            (inner := group.dag.tasks[name]).CopyFrom(task)
            inner.ClearField("dependent_tasks")
            if inner.HasField("parameter_iterator"):  # Its condition is only for the UI.
                inner.ClearField("trigger_policy")
            for key, value in inner.inputs.parameters.items():
                value.component_input_parameter = key
                group.input_definitions.parameters[key].CopyFrom(body[key])
            task.component_ref.name = f"around-{name}"
            for field in ("parameter_iterator", "iterator_policy", "trigger_policy"):
                task.ClearField(field)
    return spec
