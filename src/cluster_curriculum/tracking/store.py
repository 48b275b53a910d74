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

from filelock import FileLock
from platformdirs import user_data_path

from cluster_curriculum.credentials import without_credentials
from cluster_curriculum.errors import UserError
from cluster_curriculum.store import files

if TYPE_CHECKING:
    from mlflow import MlflowClient

UI = "http://127.0.0.1:5000"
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


def own_folder() -> Path:
    """The store of all this user's runs that name no other, so that they can be compared."""
    return user_data_path("cluster-curriculum") / "mlflow"


def own_uri() -> str:
    """The tables are made under another name first: a kill midway would leave them unusable."""
    (folder := own_folder()).mkdir(0o700, parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / DATABASE).exists():
            with files.atomic(folder / DATABASE) as partial:
                connect(sqlite_uri(partial)).search_experiments()
    return sqlite_uri(folder / DATABASE)


def ui_command(uri: str | None) -> str:
    """The command that shows a database's runs at `UI`, with the `mlflow` installed beside us."""
    program = Path(sysconfig.get_path("scripts"), "mlflow")
    store = without_credentials(uri or own_uri())
    return shlex.join([str(program), "ui", "--backend-store-uri", store])


def connect(uri: str | None) -> "MlflowClient":
    uri = uri or own_uri()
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


def sqlite_uri(database: Path) -> str:
    return f"sqlite:///{quote(str(database.resolve()))}"
