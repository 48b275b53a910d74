from pathlib import Path

import pytest

from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.options import options
from cluster_curriculum.settings.presets import PRESETS
from cluster_curriculum.settings.reading import load_config, to_yaml

CLEAN = "preset: demo\ngan:\n  lr: 0.001\n  mirror: false\ncurriculum:\n  shares: [0.5, 1]\n"


@pytest.fixture
def load(tmp_path):
    def load(content, **options):
        (tmp_path / "params.yaml").write_bytes(
            content.encode() if type(content) is str else content
        )
        return load_config(params=tmp_path / "params.yaml", **options)

    return load


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("0.001", "1e-3"),
        CLEAN.replace("0.001", "'0.001'  # was 0.004"),
        CLEAN.replace("false", "no"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("gan:\n  lr: 0.001\n  mirror", "gan.lr: 0.001\ngan.mirror"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("shares: [0.5, 1]", "<<: {shares: [0.5, 1]}"),
        f"---\n{CLEAN}\nmetric:\n  # samples: 5\n",
    ],
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(load, typed):
    assert load(typed) == load(CLEAN)
    assert (load(typed).gan.lr, load(typed).gan.resolution) == (0.001, 16)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "gan:\n  lr: 1\n  kimgs: 5",
            r"line 3: there is no setting gan.kimgs. Did you mean gan.kimg\?",
        ),
        ("seed: 1\nlr: 0.1", r"line 2: .* Did you mean gan.lr\?"),
        ("gan:\n  lr: 0,001", "line 2: gan.lr should be a valid number"),
        ("gan:\n  lr: .nan", "line 2: gan.lr should be a finite number"),
        ("gan:\n  resolution: 48", "line 2: gan.resolution must be a power of two, not 48"),
        ("gan:\n  batch: 30", "line 2: gan.batch must be a multiple of 4"),
        ("gan:\n  kimg:5", "line 1: gan is a group of settings.*not 'kimg:5'"),
        ("gan:\n\tlr: 1", "line 2: not valid YAML"),
        ("seed: 1\nseed: 2", "line 2: not valid YAML.*duplicate"),
        ("gan.lr: 1\ngan:\n  lr: 2", "line 3: gan.lr is already set at .*line 1"),
        ("\npreset: quik", "line 2: no preset 'quik'"),
        ("curriculum:\n  shares: [25, 50]", "line 2: curriculum.shares should be less than or"),
        ("curriculum:\n  base: 100", "base and increment go together"),
        ("images: 2024.10", r"line 1: images should be text \(in quotes"),
        ("images: 2024-10-05", r"line 1: images should be text \(in quotes"),
        ("images: 2024-13-45", "month must be.*Put it in quotes"),
        ("just words", "line 1: expected settings"),
        ("seed: 1 # caf\xe9".encode("latin-1"), "UTF-8"),
    ],
)
def test_a_mistake_is_named_with_its_line(load, content, message):
    with pytest.raises(UserError, match=message):
        load(content)


def test_each_layer_overrides_the_one_before(load):
    config = load(CLEAN, preset="quick", overrides=["gan.lr=5e-4"])
    assert (config.gan.resolution, config.gan.mirror, config.gan.lr) == (32, False, 0.0005)


@pytest.mark.parametrize("name", ["007", "[2024] cats", "[v2]", "\N{CAMERA} caf\xe9", 'a: "b" # c'])
def test_a_name_stays_as_typed_when_set_and_when_printed(load, name):
    config = load_config(overrides=[f"images={name}"])
    assert config.images == load(to_yaml(config)).images == name


@pytest.mark.parametrize("value", ["0.5,1", "[0.5, 1]", "0.5, 1,"])
def test_stages_given_one_way_replace_a_presets_other_way(value):
    stages = load_config("paper-cat", overrides=[f"curriculum.shares={value}"]).curriculum
    assert (stages.shares, stages.base) == ((0.5, 1), None)
    assert load_config("paper-cat", overrides=["curriculum.stages=3"]).curriculum.base is None


@pytest.mark.parametrize("preset", PRESETS)
def test_printed_settings_read_back_the_same(load, preset):
    config = load_config(preset)
    assert load(to_yaml(config)).recipe == config.recipe


def test_standard_and_the_paper_use_fid_and_the_paper_its_argmin():
    for name in ("standard", "paper-cat", "paper-face"):
        assert load_config(name).metric.name == "fid"
        config, ours = load_config(name), name == "standard"
        assert (config.selection.rule == "guarded") == ours
        assert config.gan.augment == config.gan.conditional == ours


def test_the_committed_params_are_the_demos():
    committed = Path(__file__).parents[1] / "params.yaml"
    assert committed.read_text() == f"{to_yaml(load_config('demo'))}\n"


def test_the_recorded_settings_hold_no_credential():
    secrets = [
        "metric.reference=dvc+https://me:hunter2@localhost/x#y",
        "tracking.uri=x://a:hunter2@b",
    ]
    assert "hunter2" not in str(load_config(overrides=secrets).recipe)


def alias_bomb(form):
    lines = (f"a{n}: &a{n} {form(f'*a{n - 1}')}" for n in range(1, 12))
    return "\n".join(["a0: &a0 {x: 1}", *lines])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            alias_bomb(lambda alias: "{" + ", ".join(f"k{n}: {alias}" for n in range(9)) + "}"),
            "aliases",
        ),
        (alias_bomb(lambda alias: f"[{', '.join([alias] * 9)}]"), "aliases"),
        ("gan: &self {lr: *self}", "aliases"),
        ("seed: " + "[" * 1000 + "]" * 1000, "nested too deeply"),
        ("gan:\n  kimg: true", "line 2: gan.kimg is no switch"),
        ("curriculum:\n  shares: [0.5, true]", "is no switch"),
        ("gann: {}", "no setting gann"),
        ("metric:\n  samples: 1000000000", "metric.samples should be less"),
    ],
    ids=range(8),
)
def test_a_file_beyond_reason_is_one_message(tmp_path, text, message):
    (tmp_path / "p.yaml").write_text(text)
    with pytest.raises(UserError, match=message):
        load_config(None, tmp_path / "p.yaml")


@pytest.mark.parametrize("preset", PRESETS)
def test_settings_become_the_options_that_give_them(preset):
    changes = ["want=a cat, or a dog", "curriculum.shares=0.5,1", "defects.small=null", "seed=3"]
    recipe = load_config(preset, overrides=changes).recipe
    _, name, *rest = options(recipe)
    pairs = zip(rest[::2], rest[1::2], strict=True)
    typed = [text if option == "--set" else f"{option[2:]}={text}" for option, text in pairs]
    assert (name, load_config(name, overrides=typed).recipe) == (preset, recipe)
