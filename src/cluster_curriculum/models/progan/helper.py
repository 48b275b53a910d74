"""A process that takes its part of each step, for as long as the first one asks."""

import sys

from cluster_curriculum.devices import pick_device
from cluster_curriculum.models.progan import checkpoints, schedule
from cluster_curriculum.models.progan.accelerate import threads_for
from cluster_curriculum.models.progan.networks import Gan
from cluster_curriculum.models.progan.step import TrainingStep
from cluster_curriculum.models.progan.team import join


def main(folder: str, rank: str, size: str, device_name: str) -> None:
    device = pick_device(device_name)
    team = join(folder, int(rank), int(size), device)
    while True:
        (config, phase, dtype, compiled, passes), subjects, state, steps = team.tell()
        gan = Gan(config.latent, schedule.widths(config), 0, subjects).to(device)
        step = TrainingStep(gan, config, phase, dtype, compiled, passes, team)
        checkpoints.restore(state, gan, step)
        with threads_for(config, phase):
            for _ in range(steps):
                step()


if __name__ == "__main__":
    main(*sys.argv[1:])
