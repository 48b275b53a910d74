"""Handing a compiled pipeline to Kubeflow."""

import json
import os
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import kfp
from kfp.dsl.base_component import BaseComponent
from kfp_server_api import ApiException
from urllib3.exceptions import HTTPError

from cluster_curriculum.credentials import without_credentials
from cluster_curriculum.drivers.kubeflow import retrain
from cluster_curriculum.drivers.kubeflow.request import Form
from cluster_curriculum.errors import UserError
from cluster_curriculum.store import files

EXPERIMENT = "cluster-curriculum"

Fields = Mapping[str, Any]
"""The parameters that the user gave. The others keep the pipeline's defaults."""


def load(path: Path, form: Fields) -> BaseComponent:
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
    config = (whole := filled(pipeline, form)).config()
    if whole.model is not None:
        retrain.check_form(config, whole.model, whole.margin)
    return pipeline


def filled(pipeline: BaseComponent, form: Fields) -> Form:
    defaults = {name: spec.default for name, spec in pipeline.component_spec.inputs.items()}
    return Form(**{name: value for name, value in {**defaults, **form}.items() if name != "help"})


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
    pipeline, version = load(path, {}), f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
    name, about = pipeline.name, pipeline.description
    namespace = client.get_user_namespace() or None
    known = client.get_pipeline_id(name, namespace)
    if known:
        client.upload_pipeline_version(str(path), version, pipeline_id=known, description=about)
    else:
        client.upload_pipeline(str(path), name, about, namespace=namespace)


def submit(client: kfp.Client, path: Path, form: Fields) -> str:
    """Caching is left to each task: `enable_caching` would also cache the look for new data."""
    name = load(path, form).name
    experiment = client.create_experiment(EXPERIMENT).experiment_id
    return client.run_pipeline(experiment, name, str(path), dict(form)).run_id


def schedule(client: kfp.Client, path: Path, form: Fields, cron: str) -> str:
    """One run at a time, so that two never contest the alias, and none for times missed.

    It replaces an earlier schedule of the same model, or of the same pipeline and images.
    """
    if len(cron.split()) != 6:
        raise UserError('--cron takes six fields, seconds first: "0 0 2 * * *" is 02:00 daily.')
    whole = filled(pipeline := load(path, form), form)
    name = f"{pipeline.name}-{whole.model or files.fingerprint(whole.images)[:8]}"
    experiment = client.create_experiment(EXPERIMENT).experiment_id
    earlier = client.list_recurring_runs(
        "", 100, "", experiment, filter=where("display_name", name)
    )
    recurring = client.create_recurring_run(
        experiment,
        name,
        cron_expression=cron,
        max_concurrency=1,
        no_catchup=True,
        params=dict(form),
        pipeline_package_path=str(path),
    )
    for replaced in earlier.recurring_runs or ():
        _retire(client, experiment, replaced.recurring_run_id)
    return recurring.recurring_run_id


def _retire(client: kfp.Client, experiment: str, schedule: str) -> None:
    """Deleting a schedule would kill the run that it has in progress."""
    client.disable_recurring_run(schedule)
    own = where("recurring_run_id", schedule)
    newest = client.list_runs("", 1, "created_at desc", experiment, filter=own).runs or ()
    if all(run.state in ("SUCCEEDED", "FAILED", "CANCELED") for run in newest):
        client.delete_recurring_run(schedule)


def where(key: str, value: str) -> str:
    return json.dumps({"predicates": [{"key": key, "operation": "EQUALS", "string_value": value}]})
