"""Parts of the settings, named by dotted keys: `gan` is a section, and `gan.lr` one setting."""

from collections.abc import Collection
from typing import Any, TypeVar

from pydantic import BaseModel

from cluster_curriculum.settings.schema import Config

T = TypeVar("T", bound=BaseModel)


def covers(keys: Collection[str], key: str) -> bool:
    return key in keys or key.partition(".")[0] in keys


def only(settings: T, keys: Collection[str]) -> T:
    """A copy in which reading any other setting is an AttributeError."""
    part = settings.model_copy()
    for name, value in settings:
        if inner := [key.partition(".")[2] for key in keys if key.startswith(f"{name}.")]:
            vars(part)[name] = value if name in keys else only(value, inner)
        elif name not in keys:
            del vars(part)[name]
    return part


def changed(config: Config, keys: Collection[str]) -> dict[str, Any]:
    """Those that differ from the defaults, so that a new setting's default is in no key."""
    values = config.model_dump(mode="json", exclude_defaults=True)
    found = {name: value for name, value in values.items() if name in keys}
    for section, _, name in (key.partition(".") for key in keys):
        if name and name in values.get(section, ()):
            found.setdefault(section, {})[name] = values[section][name]
    return found


def weights(config: Config, keys: Collection[str]) -> dict[str, str]:
    """The digest of each weights file that these keys name."""
    named = [f"{name}.weights" for name in ("features", "words", "metric")]
    named = [key for key in named if covers(keys, key)]
    found = {key: getattr(config, key.partition(".")[0]).weights_digest() for key in named}
    return {key: digest for key, digest in found.items() if digest}
