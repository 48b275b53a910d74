"""A recurring run: the first model, old data, and new data."""

from pipelines.launch import where
from tests.cluster.kube import until
from tests.cluster.kubeflow import ENDED, Run


def test_it_trains_once_then_rests_and_after_publish_holds_the_contest(kubeflow):
    client, model = kubeflow.client, ("--model", kubeflow.name)
    yearly = kubeflow.send("schedule", "retrain", {}, *model, "--cron", "0 0 0 1 1 *")
    often = kubeflow.send("schedule", "retrain", {}, *model, "--cron", "*/20 * * * * *")
    experiment, seen = client.get_recurring_run(often).experiment_id, set()
    own = where("recurring_run_id", often)

    def following():
        def ended():
            ours = client.list_runs("", 100, "created_at", experiment, filter=own).runs or ()
            return next((r.run_id for r in ours if r.run_id not in seen and r.state in ENDED), None)

        seen.add(run := until(ended, "the schedule"))
        return Run(kubeflow, run).wait()

    try:
        listed = client.list_recurring_runs(page_size=100, experiment_id=experiment).recurring_runs
        assert {yearly, often} & {one.recurring_run_id for one in listed} == {often}
        first, resting = following(), following()
        kubeflow.publish(70)
        # One more may have begun before the new version was there.
        contest = next(run for run in (following() for _ in range(3)) if "trunk" in run.ran)
    finally:
        client.disable_recurring_run(often)
    assert "is now the champion" in first.log("report")
    assert resting.ran == ["report", "resolve"]
    assert contest.result["data"]["images"] == 70
    kubeflow.require_logged(contest.result)
    tags = kubeflow.mlflow.get_model_version(kubeflow.name, "2").tags
    won = float(tags["challenger_score"]) < 0.98 * float(tags["champion_score"])
    assert tags["verdict"] == ("promoted" if won else "rejected")
    champion = kubeflow.mlflow.get_model_version_by_alias(kubeflow.name, "champion")
    assert champion.version == ("2" if won else "1")
