"""Handing a compiled pipeline to Kubeflow, or to its local runner."""

import os
import uuid
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import kfp
from kfp import local
from kfp.dsl.base_component import BaseComponent
from kfp_server_api import ApiException
from urllib3.exceptions import HTTPError

from cluster_curriculum.credentials import without_credentials
from cluster_curriculum.drivers.kubeflow import pod, retrain
from cluster_curriculum.drivers.kubeflow.request import form_config
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.reading import said

EXPERIMENT = "cluster-curriculum"

Form = Mapping[str, Any]
"""The parameters that the user gave. The others keep the pipeline's defaults."""


def load(path: Path, form: Form) -> BaseComponent:
    """The pipeline, once the form has passed the checks that need no cluster."""
    try:
        pipeline = kfp.components.load_component_from_file(str(path))
    except Exception:  # Kubeflow has no error of its own for this.
        raise UserError(
            f"{path} is not a compiled pipeline. `python -m pipelines compile` writes them."
        ) from None
    inputs = pipeline.component_spec.inputs
    if unknown := form.keys() - inputs.keys():
        raise UserError(f"{pipeline.name} takes no --{min(unknown)}. The retraining pipeline does.")
    values = {name: form.get(name, spec.default) for name, spec in inputs.items()}
    fields = (values[name] for name in ("images", "preset", "settings", "marks", "cache"))
    config = form_config(*fields, *said(want=form.get("want"), avoid=form.get("avoid")))
    if "model" in values:
        retrain.check_form(config, values["model"], values["margin"])
    return pipeline


@contextmanager
def connected(host: str, namespace: str) -> Iterator[kfp.Client]:
    """Given no host, the client would try whichever cluster the kubeconfig points at."""
    if not host.startswith(("http://", "https://")):
        raise UserError("--host must be Kubeflow Pipelines' URL, such as http://localhost:8080.")
    warnings.filterwarnings("ignore", "This client only works with", FutureWarning)
    try:
        yield kfp.Client(host, namespace=namespace, existing_token=os.environ.get("KFP_TOKEN"))
    except ApiException as error:
        raise UserError(f"Kubeflow refused the request ({error.status}): {error.body}") from None
    except (HTTPError, TimeoutError):
        raise UserError(
            f"Kubeflow Pipelines does not answer at {without_credentials(host)}. "
            "Check --host, the port-forward and KFP_TOKEN."
        ) from None


def upload(client: kfp.Client, path: Path) -> None:
    """A new pipeline, or a new version of it named after the time: Kubeflow refuses a repeat."""
    name, version = load(path, {}).name, f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
    namespace = client.get_user_namespace() or None
    known = client.get_pipeline_id(name, namespace)
    if known:
        client.upload_pipeline_version(str(path), version, pipeline_id=known)
    else:
        client.upload_pipeline(str(path), name, namespace=namespace)


def submit(client: kfp.Client, path: Path, form: Form) -> None:
    """Caching is left to each task: `enable_caching` would also cache the look for new data."""
    name = load(path, form).name
    experiment = client.create_experiment(EXPERIMENT).experiment_id
    client.run_pipeline(experiment, name, str(path), dict(form))


def schedule(client: kfp.Client, path: Path, form: Form, cron: str) -> str:
    """One run at a time, so that two never contest the alias, and none for times missed."""
    if len(cron.split()) != 6:
        raise UserError('--cron takes six fields, seconds first: "0 0 2 * * *" is 02:00 daily.')
    name = load(path, form).name
    recurring = client.create_recurring_run(
        client.create_experiment(EXPERIMENT).experiment_id,
        f"{name}-{form['model']}" if "model" in form else name,
        cron_expression=cron,
        max_concurrency=1,
        no_catchup=True,
        params=dict(form),
        pipeline_package_path=str(path),
    )
    return recurring.recurring_run_id


def run_locally(path: Path, form: Form, out: Path) -> None:
    """Each task as a process of this Python, on whatever device is here."""
    out = out.resolve()
    settings = f"device=auto {form.get('settings', '')}"
    form = {"cache": str(out / "cache"), **form, "settings": settings}
    pipeline = load(path, form)
    warnings.filterwarnings("ignore", ".*(non-Python base image|in the current local runner)")
    os.environ[pod.RUN_VARIABLE] = uuid.uuid4().hex
    local.init(local.SubprocessRunner(use_venv=False), str(out), enable_caching=True)
    try:
        pipeline(**form)
    except RuntimeError as error:
        raise UserError(f"{error} That task's log is above.") from None
