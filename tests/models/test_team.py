"""One batch in several pieces, or several processes, against the same batch in one."""

import numpy as np
import psutil
import pytest
import torch

from cluster_curriculum.models.progan import schedule
from cluster_curriculum.models.progan.loop import TrainingLoop
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.protocol import Training
from cluster_curriculum.settings.schema import GanConfig, RuntimeConfig
from tests.gpu import needs_gpu

CONFIG = GanConfig(resolution=8, latent=4, max_width=4, batch=16, max_batch=32, kimg=0.2)
IMAGES = np.random.default_rng(0).integers(256, size=(21, 8, 8, 3), dtype=np.uint8)
SUBJECTS = {"a": 0.5, "b": 0.5}


def trained(folder, hook=lambda *_: None, device="cpu", **runtime):
    gan = Gan(4, schedule.widths(CONFIG), 0, SUBJECTS).to(device)
    gan.strength.fill_(0.5)
    given = IMAGES, np.arange(21), None, CONFIG.kimg, (0, 0), "", folder, hook
    training = Training(*given, subjects=SUBJECTS, subject_of=np.arange(21) % 2)
    config = CONFIG.model_copy(update={"precision": "fp32"})
    at = TrainingLoop(gan, training, config, RuntimeConfig(**runtime)).train(
        schedule.from_scratch(config, config.kimg)
    )
    losses = [tick["discriminator_loss"] for tick in at.losses]
    return torch.tensor(losses), torch.cat([w.flatten() for w in gan.generator.parameters()]).cpu()


def test_accumulated_gradients_train_like_one_batch(tmp_path):
    torch.testing.assert_close(
        trained(tmp_path, micro_batch=4), trained(tmp_path), rtol=0, atol=1e-4
    )


@pytest.mark.slow
def test_two_processes_train_like_one_even_across_a_stop_and_leave_none_behind(tmp_path):
    saves = iter(range(99))

    def stop(*_):
        if next(saves) == 5:
            raise KeyboardInterrupt

    before, alone = psutil.Process().children(), trained(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        trained(tmp_path, stop, processes=2, checkpoint_seconds=0)
    together = trained(tmp_path, processes=2, micro_batch=4)
    torch.testing.assert_close(together, alone, rtol=0, atol=1e-4)
    assert psutil.Process().children() == before


@needs_gpu
@pytest.mark.skipif(torch.cuda.device_count() < 2, reason="needs two GPUs")
def test_two_gpus_train_like_one(tmp_path):
    together, alone = (trained(tmp_path, device="cuda", processes=count) for count in (2, 1))
    torch.testing.assert_close(together, alone, rtol=0.02, atol=0.01)
