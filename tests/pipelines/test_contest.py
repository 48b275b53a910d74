"""Champion against challenger, where the two differ in data or resolution."""

import shutil
import uuid

import pytest

from cluster_curriculum.commands.export import export
from cluster_curriculum.commands.score import score
from cluster_curriculum.drivers import local
from cluster_curriculum.drivers.kubeflow import retrain
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.reading import load_config
from tests import tiny
from tests.job.support import sample

pytestmark = pytest.mark.services


@pytest.fixture
def model():
    return f"model-{uuid.uuid4().hex[:8]}"


def train(site, folder, images, **changes):
    tracking = {"tracking.uri": site.uri, "tracking.experiment": site.name}
    settings = tiny.SETTINGS | tracking | {"curriculum.shares": [0.5], "data.resolution": 8}
    return local.run(str(images), folder, load_config(overrides=settings | changes))


def champion(site, model):
    return site.mlflow.get_model_version_by_alias(model, "champion").version


@pytest.fixture(scope="module")
def jobs(site):
    """A model of images 0-39, and two of a later version that holds 20-79."""
    folder = site.folder
    old = site.publish("photos", tiny.write_images(folder / "old", 40))
    new = site.publish("photos", tiny.write_images(folder / "new", 60, start=20))
    sharper = {"gan.resolution": 32, "gan.kimg": 0.2}
    return {
        "old": train(site, folder / "run-old", old),
        "new": train(site, folder / "run-new", new),
        "sharper": train(site, folder / "run-sharper", new, **sharper),
    }


def challenge(job, model, margin=0.02):
    return retrain.challenge(job, job.folder.identity, model, margin)


def test_both_are_scored_on_the_union_of_their_subsets(site, jobs, model, tmp_path):
    challenge(jobs["old"], model)
    found = challenge(jobs["new"], model)

    # The oracle goes through files: export both subsets, sample, and `curriculum score`.
    for name in ("old", "new"):
        export(jobs[name].folder.root, tmp_path / name)
        sample(str(jobs[name].folder.root), 64, tmp_path / f"{name}-samples")
    chosen = {name: set((tmp_path / name).glob("*.png")) for name in ("old", "new")}
    (tmp_path / "union").mkdir()
    for path in chosen["old"] | chosen["new"]:
        shutil.copy(path, tmp_path / "union")
    names = {name: {path.name for path in paths} for name, paths in chosen.items()}
    assert names["old"] & names["new"] and min(names["old"]) < "020.png"
    assert found["reference_images"] == len(names["old"] | names["new"])
    config = jobs["new"].config
    for role, name in (("champion", "old"), ("challenger", "new")):
        expected = score(str(tmp_path / "union"), str(tmp_path / f"{name}-samples"), config)
        assert found[f"{role}_score"] == pytest.approx(expected[config.metric.name], rel=1e-4)


def test_the_alias_moves_only_by_the_margin_and_a_retry_adds_no_version(site, jobs, model):
    challenge(jobs["old"], model)
    found = challenge(jobs["new"], model, margin=0.99)
    assert champion(site, model) == "1"
    worse, better = jobs["old"], jobs["new"]
    if found["challenger_score"] > found["champion_score"]:
        worse, better = better, worse
    model += "-again"
    challenge(worse, model)
    assert not challenge(better, model, margin=0.99)["promoted"]
    assert champion(site, model) == "1"
    for _ in range(2):
        assert challenge(better, model, margin=0)["promoted"]
    assert champion(site, model) == "2"
    assert len(site.mlflow.search_model_versions(f"name = '{model}'")) == 2


@pytest.mark.parametrize("order", [("old", "sharper"), ("sharper", "old")])
def test_a_champion_of_another_resolution_keeps_its_whole_subset(jobs, model, order):
    first, second = (jobs[name] for name in order)
    challenge(first, model)
    found = challenge(second, model)
    subsets = (
        {line.partition(",")[0] for line in ranking[1 : 1 + (len(ranking) - 1) // 2]}
        for job in (first, second)
        for ranking in [(job.folder.root / "ranking.csv").read_text().splitlines()]
    )
    assert found["reference_images"] == len(set.union(*subsets))
    assert found["reference_images_lost"] == 0
    assert found["champion_score"] > 0


def test_a_champion_whose_data_is_gone_stays_champion(site, jobs, model, tmp_path):
    photos = tiny.write_images(tmp_path / "photos", 40, start=200)
    challenge(train(site, tmp_path / "run", photos), model)
    shutil.rmtree(photos)
    with pytest.raises(UserError, match="champion's images cannot be read"):
        challenge(jobs["new"], model, margin=0)
    assert champion(site, model) == "1"
