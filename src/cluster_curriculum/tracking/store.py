"""Finding the tracking store, and connecting to it."""

import logging
import os
import shlex
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from cluster_curriculum.credentials import without_credentials
from cluster_curriculum.errors import UserError
from cluster_curriculum.store import files

if TYPE_CHECKING:
    from mlflow import MlflowClient

DATABASE = "mlflow.db"
PATIENCE = {
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "2",
    "MLFLOW_HTTP_REQUEST_BACKOFF_FACTOR": "0",
    "MLFLOW_HTTP_REQUEST_TIMEOUT": "30",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
}
"""By default MLflow retries for minutes, while the GPU would stand idle."""


def configured_uri(uri: str | None) -> str | None:
    return uri or os.environ.get("MLFLOW_TRACKING_URI") or None


def embedded_uri(folder: Path) -> str:
    return _sqlite_uri(folder / DATABASE)


def ui_command(uri: str) -> str:
    """The command that shows a database's runs, with the `mlflow` that is installed beside us."""
    program = Path(sysconfig.get_path("scripts"), "mlflow")
    return shlex.join([str(program), "ui", "--backend-store-uri", without_credentials(uri)])


def connect(uri: str) -> "MlflowClient":
    for name, value in PATIENCE.items():
        os.environ.setdefault(name, value)
    from mlflow import MlflowClient

    for name in ("mlflow", "alembic", "urllib3"):
        logging.getLogger(name).setLevel(logging.ERROR)
    return MlflowClient(uri, uri)


@contextmanager
def explained(uri: str | None, failure: str = "did not do what was asked") -> Iterator[None]:
    """Turn what MLflow raises into a message, for work that cannot go on without it."""
    from mlflow.exceptions import MlflowException

    try:
        yield
    except MlflowException as error:
        raise UserError(without_credentials(f"MLflow at {uri} {failure}: {error}")) from None


def connect_embedded(folder: Path) -> "MlflowClient":
    """The tables are made under another name first: a kill midway would leave them unusable."""
    if not (folder / DATABASE).exists():
        with files.atomic(folder / DATABASE) as partial:
            connect(_sqlite_uri(partial)).search_experiments()
    return connect(embedded_uri(folder))


def _sqlite_uri(database: Path) -> str:
    return f"sqlite:///{quote(str(database.resolve()))}"
