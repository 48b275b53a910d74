"""Each algorithm, reference and metric, through the whole job."""

import json

import pytest

import cluster_curriculum
from cluster_curriculum import UserError
from cluster_curriculum.models.progan.loop import TrainingLoop
from tests.job.support import finished, remade, result, run, table
from tests.tiny import write_images


@pytest.fixture
def shown(monkeypatch):
    """The rows that each training was given."""
    calls, train = [], TrainingLoop.train
    monkeypatch.setattr(
        TrainingLoop, "train", lambda s, *a: calls.append(set(s.training.rows)) or train(s, *a)
    )
    return calls


def ranked_rows(out):
    rows = cluster_curriculum.load_images(out).rows
    return [rows[row["path"]] for row in table(out / "ranking.csv")]


def test_branches_share_a_trunk_on_the_cut_and_end_there_with_equal_training(
    tmp_path, images, shown
):
    found = run(images, tmp_path, want="main")
    order, cut = ranked_rows(tmp_path), result(tmp_path)["main_size"]
    sizes = [stage["size"] for stage in found.stages]
    assert shown == [set(order[:size]) for size in (cut, *sizes)]
    assert found.best_size == sizes[-1] == cut < 60
    assert {stage["kimg"] for stage in found.stages} == {0.25}
    assert "too short to tell" in found.report.read_text()


@pytest.mark.slow
def test_what_the_user_does_not_want_is_never_chosen_however_well_it_scores(tmp_path, images):
    changes = {"curriculum__shares": [0.4, 1], "metric__reference": "all", "gan__kimg": 0.1}
    changes |= {"curriculum__algorithm": "active_set", "curriculum__stage_kimg": 2, "gan__lr": 0.02}
    found = run(images, tmp_path, want="main", selection__rule="argmin", **changes)
    assert found.stages[1]["score"] < found.stages[0]["score"]
    assert found.best_size == 24


@pytest.mark.slow
def test_the_active_set_is_the_new_slice_and_some_of_what_came_before(tmp_path, images, shown):
    plan = {"curriculum__shares": [0.8, 0.9, 1], "curriculum__active_size": 18}
    run(images, tmp_path, curriculum__algorithm="active_set", **plan)
    order = ranked_rows(tmp_path)
    assert shown[0] == set(order[:48])
    assert set(order[48:54]) < shown[1] < set(order[:54])
    assert [len(rows) for rows in shown] == [48, 18, 18]


@pytest.mark.slow
def test_from_scratch_every_stage_has_all_its_images_and_the_same_budget(images, out, shown):
    stages = run(images, out, curriculum__algorithm="scratch").stages
    assert shown == [set(ranked_rows(out)[: stage["size"]]) for stage in stages]
    assert {stage["kimg"] for stage in stages} == {0.2}


@pytest.mark.slow
def test_the_search_starts_at_the_critical_point_and_stops_early(images, out, shown):
    plan = {"curriculum__base": 16, "curriculum__increment": 2, "gan__kimg": 0.1}
    found = run(images, out, curriculum__algorithm="search", **plan)
    sizes = [stage["size"] for stage in found.stages]
    assert abs(len(shown[0]) - found.critical_size) <= 1
    assert sizes == list(range(sizes[0], sizes[-1] + 1, 2))
    assert found.best_size in sizes
    assert len(sizes) < len(range(16, 61, 2))


@pytest.mark.parametrize(("distance", "name"), [("kid", "kid_resnet34"), ("swd", "swd")])
def test_any_distance_drives_selection(images, out, distance, name, monkeypatch):
    monkeypatch.setattr("cluster_curriculum.metrics.swd.PATCHES", 1024)
    earlier = [stage["score"] for stage in result(out)["stages"]]
    found = run(images, out, metric__distance=distance, selection__rule="argmin")
    assert found.metric == name
    assert found.best_size == min(found.stages, key=lambda stage: stage["score"])["size"]
    assert not set(earlier) & {stage["score"] for stage in found.stages}


@pytest.mark.slow
def test_the_reference_is_recorded_and_a_changed_clean_set_is_noticed(tmp_path, images, out):
    own = result(out)["stages"]
    everything = run(images, out, metric__reference="all").stages
    assert everything[-1]["score"] == own[-1]["score"]
    assert everything[0]["score"] != own[0]["score"]
    clean = write_images(tmp_path / "clean", 20, start=100)
    first = run(images, out, metric__reference=str(clean)).stages
    assert result(out)["reference"]["images"] == 20
    write_images(clean, 20, start=120)
    assert run(images, out, metric__reference=str(clean)).stages[0]["score"] != first[0]["score"]


def test_controls_have_the_chosen_models_budget_under_each_seed(images, out):
    before = finished(out)
    found = run(images, out, controls__enabled=True, controls__seeds=2)
    (best,) = (stage for stage in found.stages if stage["size"] == found.best_size)
    sizes = {"chosen": found.best_size, "all": 60, "random": found.best_size}
    assert [(row["arm"], row["seed"], row["size"], row["kimg"]) for row in found.controls] == [
        (arm, seed, size, best["kimg"]) for seed in (0, 1) for arm, size in sizes.items()
    ]
    assert found.controls[0]["common_score"] == best["common_score"]
    assert found.controls[3]["common_score"] != best["common_score"]
    assert not any(slot.startswith("train-") for slot in remade(out, before))


@pytest.mark.slow
def test_marks_steer_the_ranking_and_a_dropped_image_is_never_shown(images, out, shown):
    paths, before = [row["path"] for row in table(out / "ranking.csv")], finished(out)
    dropped, kept = paths[:3], paths[-3:]
    lines = [*(f"{path},drop" for path in dropped), *(f"{path},keep" for path in kept)]
    (out / "marks.csv").write_text("\n".join(["path,mark", *lines]))
    found = run(images, out, controls__enabled=True)
    after = [row["path"] for row in table(out / "ranking.csv")]
    assert (set(after[:3]), set(after[-3:])) == (set(kept), set(dropped))
    assert 45 <= (usable := found.stages[-1]["size"]) <= 57
    assert shown[0] == set(ranked_rows(out)[:usable])
    assert set().union(*shown) == set(ranked_rows(out)[:-3])
    assert 0 <= result(out)["ranking"]["separation"] <= 1
    assert not remade(out, before) & {"ingest", "embed", "reference", "rank/centrality"}


@pytest.mark.slow
def test_marks_outlive_a_version_of_the_data_but_a_typo_is_named(tmp_path, caplog):
    images, out, marks = write_images(tmp_path / "images"), tmp_path / "out", tmp_path / "marks.csv"
    marks.write_text("path,mark\n000.png,drop\n001.png,drop\n002.png,keep\n")
    run(images, out, marks)
    (images / "000.png").unlink()
    (images / "001.png").rename(images / "renamed.png")
    write_images(images, 10, start=60)
    run(images, out, marks)
    ranking = [row["path"] for row in table(out / "ranking.csv")]
    assert (len(ranking), ranking[0], ranking[-1]) == (69, "002.png", "renamed.png")
    assert "line 2: '000.png' is no longer in the data" in caplog.text
    marks.write_text("path,mark\n002.png,keep\n0003.png,drop\n")
    with pytest.raises(UserError, match=r"line 3: '0003\.png'"):
        run(images, out, marks)


def test_a_diverged_stage_is_reported_and_the_chain_goes_on_without_it(
    tmp_path, images, monkeypatch
):
    train = TrainingLoop.train

    def poisoned(trainer, phases):
        if "45" in trainer.training.label:
            trainer.gan.discriminator.score.weight.data.fill_(float("nan"))
        return train(trainer, phases)

    monkeypatch.setattr(TrainingLoop, "train", poisoned)
    found = run(images, tmp_path, curriculum__algorithm="active_set")
    assert [stage["left_out"] for stage in found.stages] == [None, "diverged", None]
    assert (found.stages[1]["score"], found.stages[2]["kimg"]) == (None, 0.25)
    assert "45 images was left out: it diverged" in found.report.read_text()
    with pytest.raises(UserError, match="diverged"):
        cluster_curriculum.load_generator(tmp_path, 45)


@pytest.mark.slow
def test_when_every_stage_diverges_there_is_a_report_and_no_choice(tmp_path, images):
    with pytest.raises(UserError, match=r"No model is fit to use.*gan\.lr"):
        run(images, tmp_path, gan__lr=1e30)
    found = json.loads((tmp_path / "result.json").read_text(), parse_constant=pytest.fail)
    assert found["best_size"] is None
    assert "No model is fit to use" in (tmp_path / "report.html").read_text()
