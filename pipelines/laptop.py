"""A compiled pipeline on Kubeflow's local runner."""

import os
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
from pipelines.launch import Fields, filled, load


def run(path: Path, form: Fields, out: Path) -> None:
    """Each task as a process of this Python, on whatever device is here."""
    out = out.resolve()
    settings = f"device=auto {form.get('settings', '')}"
    form = {"cache": str(out / "cache"), **form, "settings": settings}
    spec = _with_loops_apart((pipeline := load(path, form)).pipeline_spec)
    warnings.filterwarnings("ignore", ".*(non-Python base image|in the current local runner)")
    os.environ[RUN_VARIABLE] = uuid.uuid4().hex
    local.init(local.SubprocessRunner(use_venv=False), str(out), enable_caching=True)
    with suppress(RuntimeError):
        components.load_component_from_text(MessageToJson(spec))(**form)
    found = ends.outcome(filled(pipeline, form))
    if found.error is not None:
        raise UserError(f"{found.error} The log of the task that failed is above.")
    print("", *found.lines, sep="\n")


def _with_loops_apart(spec: PipelineSpec) -> PipelineSpec:
    """The runner gives a loop its item in place of any output of a task beside it.

    So here each loop gets a group of its own, which on a cluster would cost a pod.
    """
    tasks = [pair for one in spec.components.values() for pair in one.dag.tasks.items()]
    for name, task in tasks:
        if task.HasField("parameter_iterator"):
            body = spec.components[task.component_ref.name].input_definitions.parameters
            group = spec.components[f"around-{name}"]
            task.ClearField("trigger_policy")
            (loop := group.dag.tasks[name]).CopyFrom(task)
            loop.ClearField("dependent_tasks")
            for key, value in loop.inputs.parameters.items():
                value.component_input_parameter = key
                group.input_definitions.parameters[key].CopyFrom(body[key])
            task.component_ref.name = f"around-{name}"
            task.ClearField("parameter_iterator")
            task.ClearField("iterator_policy")
    return spec
