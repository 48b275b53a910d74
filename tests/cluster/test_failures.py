"""Pods that are lost, and runs that fail."""

import pytest

from cluster_curriculum.store import s3
from tests.cluster.kube import until
from tests.pipelines.harness import decision

LONG = {"gan.kimg": 12}
KILL = "kill -9 $(grep -l '(python3)' /proc/[0-9]*/stat | cut -d/ -f3)"


def training(run, cache, attempt):
    """The name of the trunk's pod, once that has written a checkpoint."""

    def checkpoints():
        return {item.etag for item in s3.objects(cache) if "/checkpoints/" in item.uri}

    def running():
        pods = (pod for pod in run.pods("trunk") if pod["status"]["phase"] == "Running")
        retry = "workflows.argoproj.io/node-name"
        names = (p["metadata"] for p in pods)
        return next(
            (m["name"] for m in names if m["annotations"][retry].endswith(f"({attempt})")), 0
        )

    name, before = until(running, "the trunk's pod"), checkpoints()
    until(lambda: checkpoints() - before, "a checkpoint", 300)
    return name


@pytest.fixture(scope="module")
def unbroken(kubeflow):
    return kubeflow.submit("active-set", LONG).wait()


def test_a_deleted_pod_and_a_killed_one_resume_to_the_unbroken_result(kubeflow, unbroken):
    run = kubeflow.submit("active-set", LONG, "--cache", cache := f"{kubeflow.prefix}/broken")
    kubeflow.kube("delete", "pod", training(run, cache, 0), "--grace-period=1")
    kubeflow.kube(
        "exec", training(run, cache, 1), "-c", "main", "--", "sh", "-c", KILL, check=False
    )
    run.wait()
    resumed = [line for line in run.log("trunk").splitlines() if "resuming at" in line]
    assert len(set(resumed)) == 2
    assert run.file("generator.safetensors") == unbroken.file("generator.safetensors")
    assert decision(run.result) == decision(unbroken.result)


def test_a_wrong_address_fails_the_run_here_and_in_mlflow(kubeflow):
    run = kubeflow.submit("active-set", {}, "--images", f"{kubeflow.prefix}/absent").wait("FAILED")
    assert run.ran == ["report", "resolve"]
    assert "There is nothing at" in run.log("report")
    failed = kubeflow.runs()[0][-1]
    assert failed.info.status == "FAILED"
    assert "There is nothing at" in failed.data.tags["curriculum.error"]


def test_a_run_that_is_out_of_retries_fails_and_the_uis_retry_finishes_it(kubeflow, unbroken):
    kubeflow.compile("--retries", 0)
    run = kubeflow.submit("active-set", LONG, "--cache", cache := f"{kubeflow.prefix}/retried")
    kubeflow.kube(
        "exec", training(run, cache, 0), "-c", "main", "--", "sh", "-c", KILL, check=False
    )
    run.wait("FAILED")
    assert kubeflow.runs()[0][-1].info.status == "FAILED"
    kubeflow.client._run_api.run_service_retry_run(run.id)
    until(lambda: run.state != "FAILED", "the retry")
    assert decision(run.wait().result) == decision(unbroken.result)
    assert kubeflow.runs()[0][-1].info.status == "FINISHED"
    kubeflow.compile()


def test_what_has_expired_is_made_again(kubeflow, unbroken):
    before = decision(unbroken.result)
    for item in list(s3.objects(kubeflow.cache)):
        s3.delete(item.uri)
    again = kubeflow.submit("active-set", LONG).wait()
    assert again.ran == unbroken.ran
    assert decision(again.result) == before
