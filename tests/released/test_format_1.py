"""What commit 4496956 stored opens whole. `write_format_1` says what the archive holds."""

import json
import os
import shutil
import subprocess
import tarfile
from pathlib import Path

import mlflow
import numpy as np
import pytest
import requests
import torch
from PIL import Image

import cluster_curriculum
from cluster_curriculum import UserError
from cluster_curriculum.commands.export import export
from cluster_curriculum.data.images import content_key
from cluster_curriculum.data.sources import open_source
from cluster_curriculum.drivers import local
from cluster_curriculum.drivers.kubeflow import retrain
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.settings.schema import DataConfig
from cluster_curriculum.store import migration
from cluster_curriculum.tracking.store import connect, sqlite_uri
from tests.data.helpers import read
from tests.job.support import result, sample, table
from tests.review.test_command import reviewing
from tests.services.server import scratch
from tests.services.tracking import MLFLOW, Mlflow
from tests.tiny import SETTINGS, UNTRACKED


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    with tarfile.open(Path(__file__).with_name("format-1.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.chdir(tmp_path)
    noted = Path("ranked/steps/review.json")
    noted.write_text(json.dumps(json.loads(noted.read_text()) | {"cache": str(tmp_path / "cache")}))
    return tmp_path


def assert_same_pictures(folder, expected):
    ours, theirs = (
        np.array([Image.open(path) for path in sorted(Path(name).glob("*.png"))], int)
        for name in (folder, expected)
    )
    assert ours.shape == theirs.shape == (4, 8, 8, 3)
    assert np.abs(ours - theirs).max() <= 1


@pytest.mark.slow
def test_a_new_run_starts_from_its_model():
    changes = {"gan.start_from": "run", "gan.lr": 1e-12, "curriculum.stages": 1}
    changes |= {"gan.conditional": False}
    cluster_curriculum.run("photos", "new", settings=UNTRACKED | changes)
    z = torch.ones(1, 8)
    old, new = (cluster_curriculum.load_generator(name)(z) for name in ("run", "new"))
    assert torch.cosine_similarity(old.flatten(), new.flatten(), 0) > 0.99


@pytest.mark.parametrize("pulled_by_dvc", [False, True])
def test_a_finished_run_gives_its_samples_subset_and_images(pulled_by_dvc):
    if pulled_by_dvc:
        Path("run/steps/review.json").unlink()
    before = read(Path("run/steps"))
    sample("run", 4, Path("drawn"))
    assert_same_pictures("drawn", "samples")
    export(Path("run"), Path("best"), images="photos")
    assert read(Path("best")) == read(Path("exported"))
    export(Path("run"), Path("exported"), 18, "photos")
    assert set(read(Path("exported"))) == {
        row["path"] for row in table(Path("run/ranking.csv"))[:18]
    }
    assert cluster_curriculum.load_generator("run", 18)(torch.zeros(1, 8)).shape == (1, 3, 8, 8)
    packed = cluster_curriculum.load_images("run")
    assert (set(packed.paths), packed.images.shape) == (set(read(Path("photos"))), (39, 16, 16, 3))
    assert {name: read(Path("run/steps"))[name] for name in before} == before


@pytest.mark.parametrize("folder", ["run", "ranked"])
def test_the_review_page_shows_the_ranking_and_its_marks(stored, folder):
    with reviewing(stored / folder, warnings=1) as url:
        tiles = requests.get(f"{url}api/images").json()["tiles"]
        assert requests.get(f"{url}previews/0").ok
    assert [tile["name"] for tile in tiles] == [
        row["path"] for row in table(Path(folder, "ranking.csv"))
    ]
    marks = {tile["name"]: tile["mark"] for tile in tiles if tile["mark"]}
    assert marks == {"000.jpg": "drop", "001.jpg": "keep", "renamed.jpg": "drop"}


def test_a_ranking_exports_until_its_marks_change():
    export(Path("ranked"), Path("best"), 5, "photos")
    assert set(read(Path("best"))) == {row["path"] for row in table(Path("ranked/ranking.csv"))[:5]}
    Path("marks.csv").write_text("path,mark\n004.jpg,drop\n")
    with pytest.raises(UserError, match="has changed"):
        export(Path("ranked"), Path("best"), 5, "photos")


def test_a_cache_hands_over_the_renames_that_it_knew():
    for _ in range(2):
        settings = UNTRACKED | {"runtime.cache": "cache"}
        ranked = cluster_curriculum.rank("photos", "new", settings=settings, marks="marks.csv")
        assert set(ranked.paths[-2:]) == {"000.jpg", "renamed.jpg"}
        shutil.rmtree("cache", ignore_errors=True)


def test_reading_the_same_images_again_keeps_the_result():
    before = result(Path("run"))
    local.ingest("photos", Path("run"), load_config(overrides=UNTRACKED))
    assert result(Path("run")) == before
    sample("run", 4, Path("drawn"))
    assert_same_pictures("drawn", "samples")


@pytest.mark.slow
def test_running_again_loses_no_model_and_no_record(caplog):
    caplog.set_level("INFO")
    models = {path: path.read_bytes() for path in Path("run/steps").rglob("generator.safetensors")}
    (chosen,) = Path("run/steps/select").glob("*/")
    assert cluster_curriculum.run("photos", "run", settings=SETTINGS).stages[-1]["size"] == 37
    assert {path: path.read_bytes() for path in models} == models
    assert f"are kept in {chosen}" in caplog.text
    sample(str(chosen), 4, Path("drawn"))
    assert_same_pictures("drawn", "samples")
    client = connect(sqlite_uri(Path("run/mlflow/mlflow.db")))
    experiments = [found.experiment_id for found in client.search_experiments()]
    assert len(client.search_runs(experiments, "metrics.best_size > 0")) == 1


def test_a_champions_images_are_found_by_the_ids_that_they_had():
    (subset,) = Path("run/steps/select").glob("*/subset.npy")
    with open_source("photos", config := DataConfig(resolution=16)) as source:
        keys = migration.champion_files(np.load(subset), source, config)
    assert keys == set(map(content_key, read(Path("exported")).values()))


@pytest.mark.services
def test_a_published_data_set_and_its_champion(s3, stored, monkeypatch):
    s3.client.create_bucket(Bucket="format-1")
    for key, content in read(Path("bucket")).items():
        s3.client.put_object(Bucket="format-1", Key=key, Body=content)
    database = f"sqlite:///{stored}/registry/mlflow.db"
    subprocess.run([MLFLOW, "db", "upgrade", database], check=True, capture_output=True)
    words = ["server", "--workers=1", f"--backend-store-uri={database}"]
    words += [f"--artifacts-destination={stored}/registry/artifacts"]
    env = os.environ | {
        "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false",
        "MLFLOW_MODEL_CATALOG_URI": "",
    }
    with scratch() as folder, Mlflow(folder, words, env) as server:
        monkeypatch.setenv("MLFLOW_TRACKING_URI", server.uri)
        sample("models:/photos@champion", 4, Path("drawn"))
        assert_same_pictures("drawn", "champion-samples")
        model = mlflow.pyfunc.load_model("models:/photos@champion")
        assert model.predict(np.ones((3, 8), np.float32)).shape == (3, 8, 8, 3)

        config = load_config(overrides=SETTINGS | {"curriculum.shares": [0.5]})
        job = local.run("dvc+s3://format-1/store#photos", Path("challenger"), config)
        export(Path("challenger"), Path("ours"))
        found = retrain.challenge(job, "second", "photos", 0.02)
    union = read(Path("ours")) | read(Path("champion-exported"))
    assert (found["reference_images"], found["reference_images_lost"]) == (len(union), 0)
    assert found["version"] == 2
