"""What a user does with a model: its subjects, pictures, more training, and handing it on."""

import json
import re
import shutil
import subprocess
import sys

import numpy as np
import onnxruntime
import pytest
import torch
from PIL import Image

import cluster_curriculum
from cluster_curriculum import UserError, load_generator
from cluster_curriculum.data import demo
from tests.job.support import (
    OFF,
    chosen,
    command,
    finished,
    mlflow_client,
    remade,
    run,
    table,
)
from tests.tiny import UNTRACKED, flags


@pytest.fixture(scope="module")
def classes(tmp_path_factory):
    """A tracked run on two class folders, of 45 and 15 images."""
    root, shoe = tmp_path_factory.mktemp("classes"), np.array(list(demo.truth().values()))
    for name, pictures in {
        "Shoes": demo.pixels()[shoe][:45],
        "<b>": demo.pixels()[~shoe][:15],
    }.items():
        (root / "images" / name).mkdir(parents=True)
        for at, picture in enumerate(pictures):
            Image.fromarray(picture).save(root / "images" / name / f"{at}.png")
    changes = {"tracking__enabled": True, "runtime__preview_seconds": 0, "curriculum__stages": 2}
    run(root / "images", root / "out", want="all", features__backbone="dinov2", **changes)
    return root / "out"


@pytest.mark.slow
def test_the_model_knows_the_kept_subjects_and_each_is_scored(classes):
    kept = [row["subject"] for row in table(classes / "ranking.csv") if row["kept"] == "1"]
    shares = {name: kept.count(name) / len(kept) for name in ("Shoes", "<b>")}
    assert load_generator(classes).subjects == pytest.approx(shares)
    scored = chosen(classes)["subjects"]
    assert [row["name"] for row in scored] == list(shares)
    assert sum(row["drawn"] for row in scored) == pytest.approx(1)
    assert "<b>" not in (classes / "report.html").read_text()


@pytest.mark.slow
def test_a_colleague_draws_a_subject_from_the_one_file(tmp_path, classes):
    (file,) = (classes / "steps" / chosen(classes)["model"]).glob("generator.*")
    copy = shutil.copy(file, tmp_path / "from Ann.safetensors")
    command("sample", copy, "--out", tmp_path, "--count", 1, "--subject", " shoes")
    expected = next(load_generator(classes, subject="Shoes").draw(1, 0))[0]
    assert np.array_equal(Image.open(tmp_path / "seed0-000000.png"), expected)
    with pytest.raises(UserError, match=r"no subject 'shoe'\. It knows: Shoes, <b>"):
        load_generator(copy, subject="shoe")


@pytest.mark.slow
def test_a_grid_and_a_walk_overwrite_nothing_and_are_never_trained_on(tmp_path, classes, images):
    folder = shutil.copytree(images, tmp_path / "images")
    for _ in range(2):
        command("sample", classes, "--out", folder, "--grid", "--walk", "--count", 5)
    assert Image.open(folder / "seed0-grid.png").size == (3 * 64, 2 * 64)
    assert 5 < Image.open(folder / "seed0-walk.gif").n_frames <= 80
    with pytest.raises(UserError, match="another picture"):
        command("sample", classes, "--out", folder, "--grid", "--truncation", 0.5)
    command("ingest", folder, "--out", tmp_path / "out")
    assert len(cluster_curriculum.load_images(tmp_path / "out")) == 60


@pytest.mark.slow
@pytest.mark.parametrize("steering", [{}, {"subject": "<b>", "truncation": 0.5}])
def test_onnxruntime_draws_what_torch_does(tmp_path, classes, steering):
    options = [word for key, value in steering.items() for word in (f"--{key}", value)]
    command("sample", classes, "--out", tmp_path, "--onnx", *options)
    z = torch.randn(33, 8, generator=torch.Generator().manual_seed(1))
    (found,) = onnxruntime.InferenceSession(tmp_path / "generator.onnx").run(None, {"z": z.numpy()})
    expected = load_generator(classes, **steering).images(z)
    assert np.abs(found.astype(int) - expected.numpy()).max() <= 1
    assert b"site-packages" not in (tmp_path / "generator.onnx").read_bytes()


@pytest.mark.slow
def test_previews_reach_the_folder_and_mlflow(classes):
    scores = table(classes / "previews" / "trunk" / "scores.csv")
    grids = sorted(path.name for path in (classes / "previews" / "trunk").glob("*.png"))
    assert grids == [f"{int(row['images']):09}.png" for row in scores] != []
    client, experiments = mlflow_client(classes)
    (trunk,) = client.search_runs(experiments, "attributes.run_name = 'trunk'")
    logged = client.get_metric_history(trunk.info.run_id, "preview_swd")
    assert [point.value for point in logged] == pytest.approx([float(row["swd"]) for row in scores])
    assert len(client.list_artifacts(trunk.info.run_id, "previews")) == len(grids)


@pytest.mark.slow
def test_mlflows_model_loads_without_this_project(tmp_path, classes):
    client, experiments = mlflow_client(classes)
    (model,) = client.search_logged_models(experiments)
    script = (
        "import sys; sys.modules['cluster_curriculum'] = None\n"
        "import json, mlflow, numpy\n"
        "model, z = mlflow.pyfunc.load_model(sys.argv[1]), numpy.eye(3, 8, dtype='float32')\n"
        "print(json.dumps([model.predict(z, p).tolist() for p in (None, {'subject': '<b>'})]))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, model.artifact_location])
    models = (load_generator(classes, subject=subject) for subject in (None, "<b>"))
    assert json.loads(printed) == [one.images(torch.eye(3, 8)).tolist() for one in models]


@pytest.mark.slow
def test_continue_trains_the_chosen_model_on_without_the_images(tmp_path, images):
    source, out = shutil.copytree(images, tmp_path / "images"), tmp_path / "out"
    run(source, out, curriculum__stages=2)
    shutil.rmtree(source)
    first, z = chosen(out), torch.ones(1, 8)
    drawn = [load_generator(out)(z)]
    for more in (0.2, 0.3):
        assert "That model is kept in" in command("continue", out, "--kimg", more, *OFF)
        drawn.append(load_generator(out)(z))
    assert (chosen(out)["size"], chosen(out)["kimg"]) == (first["size"], pytest.approx(0.75))
    assert len({tuple(images.flatten().tolist()) for images in drawn}) == 3
    assert load_generator(out / "steps" / first["model"])(z).equal(drawn[0])
    with pytest.raises(UserError, match="diverged, so the result stays"):
        command("continue", out, "--kimg", 0.1, "--set", "gan.lr=1e30", *OFF)
    with pytest.raises(UserError, match=r"gan\.latent cannot change"):
        command("continue", out, "--kimg", 0.1, "--set", "gan.latent=4", *OFF)
    assert load_generator(out)(z).equal(drawn[-1])


@pytest.mark.slow
@pytest.mark.parametrize("algorithm", ["branch", "scratch"])
def test_a_run_starts_from_a_folder_or_a_file_and_may_grow_it(
    tmp_path, images, baseline, algorithm
):
    (file,) = baseline.glob("steps/report/*/generator.safetensors")
    still = {"gan__lr": 1e-12, "curriculum__stages": 1, "curriculum__algorithm": algorithm}
    z, earlier = torch.ones(1, 8), load_generator(baseline)
    run(images, tmp_path, gan__start_from=str(file), **still)
    torch.testing.assert_close(load_generator(tmp_path)(z), earlier(z))
    before = finished(tmp_path)
    run(images, tmp_path, gan__start_from=str(baseline), gan__resolution=16, **still)
    assert "train-0" in remade(tmp_path, before)
    assert (grown := load_generator(tmp_path)).resolution == 16
    assert torch.cosine_similarity(grown(z, level=1).flatten(), earlier(z).flatten(), 0) > 0.95


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"gan__start_from": "nowhere"}, "gan.start_from: nowhere holds no finished run"),
        ({"gan__resolution": 256, "gan__width_base": 256}, "--preset large"),
        ({"runtime__processes": 3}, "multiples of 12"),
        ({"trainer": "no_such:thing"}, "No module named 'no_such'"),
        ({"trainer": "json:decoder"}, "`train` and `draw`"),
    ],
)
def test_what_cannot_train_is_refused_before_any_work(tmp_path, images, changes, message):
    with pytest.raises(UserError, match=message):
        run(images, tmp_path / "out", **changes)
    assert not (tmp_path / "out").exists()


def test_a_model_of_another_shape_is_no_start(tmp_path, images, baseline):
    with pytest.raises(UserError, match="has a latent of 8"):
        run(images, tmp_path, gan__start_from=str(baseline), gan__latent=4)


def test_a_dry_run_gives_time_memory_and_disk(tmp_path, images):
    images = shutil.copytree(images, tmp_path / "images")
    for path in list(images.iterdir()):
        path.with_suffix(".txt").write_text("a caption")
    said = command("run", images, "--out", tmp_path / "out", "--dry-run", *flags(UNTRACKED))
    assert all(word in said for word in ("for 60 images: reading", "Memory: about", "Disk: "))
    assert len(set(re.findall(r"(?:will take about|training) (\d[\d.]* \w+)", said))) == 1
    assert not (tmp_path / "out").exists()
