"""Named starting points, as changes to the defaults in `schema`."""

from typing import Any

_PAPER: dict[str, Any] = {
    "features": {"backbone": "resnet34"},
    "ranking": {"neighbours": "paper"},
    "defects": {"copies": False, "small": None, "blurry": None, "watermark": None},
    "gan": {"kimg": 12_000, "augment": False, "conditional": False},
    "selection": {"rule": "argmin"},
}

PRESETS: dict[str, dict[str, Any]] = {
    "demo": {
        "features": {"resolution": 112},
        "words": {"names": False},
        "curriculum": {"stages": 3, "first_share": 0.4, "stage_kimg": 5},
        "gan": {
            "resolution": 16,
            "latent": 32,
            "max_width": 32,
            "width_base": 256,
            "kimg": 44,
            "growth": 0.2,
            "batch": 32,
            "max_batch": 32,
            "loss": "r1",
            "r1_gamma": 1,
            "lr": 0.02,
            "discriminator_lr": 0.5,
            "bias_lr": 0.1,
            "later_lr": 0.5,
            "orthogonalise": True,
            "ema": 0.996,
            # At this width bf16 saves little.
            "precision": "fp32",
        },
        "metric": {"backbone": "resnet34", "resolution": 32, "samples": 2000},
    },
    "quick": {
        "curriculum": {"stages": 5, "stage_kimg": 100},
        "gan": {
            "resolution": 32,
            "latent": 128,
            "max_width": 128,
            "width_base": 2048,
            "kimg": 1350,
            "growth": 0.34,
            "batch": 64,
            "loss": "r1",
            "r1_gamma": 0.1,
            "lr": 0.008,
            "discriminator_lr": 0.5,
            "bias_lr": 0.1,
            "later_lr": 0.3,
            "orthogonalise": True,
            "ema": 0.998,
        },
        "metric": {"backbone": "inception", "samples": 10_000},
    },
    "standard": {},
    "large": {
        "curriculum": {"stages": 4, "stage_kimg": 300},
        "gan": {
            "resolution": 256,
            "kimg": 4000,
            "growth": 0.3,
            "loss": "r1",
            "r1_gamma": 1,
            "lr": 0.002,
        },
        "metric": {"samples": 10_000},
    },
    "paper-cat": {
        **_PAPER,
        "curriculum": {
            "algorithm": "scratch",
            "base": 20_000,
            "increment": 10_000,
            "active_size": 30_000,
        },
    },
    "paper-face": {
        **_PAPER,
        "curriculum": {"algorithm": "scratch", "base": 10_000, "increment": 5000},
    },
}
