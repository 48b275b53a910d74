"""upload, submit and schedule, against a server that holds them to the KFP API's spec.

The spec is what Kubeflow publishes in its packages: the models generated from its OpenAPI
document, and the protobuf schemas of a pipeline and its Kubernetes settings.
"""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

import kfp_server_api
import pytest
from google.protobuf.json_format import ParseDict
from kfp.kubernetes.kubernetes_executor_config_pb2 import KubernetesExecutorConfig
from kfp.pipeline_spec import pipeline_spec_pb2 as schema
from typer.testing import CliRunner

from cluster_curriculum.errors import UserError
from pipelines.__main__ import app
from tests.pipelines.harness import ROOT, compile_into

MODELS = {
    "experiments": "V2beta1Experiment",
    "runs": "V2beta1Run",
    "recurringruns": "V2beta1RecurringRun",
}
TYPES = {"str": str, "bool": bool, "int": int, "object": object}


def conform(value, kind):
    """Fail unless this JSON value is a `kind` of the API."""
    if kind == "str" and type(value) is int:
        return  # The spec writes int64 as a string, and proto3's JSON takes either.
    if kind in TYPES:
        assert isinstance(value, TYPES[kind]), (value, kind)
    elif mapping := re.fullmatch(r"dict\(str, (\w+)\)", kind):
        for item in value.values():
            conform(item, mapping[1])
    elif hasattr(model := getattr(kfp_server_api, kind), "allowable_values"):
        assert value in model.allowable_values
    else:
        fields = {name: model.openapi_types[field] for field, name in model.attribute_map.items()}
        for name, item in value.items():
            conform(item, fields[name])


def check_pipeline(body):
    spec = ParseDict(body["pipeline_spec"]["pipeline_spec"], schema.PipelineSpec())
    platforms = body["pipeline_spec"]["platform_spec"]
    ParseDict(platforms, schema.PlatformSpec())
    for pod in platforms["platforms"]["kubernetes"]["deploymentSpec"]["executors"].values():
        ParseDict(pod, KubernetesExecutorConfig())
    kinds = {schema.ParameterType.STRING: str, schema.ParameterType.NUMBER_DOUBLE: float}
    declared = dict(spec.root.input_definitions.parameters)
    for name, value in body["runtime_config"]["parameters"].items():
        assert isinstance(value, kinds[declared[name].parameter_type])
    return spec


class Api(BaseHTTPRequestHandler):
    def do_GET(self):
        uploaded = any("upload" in route for route, *_ in self.server.posts)
        self.reply({"pipelines": [{"pipeline_id": "p"}]} if uploaded else {})

    def do_POST(self):
        url, body = urlsplit(self.path), self.rfile.read(int(self.headers["Content-Length"]))
        route = url.path.removeprefix("/apis/v2beta1/")
        self.server.posts.append((route, parse_qs(url.query), body))
        ids = {"experiment_id": "e", "run_id": "r", "recurring_run_id": "rr", "pipeline_id": "p"}
        self.reply(ids, self.server.status)

    def reply(self, body, status=200):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def api(monkeypatch, tmp_path):
    monkeypatch.setattr("kfp.Client._LOCAL_KFP_CONTEXT", str(tmp_path / "none.json"))
    with HTTPServer(("127.0.0.1", 0), Api) as server:
        server.posts, server.status = [], 200
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    return compile_into(tmp_path_factory.mktemp("compiled"), "--stages", "2")


def call(api, *words):
    words = [*map(str, words), "--host", f"http://127.0.0.1:{api.server_port}"]
    result = CliRunner().invoke(app, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output


def sent(api):
    """The last request's body, once all have been held to the spec."""
    bodies = {route: json.loads(body) for route, _, body in api.posts}
    for route, body in bodies.items():
        conform(body, MODELS[route])
    return bodies[api.posts[-1][0]]


def test_submit_sends_the_form_and_leaves_caching_to_each_task(api, compiled):
    settings = "--set", "gan.kimg=9", "--set", "tracking.experiment=my cats"
    call(api, "submit", compiled["sweep"], "--images", "dvc+s3://b/store#cats", *settings)
    run = sent(api)
    assert (api.posts[-1][0], run["experiment_id"]) == ("runs", "e")
    assert run["runtime_config"]["parameters"] == {
        "images": "dvc+s3://b/store#cats",
        "settings": "gan.kimg=9 'tracking.experiment=my cats'",
    }
    tasks = check_pipeline(run).components["comp-exit-handler-1"].dag.tasks
    assert not tasks["resolve"].caching_options.enable_cache
    assert tasks["rank"].caching_options.enable_cache


def test_schedule_runs_one_at_a_time_and_never_catches_up(api, compiled):
    call(api, "schedule", compiled["retrain"], "--model", "cats", "--margin", 0.05)
    recurring = sent(api)
    tasks = check_pipeline(recurring).components["comp-exit-handler-1"].dag.tasks
    assert not tasks["resolve"].caching_options.enable_cache
    assert recurring["trigger"] == {"cron_schedule": {"cron": "0 0 2 * * *"}}
    assert recurring["runtime_config"]["parameters"] == {"model": "cats", "margin": 0.05}
    wanted = {"max_concurrency": 1, "no_catchup": True, "mode": "ENABLE"}
    assert wanted.items() <= recurring.items()


def test_upload_makes_a_pipeline_and_then_versions_of_it(api, compiled):
    for _ in range(3):
        call(api, "upload", compiled["sweep"])
    (first, name, body), (second, version, _), (_, again, _) = api.posts
    assert (first, name["name"]) == ("pipelines/upload", ["curriculum-sweep"])
    assert (second, version["pipelineid"]) == ("pipelines/upload_version", ["p"])
    assert version["name"] != again["name"], "Kubeflow refuses a name that it already has."
    assert b'name="uploadfile"' in body and compiled["sweep"].read_bytes() in body


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["schedule", "--cron", "0 2 * * *"], "six fields"),
        (["submit", "--set", "gan.kimg=-1"], "gan.kimg"),
        (["submit", "--images", "dvc+https://token@127.0.0.1/r.git#cats"], "no password"),
        (["submit", "--set", "metric.reference=s3://key:secret@bucket/clean"], "no password"),
        (["submit", "--marks", "s3://key:secret@bucket/marks.csv"], "no password"),
        (["schedule", "--model", "my cats"], "is no name"),
        (["schedule", "--margin", "1"], "margin is a share"),
    ],
)
def test_a_wrong_request_is_never_sent(api, compiled, words, message):
    with pytest.raises(UserError, match=message):
        call(api, *words, compiled["retrain"])
    assert not api.posts


def test_only_retraining_takes_a_model(api, compiled):
    with pytest.raises(UserError, match="takes no --model"):
        call(api, "submit", compiled["sweep"], "--model", "cats")


@pytest.mark.parametrize("name", ["params.yaml", "README.md", "k8s/base/mlflow.yaml", "absent"])
def test_a_file_that_is_no_pipeline_is_named(api, name):
    with pytest.raises(UserError, match=f"{name} is not a compiled pipeline"):
        call(api, "submit", ROOT / name)


def test_a_refusal_is_one_message(api, compiled):
    api.status = 403
    with pytest.raises(UserError, match=r"refused the request \(403\)"):
        call(api, "submit", compiled["sweep"])


def test_the_spec_check_rejects_what_the_api_does_not_have():
    for body in ({"noCatchUp": True}, {"mode": "ON"}, {"trigger": {"cron_schedule": {"cron": []}}}):
        with pytest.raises((KeyError, AssertionError)):
            conform(body, "V2beta1RecurringRun")
