"""Generative models. Nothing outside a model's folder knows more of it than `protocol` says."""

from cluster_curriculum.models.protocol import Trainer


def trainer() -> Trainer:
    from cluster_curriculum.models.progan import trainer

    return trainer
