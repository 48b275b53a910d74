import numpy as np
import pytest
import scipy.ndimage
import scipy.stats
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch_fidelity.metric_fid import fid_features_to_statistics, fid_statistics_to_metric
from torch_fidelity.metric_kid import kid_features_to_metric
from torch_fidelity.metric_prc import prc_features_to_metric

from cluster_curriculum.curriculum.selection import SubjectScores
from cluster_curriculum.data import demo
from cluster_curriculum.metrics import swd
from cluster_curriculum.metrics.coverage import precision_recall
from cluster_curriculum.metrics.frechet import Moments, frechet_distance
from cluster_curriculum.metrics.kid import kernel_distance
from cluster_curriculum.metrics.memorisation import copied_share
from cluster_curriculum.metrics.sets import ImageSet
from cluster_curriculum.metrics.subjects import by_subject

CPU = torch.device("cpu")
PICTURES = torch.from_numpy(np.pad(demo.pixels(), ((0, 0), (2, 2), (2, 2))))[..., None]
PICTURES = PICTURES.expand(-1, -1, -1, 3)


def clouds(count, dimension, seed=0):
    random = torch.Generator().manual_seed(seed)
    a, b = torch.randn(2, count, dimension, generator=random)
    return a, 0.8 * b + 0.3 * b.roll(1, 1) + 0.2


def frechet(a, b):
    return frechet_distance(Moments.fit(a, CPU), Moments.fit(b, CPU))


@given(st.integers(2, 200), st.integers(2, 40), st.integers(0, 99))
def test_frechet_is_torch_fidelitys_even_with_fewer_images_than_features(count, dimension, seed):
    a, b = clouds(count, dimension, seed)
    statistics = (fid_features_to_statistics(x.double()) for x in (a, b))
    (expected,) = fid_statistics_to_metric(*statistics, verbose=False).values()
    assert frechet(a, b) == pytest.approx(expected, rel=1e-5)
    assert frechet(a, a) == pytest.approx(0, abs=1e-4)


def test_frechet_of_identical_images_is_the_distance_between_them():
    assert frechet(torch.zeros(5, 3), torch.ones(5, 3)) == pytest.approx(3)


@pytest.mark.parametrize(("count", "tolerance"), [(300, 1e-4), (3000, 0.05)])
def test_kid_is_torch_fidelitys(count, tolerance):
    a, b = clouds(count, 16)
    options = {"kid_subsets": 1, "kid_subset_size": count, "verbose": False}
    expected = kid_features_to_metric(a, b, **options)["kernel_inception_distance_mean"]
    assert kernel_distance(a, b, CPU) == pytest.approx(expected, rel=tolerance)


def test_precision_and_recall_are_torch_fidelitys():
    real, fake = clouds(400, 12)
    expected = prc_features_to_metric(fake, real, verbose=False)
    assert abs(expected["precision"] - expected["recall"]) > 0.05
    assert precision_recall(real, fake, CPU) == pytest.approx(
        (expected["precision"], expected["recall"])
    )


def test_the_sliced_distance_is_scipys_in_one_dimension_and_the_closed_form_for_a_shift():
    a, b = clouds(500, 1)
    expected = scipy.stats.wasserstein_distance(a[:, 0], b[:, 0])
    assert swd.sliced_distance(a, b, 8) == pytest.approx(expected, rel=1e-5)
    # On the unit sphere in three dimensions, a coordinate is uniform in [-1, 1].
    a, _ = clouds(50, 3)
    assert swd.sliced_distance(a, a + torch.tensor([4, 0, 0]), 9999) == pytest.approx(2, rel=0.02)


def test_swd_tells_blurred_pictures_from_other_real_ones():
    real, others = PICTURES[:300], PICTURES[300:800]
    blurred = torch.from_numpy(scipy.ndimage.gaussian_filter(others.numpy(), (0, 2, 2, 0)))
    sets = [swd.patches([images], len(images), 8192) for images in (real, others, blurred)]
    same, near, far = (swd.sliced_wasserstein(sets[0], other) for other in sets)
    assert same == 0 < 3 * near < far


@pytest.mark.parametrize("count", [7, 1000])
def test_swd_takes_the_same_patches_however_the_images_are_batched(count):
    whole, parts = (swd.patches(PICTURES[:50].split(size), 50, count) for size in (50, 3))
    assert {len(level) for level in whole} == {count}
    torch.testing.assert_close(whole, parts)


def test_a_lost_subject_shows():
    def cloud(*counts):
        centres = 9 * torch.eye(3).repeat_interleave(torch.tensor(counts), 0)
        noise = torch.randn(centres.shape, generator=torch.Generator().manual_seed(counts[0]))
        return ImageSet(centres + noise, None, CPU)

    subjects, names = np.repeat([2, 0, 1], [200, 99, 1]), ["hats", "rare", "shoes"]
    found = by_subject("frechet", cloud(200, 99, 1), subjects, names, cloud(300, 0, 0))
    shoes, hats = (SubjectScores(*row) for row in found)
    assert (shoes.name, shoes.drawn, shoes.lost) == ("shoes", 1, False)
    assert shoes.recall > 0.9 > shoes.score
    assert (hats, hats.lost) == (SubjectScores("hats", 0.33, 0, 0, None), True)


def test_copies_are_noticed_and_fresh_or_blurry_pictures_are_not():
    training, fresh = PICTURES[:400], PICTURES[400:500]
    noise = torch.randn(fresh.shape, generator=torch.Generator().manual_seed(0))
    copies = (training[:100] + 8 * noise).clamp(0, 255).byte()
    blurry = PICTURES[400:800].float().unflatten(0, (100, 4)).mean(1).byte()

    def share(samples):
        return copied_share(samples, lambda: training.split(150))

    assert min(share(copies), share(copies.flip(2))) > 0.95
    assert max(share(fresh), share(blurry)) < 0.05

    grain = torch.randint(-2, 3, (3, *training.shape), generator=torch.Generator().manual_seed(0))
    training = (training + grain).clamp(0, 255).byte().flatten(0, 1)
    assert share(copies) > 0.95, "near-duplicates must not hide a copy"
    assert max(share(fresh), share(blurry)) < 0.05
