"""Wrote format-1.tar.xz. It runs only with commit 4496956 installed, and the test services:

python -m tests.released.write_format_1
"""

import os
import shutil
import tarfile
from pathlib import Path

from cluster_curriculum.params import load_config
from PIL import Image

import cluster_curriculum
from cluster_curriculum.data import demo
from cluster_curriculum.data.versions import publish
from cluster_curriculum.steps import results, retrain, whole
from tests.services.seaweed import Seaweed
from tests.services.server import scratch
from tests.services.tracking import Mlflow
from tests.tiny import SETTINGS, UNTRACKED

ARCHIVE = Path(__file__).resolve().with_name("format-1.tar.xz")
ROOT = Path("/tmp/format-1")
MARKS = "path,mark\n000.jpg,drop\n001.jpg,keep\n002.jpg,drop\n003.jpg,drop\n"


def write_folders():
    """`run` is finished, and `ranked` only ranked. One marked image is renamed, and one deleted."""
    Path("photos").mkdir()
    for index, picture in enumerate(demo.pixels()[:40]):
        Image.fromarray(picture).resize((96, 128)).save(f"photos/{index:03}.jpg", quality=50)
    Path("marks.csv").write_text(MARKS)
    shared = UNTRACKED | {"runtime.cache": "cache"}
    cluster_curriculum.rank("photos", "ranked", settings=shared, marks="marks.csv")
    cluster_curriculum.rank("photos", "run", settings=SETTINGS)
    Path("run/marks.csv").write_text(MARKS)
    Path("photos/002.jpg").rename("photos/renamed.jpg")
    Path("photos/003.jpg").unlink()
    cluster_curriculum.rank("photos", "ranked", settings=shared, marks="marks.csv")
    cluster_curriculum.run("photos", "run", settings=SETTINGS | {"controls.enabled": True})
    results.sample("run", 4, Path("samples"))
    results.export(Path("run"), Path("exported"))


def write_champion(s3, server):
    """`bucket` holds a published data set, and `registry` the model that was trained on it."""
    s3.client.create_bucket(Bucket="format-1")
    pinned = publish(Path("photos"), "dvc+s3://format-1/store#photos")
    config = load_config(overrides=SETTINGS | {"tracking.uri": server.uri})
    with scratch() as out:
        retrain.challenge(whole.run(pinned, out, config), "first", "photos", 0.02)
        results.sample(str(out), 4, Path("champion-samples"))
        results.export(out, Path("champion-exported"))
    for item in s3.client.list_objects_v2(Bucket="format-1")["Contents"]:
        Path("bucket", item["Key"]).parent.mkdir(parents=True, exist_ok=True)
        s3.client.download_file("format-1", item["Key"], f"bucket/{item['Key']}")


if __name__ == "__main__":
    ROOT.mkdir()
    os.chdir(ROOT)
    write_folders()
    Path("registry").mkdir()
    weed = ["server", "-master.telemetry=false", "-s3", "-s3.port.iceberg=0"]
    mlflow = ["server", "--workers=1", f"--backend-store-uri=sqlite:///{ROOT}/registry/mlflow.db"]
    mlflow += [f"--artifacts-destination={ROOT}/registry/artifacts"]
    env = os.environ | {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    with scratch() as a, scratch() as b, Seaweed(a, weed, env) as s3, Mlflow(b, mlflow, env) as m:
        os.environ["AWS_ENDPOINT_URL"] = s3.endpoint
        write_champion(s3, m)
    with tarfile.open(ARCHIVE, "w:xz") as archive:
        for path in sorted(Path().iterdir()):
            archive.add(path)
    shutil.rmtree(ROOT)
