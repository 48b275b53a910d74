"""Finding the tracking store, and connecting to it."""

import logging
import os
import re
import shlex
import sysconfig
from pathlib import Path
from typing import TYPE_CHECKING

from cluster_curriculum import files

if TYPE_CHECKING:
    from mlflow import MlflowClient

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
    return f"sqlite:///{folder.resolve() / 'mlflow.db'}"


def ui_command(uri: str) -> str:
    """The command that shows a database's runs, with the `mlflow` that is installed beside us."""
    program = Path(sysconfig.get_path("scripts"), "mlflow")
    return shlex.join([str(program), "ui", "--backend-store-uri", without_credentials(uri)])


def without_credentials(text: str) -> str:
    """Text that may hold a URI, fit for a log."""
    return re.sub(r"(?<=://)\S+@|(?<=password=)[^&\s]+", "", text)


def connect(uri: str) -> "MlflowClient":
    for name, value in PATIENCE.items():
        os.environ.setdefault(name, value)
    from mlflow import MlflowClient

    for name in ("mlflow", "alembic", "urllib3"):
        logging.getLogger(name).setLevel(logging.ERROR)
    return MlflowClient(uri, uri)


def connect_embedded(folder: Path) -> "MlflowClient":
    """The tables are made under another name first: a kill midway would leave them unusable."""
    database = folder.resolve() / "mlflow.db"
    if not database.exists():
        with files.atomic(database) as partial:
            connect(f"sqlite:///{partial}").search_experiments()
    return connect(embedded_uri(folder))
