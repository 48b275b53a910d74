import numpy as np
import open_clip
import pytest
import timm
import torch
from huggingface_hub import hf_hub_download
from PIL import Image
from pytorch_fid import fid_score
from safetensors.torch import load_file, save_file
from torch_fidelity.metric_fid import fid_features_to_statistics, fid_statistics_to_metric
from torchvision.transforms import Normalize

from benchmarks.random_fid import pytorch_fid_network, random_fid_weights
from cluster_curriculum import pixels
from cluster_curriculum.backbones import fid, load_backbone
from cluster_curriculum.backbones.backbone import Backbone
from cluster_curriculum.backbones.timm_models import Preprocessed
from cluster_curriculum.backbones.weights import HUB_MODELS
from cluster_curriculum.commands.score import score
from cluster_curriculum.data import demo
from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.settings.schema import FeaturesConfig, MetricConfig, WordsConfig
from cluster_curriculum.store import files
from cluster_curriculum.words.clip import COLOURS, load_clip
from tests.gpu import needs_gpu

CPU = torch.device("cpu")
PICTURES = torch.from_numpy(demo.pixels()[:24, 6:22, 6:22].copy())[..., None].expand(-1, -1, -1, 3)


@pytest.mark.slow
def test_our_fid_is_pytorch_fids_with_the_same_weights(tmp_path, monkeypatch):
    weights, path = random_fid_weights(), tmp_path / "weights.pth"
    torch.save(weights, path)
    monkeypatch.setattr(fid, "FID_SHA256", files.digest(path))
    theirs, statistics = pytorch_fid_network(weights), []
    for name, pictures in {"a": PICTURES[:8], "b": PICTURES[8:16] // 2}.items():
        (tmp_path / name).mkdir()
        paths = [tmp_path / name / f"{index}.png" for index in range(8)]
        for picture, file in zip(pictures, paths, strict=True):
            Image.fromarray(picture.numpy()).save(file)
        features = fid_score.get_activations(paths, theirs, 8, num_workers=0)
        # pytorch-fid's own last step raises on current SciPy. Eight images span few dimensions.
        statistics.append(torch.from_numpy(features))
    span = torch.linalg.svd(torch.cat(statistics), full_matrices=False).Vh.T
    moments = (fid_features_to_statistics(features @ span) for features in statistics)
    (expected,) = fid_statistics_to_metric(*moments, verbose=False).values()

    settings = {"metric.weights": str(path), "gan.resolution": 16, "data.resolution": 16}
    ours = score(str(tmp_path / "a"), str(tmp_path / "b"), load_config(overrides=settings))
    assert expected > 0.01
    assert ours["fid"] == pytest.approx(expected, rel=1e-3)
    assert set(ours) == {"fid", "kid", "swd", "precision", "recall"}


def test_a_download_is_kept_only_if_its_checksum_is_right(tmp_path, monkeypatch):
    torch.save({"weight": torch.ones(1)}, tmp_path / "fid.pth")
    monkeypatch.setattr(torch.hub, "get_dir", lambda: str(tmp_path / "home"))
    monkeypatch.setattr(fid.inception, "FID_WEIGHTS_URL", (tmp_path / "fid.pth").as_uri())
    with pytest.raises(UserError, match=r"could not be had.*metric\.weights"):
        fid.fid_weights(None)
    assert not list(tmp_path.glob("home/**/*.pth"))
    monkeypatch.setattr(fid, "FID_SHA256", files.digest(tmp_path / "fid.pth"))
    assert fid.fid_weights(None).read_bytes() == (tmp_path / "fid.pth").read_bytes()


def test_other_weights_never_pass_for_fids(tmp_path):
    torch.save({}, tmp_path / "other.pth")
    with pytest.raises(UserError, match=r"checksum differs.*metric\.weights"):
        load_backbone(MetricConfig(weights=str(tmp_path / "other.pth")), CPU)


@pytest.mark.parametrize("name", ["dinov2", "resnet34"])
@pytest.mark.slow
def test_a_local_file_gives_the_hubs_features_whatever_the_batch(name):
    path = hf_hub_download(f"timm/{HUB_MODELS[name]}", "model.safetensors")
    hub = load_backbone(FeaturesConfig(backbone=name, resolution=112), CPU)
    local = load_backbone(FeaturesConfig(backbone=name, resolution=112, weights=path), CPU)
    features = hub.features([pictures := pixels.resize(PICTURES, hub.size)])
    assert features.shape == (24, hub.dimension)
    assert np.array_equal(local.features(pictures[5:].split(7)), features[5:])


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=needs_gpu)])
def test_our_inception_gives_timms_float32_features(device):
    ours = load_backbone(MetricConfig(backbone="inception", resolution=96), torch.device(device))
    model = timm.create_model(HUB_MODELS["inception"], pretrained=True, num_classes=0).eval()
    plain = Backbone.of(Preprocessed(model, 96, torch.float32), 2048, 96, CPU)
    found, expected = ours.features([PICTURES]), plain.features([PICTURES])
    assert np.linalg.norm(found - expected) < 0.01 * np.linalg.norm(expected)


def test_a_wrong_weights_file_names_the_setting(tmp_path):
    (tmp_path / "model.safetensors").write_text("<html>")
    with pytest.raises(UserError, match=r"features\.weights"):
        load_backbone(FeaturesConfig(weights=str(tmp_path / "model.safetensors")), CPU)


def test_each_metric_has_a_name_of_its_own():
    names = [
        MetricConfig(distance=distance, backbone=backbone).name
        for distance in ("frechet", "kid")
        for backbone in ("fid", *HUB_MODELS)
    ]
    assert len(set(names)) == 8
    assert names[:2] == ["fid", "frechet_dinov2"]


def test_new_weights_under_an_old_name_are_loaded(tmp_path):
    weights = load_file(hf_hub_download(f"timm/{HUB_MODELS['resnet34']}", "model.safetensors"))
    config = FeaturesConfig(backbone="resnet34", resolution=32, weights=str(tmp_path / "w"))
    found = []
    for _ in range(2):
        weights["conv1.weight"] = weights["conv1.weight"] / 2
        save_file(weights, tmp_path / "next")
        (tmp_path / "next").replace(config.weights)
        found.append(load_backbone(config, CPU))
    assert found[0].recipe != found[1].recipe
    assert not np.allclose(*(backbone.features([PICTURES]) for backbone in found))


@pytest.mark.parametrize(("native", "precision"), [(True, "bf16"), (False, "fp32")])
def test_cached_features_are_named_by_the_precision_that_auto_meant(monkeypatch, native, precision):
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: native)
    recipes = {
        name: load_backbone(FeaturesConfig(backbone="resnet34", precision=name), CPU).recipe
        for name in ("auto", "bf16", "fp32")
    }
    assert recipes["auto"] == recipes[precision]
    assert recipes["bf16"] != recipes["fp32"]


def enlarged(side):
    pictures = (Image.fromarray(one).resize((side, side)) for one in demo.pixels()[:6])
    return torch.from_numpy(np.stack([np.asarray(one.convert("RGB")) for one in pictures]))


def cosine(ours, theirs):
    return torch.cosine_similarity(torch.from_numpy(ours), torch.as_tensor(theirs)).min()


@pytest.mark.slow
def test_dinov2_in_int8_gives_timms_features():
    ours = load_backbone(FeaturesConfig(), CPU)
    plain = load_backbone(FeaturesConfig(resolution=ours.size, precision="fp32"), CPU)
    assert ours.recipe != plain.recipe
    assert cosine(*(one.features([enlarged(ours.size)]) for one in (ours, plain))) > 0.97


@pytest.mark.slow
def test_clip_in_int8_gives_open_clips_features():
    clip, images = load_clip(WordsConfig(), "cpu"), enlarged(224)
    expected = clip.model.visual(Normalize(*COLOURS)(images.permute(0, 3, 1, 2) / 255))
    assert cosine(clip.eye.features([images]), expected) > 0.98


@pytest.mark.slow
def test_phrases_that_share_their_start_are_read_as_open_clip_reads_each():
    clip = load_clip(WordsConfig(), "cpu")
    phrases = ["a photo of a cat", "a photo of a cat asleep", "a photo", "a cat", "a photo", ""]
    expected = clip.model.encode_text(open_clip.tokenize(phrases))
    assert np.allclose(clip.read(phrases), expected, atol=1e-4)
