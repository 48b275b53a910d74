import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from cluster_curriculum import UserError, load_generator, load_images
from tests.job.support import (
    OFF,
    chosen,
    command,
    curriculum,
    finished,
    mlflow_client,
    remade,
    result,
    run,
    table,
    warm,
)
from tests.tiny import AVERAGER, SETTINGS, flags

ROOT = Path(__file__).parents[2]


@pytest.fixture
def module(tmp_path, monkeypatch):
    """The file of a module in the current folder, with a name of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [*sys.path])
    return tmp_path / f"{tmp_path.name}.py"


def test_it_gets_the_curriculum_and_its_code_is_run_only_when_named(tmp_path, images, module):
    module.write_text(AVERAGER)
    out, name = tmp_path / "out", module.stem
    found = run(images, out, trainer=name, controls__enabled=True)
    assert [row["arm"] for row in found.controls] == ["chosen", "all", "random"]
    pack, first = load_images(out), found.stages[0]
    rows = [pack.rows[row["path"]] for row in table(out / "ranking.csv")[: first["size"]]]
    stored = np.frombuffer((out / "steps" / first["model"] / "generator.model").read_bytes())
    assert stored[:-1].mean() == pytest.approx(pack.images[rows].mean(), abs=0.5)
    assert stored[-1] == first["kimg"] == 0.25

    for unnamed in (("sample", out, "--out", "pictures"), ("continue", out, "--kimg", 1, *OFF)):
        with pytest.raises(UserError, match="--trainer"):
            command(*unnamed)
    with pytest.raises(UserError, match="--trainer"):
        load_generator(out)
    command("continue", out, "--kimg", 1, "--trainer", name, *OFF)
    assert chosen(out)["kimg"] == 1.25
    with pytest.raises(UserError, match="--walk is for ProGAN"):
        command("sample", out, "--out", "pictures", "--walk", "--trainer", name)

    before = finished(out)
    module.write_text(f"{AVERAGER}# Edited.")
    run(images, out, trainer=name)
    assert "trunk" in remade(out, before)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("out.write_bytes", "len", "must write its model"),
        (".astype(np.uint8)", "", "uint8, not .*float64"),
        ("(count, 8", "(1, 8", "gave 1 of 64"),
        ("    past =", "    raise FloatingPointError\n    past =", "left out: it diverged"),
    ],
)
def test_a_mistake_in_it_is_named(tmp_path, images, module, old, new, message):
    module.write_text(AVERAGER.replace(old, new))
    with pytest.raises(UserError, match=message):
        run(images, tmp_path / "out", trainer=module.stem, curriculum__stages=1)


@pytest.mark.slow
def test_the_diffusion_example_from_images_to_pictures(tmp_path, images):
    assert len((ROOT / "examples" / "diffusion.py").read_text().splitlines()) < 100
    out, trainer = tmp_path / "out", ("--trainer", "examples.diffusion:Diffusion")
    settings = flags(SETTINGS | {"gan.kimg": 2, "curriculum.stages": 2, "tracking.experiment": out})
    done = curriculum("run", images, "--out", out, *trainer, *settings, cwd=ROOT, env=warm())
    assert done.returncode == 0, done.stderr
    losses = [
        float(row["training_loss"]) for row in table(next(out.glob("steps/trunk/*/plot.csv")))
    ]
    assert np.mean(losses[-10:]) < 0.8 * np.mean(losses[:10])
    client, experiments = mlflow_client(out)
    (parent,) = client.search_runs(experiments, "metrics.best_size > 0")
    assert parent.data.metrics["best_size"] == result(out)["best_size"]
    (model,) = client.search_logged_models(experiments)
    card = Path(model.artifact_location.removeprefix("file://"), "MLmodel").read_text()
    assert "loader_module" not in card
    env = warm() | {"MLFLOW_TRACKING_URI": client.tracking_uri}
    words = "sample", model.model_uri, "--out", tmp_path, "--grid", *trainer
    assert (done := curriculum(*words, cwd=ROOT, env=env)).returncode == 0, done.stderr
    assert np.std(Image.open(tmp_path / "seed0-grid.png")) > 10
