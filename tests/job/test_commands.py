"""The command line and the Python interface, as users call them."""

import json
import shutil
import subprocess
import sys
from importlib.metadata import version

import numpy as np
import pytest
import torch
from PIL import Image
from typer.testing import CliRunner

import cluster_curriculum
from cluster_curriculum import UserError
from cluster_curriculum.cli import app
from tests.job.support import curriculum, outcome, result, table
from tests.tiny import UNTRACKED, flags

TINY = flags(UNTRACKED)


def invoke(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False).stdout


def test_run_gives_the_documented_files_and_the_same_as_python(tmp_path, images, baseline):
    done = curriculum("run", images, "--out", tmp_path, *TINY)
    assert done.returncode == 0, done.stderr
    assert "Training will take about" in done.stderr
    assert (tmp_path / "report.html").as_uri() in done.stdout
    found, ranking = result(tmp_path), table(tmp_path / "ranking.csv")
    assert (found["format_version"], found["metric"]) == (2, "frechet_resnet34")
    assert found["reference"] == "own"
    assert found["best_size"] in [stage["size"] for stage in found["stages"]]
    assert [stage["kimg"] for stage in found["stages"]] == pytest.approx([0.25] * 3)
    assert 0 < found["critical_size"] < found["stages"][-1]["size"] == 60
    assert [int(row["rank"]) for row in ranking] == list(range(1, 61))
    assert (np.diff([float(row["score"]) for row in ranking]) <= 0).all()
    assert {row["status"] for row in table(tmp_path / "manifest.csv")} == {"ok"}
    assert outcome(tmp_path) == outcome(baseline)


def test_help_and_a_finished_run_load_nothing_slow(images, out):
    for words in (["--help"], ["run", images, "--out", out, *TINY]):
        command = [sys.executable, "-X", "importtime", "-m", "cluster_curriculum", *map(str, words)]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
        assert "typer" in loaded
        assert not loaded & {"torch", "mlflow", "faiss", "sklearn", "matplotlib", "boto3", "scipy"}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--set", "gan.kimgs=5"], "no setting gan.kimgs. Did you mean gan.kimg?"),
        (["--params", "nowhere.yaml"], "nowhere.yaml: No such file"),
        (["--marks", "nowhere.csv"], "nowhere.csv"),
    ],
)
def test_a_users_error_is_one_message_and_nothing_is_written(tmp_path, images, words, message):
    done = curriculum("run", images, "--out", tmp_path / "out", *words)
    assert done.returncode == 1
    assert message in done.stderr
    assert len(done.stderr.splitlines()) == 1
    assert not (tmp_path / "out").exists()


def test_missing_fid_weights_stop_run_at_once_but_not_rank(tmp_path, images):
    fid = {"metric.backbone": "fid", "metric.resolution": None, "metric.weights": "nowhere.pth"}
    with pytest.raises(UserError, match=r"FID weights.*metric\.weights.*not FID"):
        cluster_curriculum.run(images, tmp_path, settings=UNTRACKED | fid)
    assert not (tmp_path / "manifest.csv").exists()
    ranked = cluster_curriculum.rank(images, tmp_path, settings=UNTRACKED | fid)
    assert ranked.paths == [row["path"] for row in table(tmp_path / "ranking.csv")]
    assert "No model has been trained" in (tmp_path / "report.html").read_text()


@pytest.mark.slow
def test_the_demo_leaves_a_folder_called_demo_alone(tmp_path, images, monkeypatch):
    shutil.copytree(images, tmp_path / "demo")
    monkeypatch.chdir(tmp_path)
    invoke("demo", "--out", "out", *TINY)
    assert result(tmp_path / "out")["data"]["images"] == 2000


def test_asking_for_a_gpu_that_is_not_there_names_the_setting(tmp_path, images):
    with pytest.raises(UserError, match="Set device=cpu"):
        cluster_curriculum.run(images, tmp_path, settings=UNTRACKED | {"device": "cuda:99"})


@pytest.mark.slow
def test_a_dry_run_of_standard_on_a_cpu_says_which_preset_fits(tmp_path, images, caplog):
    small = ["device=cpu", "metric.backbone=resnet34", "features.backbone=resnet34"]
    printed = invoke(
        "run", images, "--out", tmp_path / "out", "--dry-run", *(f"--set={s}" for s in small)
    )
    assert "gan.kimg = 6000" in printed
    assert "--preset demo fits a CPU" in caplog.text
    assert not (tmp_path / "out").exists()


def test_ingest_stops_after_the_manifest_and_its_images_load(tmp_path, images):
    invoke("ingest", images, "--out", tmp_path)
    packed = cluster_curriculum.load_images(tmp_path)
    assert (packed.images.shape, packed.images.dtype) == ((60, 64, 64, 3), np.uint8)
    assert sorted(packed.paths) == sorted(path.name for path in images.iterdir())
    assert not (tmp_path / "ranking.csv").exists()


def test_samples_are_the_chosen_generators(tmp_path, out):
    sizes = [stage["size"] for stage in result(out)["stages"]]
    other = next(size for size in sizes if size != result(out)["best_size"])
    for size in (None, other):
        folder = tmp_path / f"samples-{size}"
        invoke("sample", out, "--count", 3, "--out", folder, *(["--size", size] if size else []))
        z = torch.randn(3, 8, generator=torch.Generator().manual_seed(0))
        expected = (cluster_curriculum.load_generator(out, size)(z).clamp(-1, 1) + 1) * 127.5
        drawn = np.stack([Image.open(path) for path in sorted(folder.iterdir())])
        assert np.abs(drawn - expected.permute(0, 2, 3, 1).numpy()).max() <= 0.51
    with pytest.raises(UserError, match="another picture"):
        invoke("sample", out, "--out", folder)
    with pytest.raises(UserError, match=f"--size takes one of {sizes[0]}, "):
        invoke("sample", out, "--out", folder, "--size", 7)


def test_export_copies_the_top_of_the_ranking_even_from_a_moved_folder(tmp_path, images, out):
    ranking, first = [row["path"] for row in table(out / "ranking.csv")], result(out)["stages"][0]
    invoke("export", out, "--out", tmp_path / "best")
    moved = shutil.copytree(images, tmp_path / "moved")
    invoke("export", out, "--out", tmp_path / "first", "--size", first["size"], "--images", moved)
    for name, size in {"best": result(out)["best_size"], "first": first["size"]}.items():
        copies = {path.name: path.read_bytes() for path in (tmp_path / name).glob("*.png")}
        assert copies == {path: (images / path).read_bytes() for path in ranking[:size]}


@pytest.mark.slow
def test_a_set_is_at_no_distance_from_itself(images):
    scores = json.loads(invoke("score", images, images, *TINY))
    assert scores.pop("kid_resnet34") < 0.01
    expected = {"frechet_resnet34": 0, "swd": 0, "precision": 1, "recall": 1}
    assert scores == pytest.approx(expected, abs=1e-3)


def test_the_version_is_printed():
    assert invoke("--version") == f"cluster-curriculum {version('cluster-curriculum')}\n"


def test_any_number_of_samples_is_drawn_in_parts_from_the_same_latents(baseline, monkeypatch):
    generator = cluster_curriculum.load_generator(baseline)
    assert len(next(generator.draw(10**12, seed=0))) < 10**4
    monkeypatch.setattr("cluster_curriculum.models.progan.portable.generator.LATENT_ROWS", 16)
    z = torch.randn(71, 8, generator=torch.Generator().manual_seed(3))
    drawn, expected = (
        torch.cat(list(b)).int() for b in (generator.draw(71, 3), generator.render(z))
    )
    assert (drawn - expected).abs().max() <= 1


def test_a_wrong_prefix_in_many_marks_is_a_short_message(images, out):
    (out / "marks.csv").write_text(
        "path,mark\n" + "".join(f"x/{n}.png,keep\n" for n in range(5000))
    )
    with pytest.raises(UserError, match="and 4,990 more") as refusal:
        cluster_curriculum.rank(images, out, settings=UNTRACKED)
    assert len(str(refusal.value).splitlines()) == 12
