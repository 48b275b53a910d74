"""The sweep with shards and controls, against the command line in the same image."""

import json
import shlex

from tests import tiny
from tests.pipelines.harness import decision

SETTINGS = {"curriculum.stages": 2, "controls.enabled": True, "curriculum.algorithm": "scratch"}


def test_shards_and_stages_side_by_side_give_the_command_lines_result(kubeflow):
    run = kubeflow.submit("sweep", SETTINGS, "--shards", 2).wait()
    assert [run.ran.count(task) for task in ("decode", "embed", "train", "controls")] == [
        2,
        2,
        2,
        1,
    ]
    kubeflow.require_logged(run.result)

    flags = tiny.flags(kubeflow.settings(SETTINGS | {"tracking.enabled": False}))
    command = shlex.join(["curriculum", "run", kubeflow.images, "--out", "run", *flags])
    printed = kubeflow.kube.job(kubeflow.name, f"{command} > log 2>&1; cat run/result.json")
    assert decision(run.result) == decision(json.loads(printed))
