"""Subjects, words, marks and defects through the commands, with the real networks."""

import numpy as np
import pytest
from PIL import Image, ImageFilter

import cluster_curriculum
from cluster_curriculum.commands.export import export
from cluster_curriculum.data import demo
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.reading import load_config
from tests.job.support import curriculum, finished, remade, result, run, table
from tests.ranking.sets import photo
from tests.tiny import UNTRACKED, flags, write_images

SHOE = np.array(list(demo.truth().values()))


def rank(images, out, **options):
    options.setdefault("settings", UNTRACKED)
    cluster_curriculum.rank(images, out, **options)
    return {row["path"]: row for row in table(out / "ranking.csv")}


@pytest.fixture
def classes(tmp_path):
    """Shoes and clothes in class folders, one of them named like a formula."""
    for name, rows in {"=shoes": SHOE, "clothes": ~SHOE}.items():
        (folder := tmp_path / "in" / name).mkdir(parents=True)
        for at in np.flatnonzero(rows)[:40]:
            Image.fromarray(demo.pixels()[at]).save(folder / f"{at}.png")
    return tmp_path / "in"


@pytest.mark.slow
def test_rank_prints_the_subjects_and_the_table_agrees(classes, tmp_path):
    done = curriculum("rank", classes, "--out", tmp_path / "out", *flags(UNTRACKED), check=True)
    rows = table(tmp_path / "out/ranking.csv")
    assert list(rows[0]) == ["path", "rank", "score", "subject", "kept", "reason"]
    assert all((row["kept"] == "1") != bool(row["reason"]) for row in rows)
    printed = [line.split() for line in (done.stdout + done.stderr).splitlines()]
    for name, cell in {"=shoes": "'=shoes", "clothes": "clothes"}.items():
        kept = sum(row["kept"] == "1" for row in rows if row["subject"] == cell)
        assert kept >= 34
        assert [name, "40", str(kept)] in printed


@pytest.mark.parametrize("marks", ["clothes,drop", "clothes/ , Drop\n", "./=shoes/,only"])
@pytest.mark.slow
def test_a_mark_on_a_folder_is_never_overruled_by_training(classes, tmp_path, marks):
    (file := tmp_path / "marks.csv").write_text(f"path,mark\n{marks}")
    found = run(classes, tmp_path / "out", file)
    kept = [row["path"] for row in table(tmp_path / "out/ranking.csv") if row["kept"] == "1"]
    assert found.stages[-1]["size"] == 40
    assert len(kept) == found.best_size
    assert all("=shoes/" in path for path in kept)
    with pytest.raises(UserError, match="was ranked with marks"):
        run(classes, tmp_path / "out")


def test_a_mark_on_no_subject_names_those_that_there_are(classes, tmp_path):
    (file := tmp_path / "marks.csv").write_text("path,mark\nhats,drop\n")
    with pytest.raises(UserError, match=r"'hats'.*The subjects are: .*clothes"):
        rank(classes, tmp_path / "out", marks=file)


def test_after_a_run_kept_means_the_chosen_subset(images, out, tmp_path):
    run(images, out, curriculum__shares=[0.4])
    rows = table(out / "ranking.csv")
    assert [row["kept"] for row in rows] == ["1"] * 24 + ["0"] * 36
    assert rows[24]["reason"] == "beyond the chosen subset"
    assert sum(row["images"] for row in result(out)["ranking"]["subjects"]) == 60


def test_spoilt_photos_and_lesser_copies_are_neither_kept_nor_exported(tmp_path):
    (images := tmp_path / "in").mkdir()
    rng = np.random.default_rng(0)
    for at in range(40):
        detail = np.kron(rng.integers(-90, 90, (40, 40, 1)), np.ones((4, 4, 1)))
        picture = np.clip(np.asarray(photo(rng, 160)) + detail, 0, 255).astype(np.uint8)
        Image.fromarray(picture).save(images / f"{at}.png")
    first, second, third = (Image.open(images / f"{at}.png").copy() for at in range(3))
    first.resize((120, 120)).save(images / "copy.jpg", quality=90)
    second.filter(ImageFilter.GaussianBlur(4)).save(images / "1.png")
    third.resize((24, 24)).save(images / "2.png")
    rows = rank(images, tmp_path / "out", settings=UNTRACKED | {"data.resolution": 64})
    reasons = {path: rows[path]["reason"] for path in ("0.png", "copy.jpg", "1.png", "2.png")}
    assert reasons == {"0.png": "", "copy.jpg": "copy", "1.png": "blurry", "2.png": "too small"}
    export(tmp_path / "out", tmp_path / "best")
    exported = {path.name for path in (tmp_path / "best").glob("*g")}
    assert exported == {path for path, row in rows.items() if row["kept"] == "1"}


def test_missing_clip_weights_name_the_ways_out(tmp_path):
    (weights := tmp_path / "clip.safetensors").write_bytes(b"not weights")
    settings = UNTRACKED | {"words.weights": str(weights)}
    with pytest.raises(UserError, match=r"words\.weights.*words\.names=false"):
        rank(write_images(tmp_path / "in"), tmp_path / "out", want="shoes", settings=settings)


def test_the_demo_wants_its_main_subject_and_needs_no_clip():
    config = load_config("demo")
    assert demo.with_its_wish(config).want == "main"
    assert not demo.with_its_wish(config).needs_clip
    assert demo.with_its_wish(load_config("demo", None, ["want= ALL "])).want == "all"
    assert demo.with_its_wish(load_config("demo", None, ["images=photos"])).want is None


@pytest.fixture(scope="module")
def ranked(tmp_path_factory):
    """Ranks 800 images of the sample, with the demo's features."""
    folder = tmp_path_factory.mktemp("wishes")
    np.save(folder / "sample.npy", demo.pixels()[:800])
    settings = {"tracking.enabled": False}

    def ranked(names=False, **options):
        options |= {"preset": "demo", "settings": settings | {"words.names": names}}
        rows = rank(folder / "sample.npy", folder / "out", **options)
        return [rows[path] for path in list(demo.truth())[:800]]

    ranked.folder = folder
    return ranked


def shares(rows, within=0.08):
    """That are kept, of the shoes and of the rest."""
    kept = np.array([row["kept"] == "1" for row in rows])
    return pytest.approx((kept[SHOE[:800]].mean(), kept[~SHOE[:800]].mean()), abs=within)


@pytest.mark.slow
def test_nothing_is_lost_until_something_is_said(ranked):
    assert shares(ranked()) == (1, 1)
    assert shares(ranked(want="main")) == (1, 0)


@pytest.mark.slow
def test_words_narrow_it_and_find_no_subjects_again(ranked):
    ranked()
    before = finished(ranked.folder / "out")
    # CLIP makes out a sandal of 28 grey pixels poorly.
    assert shares(rows := ranked(want="shoes"), within=0.15) == (1, 0)
    assert "not wanted" in {row["reason"] for row in rows}
    assert shares(ranked(avoid="shoes"), within=0.15) == (0, 1)
    assert "rank/centrality" not in remade(ranked.folder / "out", before)


@pytest.mark.slow
def test_words_that_match_nothing_stop_with_the_named_subjects(ranked):
    with pytest.raises(UserError, match=r"'a waterfall'. The subjects are: .*(shoe|boot|sneak)"):
        ranked(names=True, want="a waterfall")


@pytest.mark.slow
def test_five_kept_bags_bring_in_the_bags_alone(ranked):
    rows = ranked(names=True)
    bags = [at for at, row in enumerate(rows) if row["subject"] == "handbag"]
    lines = [f"{rows[at]['path']},keep" for at in bags[:5]]
    (file := ranked.folder / "marks.csv").write_text("\n".join(["path,mark", *lines]))
    kept = np.array([row["kept"] == "1" for row in ranked(want="main", marks=file)])
    assert len(bags) > 20
    assert kept[bags].mean() > 0.7
    assert kept[SHOE[:800]].mean() > 0.95
    assert np.delete(kept & ~SHOE[:800], bags).sum() < 15
