"""Settings as a user would type them."""

import json
from collections.abc import Mapping
from typing import Any

from cluster_curriculum.settings.presets import PRESETS
from cluster_curriculum.settings.reading import flat, load_config

OWN_OPTIONS = ("want", "avoid", "trainer")


def options(settings: Mapping[str, Any]) -> list[str]:
    """The fewest words that give these nested settings: a preset, and what differs from it."""
    given = flat(settings)

    def changes(preset: str) -> dict[str, Any]:
        base = flat(load_config(preset).model_dump(mode="json"))
        return {key: value for key, value in given.items() if value != base[key]}

    preset = min(PRESETS, key=lambda name: len(changes(name)))
    words = ["--preset", preset]
    for key, value in changes(preset).items():
        text = value if isinstance(value, str) else json.dumps(value)
        words += [f"--{key}", text] if key in OWN_OPTIONS else ["--set", f"{key}={text}"]
    return words
