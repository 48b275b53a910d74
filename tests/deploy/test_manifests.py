"""The overlays, as the guide applies them to a real API server with warnings as errors."""

import json
from urllib.parse import urlsplit

import pytest

from tests.deploy.guide import READER_INPUT, STORES
from tests.services.server import ROOT

pytestmark = pytest.mark.services


@pytest.fixture(params=STORES)
def cluster(clusters, request):
    return clusters[request.param]


@pytest.fixture(scope="module")
def namespace(kubernetes):
    kubernetes.kubectl("apply", "-f", ROOT / "k8s/base/namespace.yaml")
    for name in ("mlflow", "postgres", "seaweedfs"):
        kubernetes.kubectl("-n", "curriculum", "create", "serviceaccount", name)


def admit(kubernetes, manifest):
    flags = ["--namespace=curriculum", "--dry-run=server", "--warnings-as-errors", "--output=name"]
    return kubernetes.kubectl("create", *flags, "-f", "-", input=json.dumps(manifest)).strip()


def containers(pod):
    return pod["spec"].get("initContainers", []) + pod["spec"]["containers"]


def test_the_guide_covers_every_overlay():
    assert {path.name for path in (ROOT / "k8s/overlays").iterdir()} == set(STORES)


def test_each_overlay_deploys_its_servers(clusters):
    assert set(clusters["s3"].pods) == {"mlflow", "postgres"}
    assert set(clusters["seaweedfs"].pods) == {"mlflow", "postgres", "seaweedfs"}


@pytest.mark.usefixtures("namespace")
def test_the_pods_themselves_are_admitted(cluster, kubernetes):
    for name, workload in cluster.all("Deployment", "StatefulSet").items():
        spec = workload["spec"]["template"]["spec"]
        claims = [
            {"name": claim["metadata"]["name"], "persistentVolumeClaim": {"claimName": name}}
            for claim in workload["spec"].get("volumeClaimTemplates", [])
        ]
        spec = spec | {"volumes": spec["volumes"] + claims}
        pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec}
        assert admit(kubernetes, pod) == f"pod/{name}"


@pytest.mark.usefixtures("namespace")
@pytest.mark.parametrize("kind", ["Deployment", "Pod"])
def test_a_server_that_may_run_as_root_is_refused(clusters, kubernetes, kind):
    good = clusters["s3"].all("Deployment")["mlflow"]["spec"]
    context = {"seccompProfile": {"type": "RuntimeDefault"}}
    pod = good["template"] | {"spec": good["template"]["spec"] | {"securityContext": context}}
    body = {
        "Deployment": {"apiVersion": "apps/v1", "spec": good | {"template": pod}},
        "Pod": {"apiVersion": "v1", "spec": pod["spec"]},
    }[kind]
    with pytest.raises(RuntimeError, match=r"PodSecurity.*restricted.*runAsNonRoot"):
        admit(kubernetes, body | {"kind": kind, "metadata": {"name": "bad"}})


def test_everything_that_a_pod_names_is_provided(cluster):
    for pod in cluster.pods.values():
        assert pod["spec"]["serviceAccountName"] in cluster.all("ServiceAccount")
        for container in containers(pod):
            assert cluster.environment(container) or container["name"] == "front"
    assert {container["image"] for container in containers(cluster.pods["mlflow"])} == {
        READER_INPUT["IMAGE"]
    }


def test_servers_have_probes_and_resources(cluster):
    for pod in cluster.pods.values():
        (server,) = pod["spec"]["containers"]
        assert {"startupProbe", "readinessProbe", "livenessProbe"} <= set(server)
        for container in containers(pod):
            assert set(container["resources"]["requests"]) == {"cpu", "memory"}
            assert "memory" in container["resources"]["limits"]


def test_pipeline_pods_get_the_same_store_as_mlflow(cluster):
    given = cluster.data("ConfigMap", "curriculum", "kubeflow")
    given = given | cluster.data("Secret", "curriculum-s3", "kubeflow")
    expected = {"AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_DEFAULT_REGION"}
    expected |= {"AWS_ENDPOINT_URL"} if cluster.overlay == "seaweedfs" else set()
    assert set(given) == expected | {"MLFLOW_TRACKING_URI"}
    mlflow = cluster.environment(cluster.pods["mlflow"]["spec"]["containers"][0])
    assert {key: given[key] for key in expected} == {key: mlflow[key] for key in expected}


def test_real_s3_uses_the_readers_bucket_region_and_keys(clusters):
    cluster = clusters["s3"]
    env = cluster.environment(cluster.pods["mlflow"]["spec"]["containers"][0])
    assert env["MLFLOW_ARTIFACTS_DESTINATION"] == "s3://own-bucket/mlflow"
    assert env["AWS_DEFAULT_REGION"] == READER_INPUT["REGION"]
    assert env["AWS_SECRET_ACCESS_KEY"] == READER_INPUT["SECRET_KEY"]


def test_the_addresses_given_to_pipeline_pods_lead_to_a_server(cluster):
    settings = cluster.data("ConfigMap", "curriculum", "kubeflow").values()
    for url in (urlsplit(value) for value in settings if "://" in value):
        name = url.hostname.removesuffix(".curriculum.svc")
        service, pod = cluster.all("Service")[name]["spec"], cluster.pods[name]
        assert service["selector"].items() <= pod["metadata"]["labels"].items()
        ((exposed,), (opened,)) = service["ports"], pod["spec"]["containers"][0]["ports"]
        assert (exposed["port"], exposed["targetPort"]) == (url.port, opened["name"])


def allowed(cluster, direction, peers):
    """(server, peer, port) for every rule. The peer is a pod's name, a namespace's, or "any"."""
    found = set()
    for policy in cluster.all("NetworkPolicy").values():
        for rule in policy["spec"].get(direction, []):
            (server,) = policy["spec"]["podSelector"]["matchLabels"].values()
            assert server in cluster.pods
            selectors = [selector for peer in rule.get(peers, []) for selector in peer.values()]
            names = [name for selector in selectors for name in selector["matchLabels"].values()]
            found |= {(server, name, p["port"]) for name in names or ["any"] for p in rule["ports"]}
    return found


def test_only_the_needed_traffic_is_allowed(cluster):
    everyone = cluster.all("NetworkPolicy")["deny-all"]["spec"]
    assert everyone == {"podSelector": {}, "policyTypes": ["Ingress", "Egress"]}
    inward = {("mlflow", "kubeflow", 5000), ("postgres", "mlflow", 5432)}
    outward = {("mlflow", "postgres", 5432), ("mlflow", "any", 53)}
    if cluster.overlay == "seaweedfs":
        inward |= {("seaweedfs", "kubeflow", 8333), ("seaweedfs", "mlflow", 8333)}
        outward |= {("mlflow", "seaweedfs", 8333)}
    else:
        outward |= {("mlflow", "any", 443)}
    assert allowed(cluster, "ingress", "from") == inward
    assert allowed(cluster, "egress", "to") == outward
    assert {service["spec"]["type"] for service in cluster.all("Service").values()} == {"ClusterIP"}


def test_no_password_is_committed(clusters):
    for name in ("postgres", "curriculum-s3"):
        one, other = (cluster.data("Secret", name) for cluster in clusters.values())
        assert not set(one.values()) & set(other.values())
    for cluster in clusters.values():
        assert set(cluster.all("Secret")) == {"postgres", "curriculum-s3"}
