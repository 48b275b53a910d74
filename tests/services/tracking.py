"""An MLflow server, and the PostgreSQL behind it."""

import os
import pwd
import signal
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

from tests.services.server import Server, free_port, program

MLFLOW = Path(sys.executable).with_name("mlflow")
AT_START = dict(os.environ)
"""The tests move XDG_DATA_HOME, where micromamba keeps its cache."""


class Postgres(Server):
    """One user, who needs `password`, and one database of the same name."""

    def __init__(self, folder, user, password):
        port = free_port()
        self.address = f"127.0.0.1:{port}"
        binaries, account = _unprivileged(folder)
        (folder / "password").write_text(password)
        (folder / "password").chmod(0o644)
        initdb = [binaries / "initdb", "-D", "data", "-U", user, "--no-sync", "--locale=C"]
        initdb += ["--encoding=UTF8", "--auth=scram-sha-256", "--pwfile=password"]
        subprocess.run(initdb, cwd=folder, check=True, **account)
        single = [binaries / "postgres", "--single", "-D", "data", "postgres"]
        create = f'CREATE DATABASE "{user}"'.encode()
        subprocess.run(single, input=create, cwd=folder, check=True, **account)
        postgres = [binaries / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", ""]
        postgres += ["--fsync=off", "--jit=off"]
        is_ready = [program("pg_isready"), "-q", "-h", "127.0.0.1", "-p", str(port)]
        super().__init__(postgres, folder, lambda: subprocess.run(is_ready, check=True), **account)

    def __exit__(self, *error):
        """A killed PostgreSQL would leave its shared memory behind."""
        self._process.send_signal(signal.SIGINT)
        self._process.wait()


def _unprivileged(folder):
    """The folder of PostgreSQL's programs, and the `Popen` options that it accepts to run under.

    It refuses root, another user may be unable to enter the checkout, and its programs work only
    where they were installed. So root installs it again in `folder`, from micromamba's cache.
    """
    installed = program("postgres")
    if os.geteuid() != 0:
        return installed.parent, {}
    create = ["micromamba", "create", "--yes", "--quiet", "--offline", "--prefix", folder / "env"]
    create += ["--override-channels", "--channel", "conda-forge", "postgresql"]
    subprocess.run(create, env=AT_START, umask=0o022, check=True)
    nobody = pwd.getpwnam("nobody")
    os.chown(folder, nobody.pw_uid, nobody.pw_gid)
    return folder / "env/bin", {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Mlflow(Server):
    """`mlflow ARGUMENTS` on a free loopback port."""

    def __init__(self, folder, arguments, env):
        port = free_port()
        self.uri = f"http://127.0.0.1:{port}"
        command = [MLFLOW, *arguments, "--host=127.0.0.1", f"--port={port}"]
        super().__init__(command, folder, self._check_health, env=env)

    def _check_health(self):
        urlopen(f"{self.uri}/health", timeout=5).close()
