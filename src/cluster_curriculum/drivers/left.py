"""How long the training that a run has left will take."""

from dataclasses import dataclass, replace

from cluster_curriculum.drivers.job import Job
from cluster_curriculum.errors import GoneError


@dataclass
class Forecast:
    """Says it once: at the start if the folder has never trained, and else when training does."""

    job: Job
    checked: bool = False
    said: bool = False

    @classmethod
    def attach(cls, job: Job) -> None:
        forecast = cls(job)
        job.before_work, job.before_training = forecast.before_work, forecast.before_training

    def before_work(self) -> None:
        from cluster_curriculum.commands.preflight import preflight

        if not self.checked:
            self.checked, job = True, self.job
            if job.config.metric.has_clean_set:
                with job.open_clean():
                    pass
            trained = ("checkpoints/*", "steps/train-*/*")
            self.said = not any(any(job.folder.root.glob(pattern)) for pattern in trained)
            preflight(job.config, job.listed, self.said)

    def before_training(self, place: str, shown: float) -> None:
        """The first training is that of `place`, and has a checkpoint at `shown` kimg."""
        from cluster_curriculum.commands.preflight import announce, stage_count

        if not self.said:
            self.said, job, trunk = True, self.job, place.startswith("trunk/")
            count = stage_count(job.config, job.listed) if trunk else len(job.get("plan").sizes)
            stages = [index for index in range(count) if trunk or not self._trained(index)]
            announce(job.config, count, stages, trunk, shown)

    def _trained(self, index: int) -> bool:
        try:
            replace(self.job, tasks=(), outputs=dict(self.job.outputs)).get("train", index)
        except GoneError:
            return False
        return True
