"""A Kubernetes API server. It has no node, so it admits pods and never runs them."""

import json
import secrets
import subprocess
from urllib.request import urlopen

from tests.services.server import Server, free_port, program


class Etcd(Server):
    def __init__(self, folder):
        self.url, peer = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
        command = [
            program("etcd"),
            f"--data-dir={folder}/etcd",
            f"--listen-client-urls={self.url}",
            f"--advertise-client-urls={self.url}",
            f"--listen-peer-urls={peer}",
            f"--initial-advertise-peer-urls={peer}",
            f"--initial-cluster=default={peer}",
        ]
        super().__init__(command, folder, lambda: urlopen(f"{self.url}/health", timeout=5).close())


class ApiServer(Server):
    def __init__(self, folder, etcd):
        port, token, key = free_port(), secrets.token_hex(16), folder / "accounts.key"
        subprocess.run([program("openssl"), "genrsa", "-out", key, "2048"], check=True)
        (folder / "tokens.csv").write_text(f"{token},admin,admin,system:masters\n")
        self.kubeconfig = folder / "kubeconfig"
        self.kubeconfig.write_text(_kubeconfig(port, folder / "apiserver.crt", token))
        command = [
            program("kube-apiserver"),
            f"--etcd-servers={etcd.url}",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            f"--secure-port={port}",
            "--endpoint-reconciler-type=none",
            f"--cert-dir={folder}",
            f"--token-auth-file={folder}/tokens.csv",
            "--authorization-mode=RBAC",
            f"--service-account-key-file={key}",
            f"--service-account-signing-key-file={key}",
            f"--service-account-issuer=https://127.0.0.1:{port}",
            "--service-cluster-ip-range=10.96.0.0/16",
        ]
        super().__init__(command, folder, lambda: self.kubectl("get", "--raw=/readyz"))

    def kubectl(self, *arguments, input=None):
        """kubectl's output. If it fails, a RuntimeError holds its message."""
        command = [program("kubectl"), f"--kubeconfig={self.kubeconfig}"]
        command += [f"--cache-dir={self.folder}/cache", *arguments]
        result = subprocess.run(command, input=input, capture_output=True, text=True)
        if result.returncode:
            raise RuntimeError(result.stderr)
        return result.stdout


def _kubeconfig(port, certificate, token):
    cluster = {"server": f"https://127.0.0.1:{port}", "certificate-authority": str(certificate)}
    return json.dumps(
        {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "test", "cluster": cluster}],
            "users": [{"name": "test", "user": {"token": token}}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
            "current-context": "test",
        }
    )
