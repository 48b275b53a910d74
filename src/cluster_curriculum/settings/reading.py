"""Settings from a preset, then a params file, then overrides, each over the one before."""

import difflib
import json
import re
import reprlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from cluster_curriculum.errors import UserError
from cluster_curriculum.settings.presets import PRESETS
from cluster_curriculum.settings.schema import Config

SECTIONS = {name for name, value in Config() if isinstance(value, BaseModel)}
MAX_VALUES = 10_000
WAYS_TO_GIVE_STAGES = (
    {"curriculum.stages", "curriculum.first_share"},
    {"curriculum.shares"},
    {"curriculum.base", "curriculum.increment"},
)


@dataclass(frozen=True)
class Setting:
    value: Any
    origin: str
    """Where it was given, for messages."""


Layer = dict[str, Setting]
"""Settings by dotted key."""


def load_config(
    preset: str | None = None,
    params: Path | None = None,
    overrides: Sequence[str] | Mapping[str, Any] = (),
    images: bool = True,
    under: Mapping[str, Any] = {},
) -> Config:
    """`overrides` are `key=value` strings, or a mapping with dotted or nested keys.

    They may not hold `images` if that is false: the caller takes them as an argument. `under`
    holds a finished run's settings, which take the preset's place.
    """
    layers = [_read_file(params) if params else {}, _read_overrides(overrides)]
    if not images and "images" in layers[1]:
        raise UserError(f"{layers[1]['images'].origin}: give the images as the argument IMAGES.")
    if preset:
        layers[1].setdefault("preset", Setting(preset, "--preset"))
    chosen = (layers[0] | layers[1]).get("preset", Setting(None, ""))
    name = str(chosen.value or "standard")
    if name not in PRESETS:
        raise UserError(f"{chosen.origin}: no preset '{name}'. Use one of {', '.join(PRESETS)}.")
    settings = dict(_flatten(under or PRESETS[name], "result.json" if under else f"preset {name}"))
    for layer in layers:
        settings = _without_other_stages(settings, layer) | layer
    return _validate(settings)


def said(**options: str | None) -> list[str]:
    """Those that are given, as overrides."""
    return [f"{key}={text}" for key, text in options.items() if text]


def flat(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Nested settings by their dotted keys."""
    return {key: setting.value for key, setting in _flatten(settings, "")}


def to_yaml(config: BaseModel, indent: str = "") -> str:
    """A params file that spells out every setting, each under its description."""
    lines = []
    for name, field in type(config).model_fields.items():
        value = getattr(config, name)
        if isinstance(value, BaseModel):
            lines += ["", f"{name}:", to_yaml(value, "  ")]
        elif name != "preset":
            text = json.dumps(value, ensure_ascii=False)
            lines += [f"{indent}# {field.description}", f"{indent}{name}: {text}"]
    return "\n".join(lines)


def _read_file(path: Path) -> Layer:
    try:
        _refuse_bombs(path, content := path.read_bytes())
        document = YAML().load(content)
    except MarkedYAMLError as error:
        line = (error.problem_mark or error.context_mark).line + 1
        raise UserError(f"{path}, line {line}: not valid YAML: {error.problem}.") from None
    except YAMLError:
        raise UserError(f"{path} is not text in UTF-8. Save it again as UTF-8.") from None
    except RecursionError:
        raise UserError(
            f"{path} is nested too deeply. Settings are 'section: key: value'."
        ) from None
    except ValueError as error:
        raise UserError(
            f"{path} holds a date that cannot be ({error}). Put it in quotes."
        ) from None
    if not isinstance(document, Mapping | None):
        raise UserError(f"{path}, line 1: expected settings in the form 'key: value'.")
    layer: Layer = {}
    for key, setting in _flatten(document or {}, str(path)):
        if key in layer:
            raise UserError(f"{setting.origin}: {key} is already set at {layer[key].origin}.")
        layer[key] = setting
    return layer


def _refuse_bombs(path: Path, content: bytes) -> None:
    """A few aliases of aliases stand for billions of values."""
    pending, count = [YAML().compose(content)], 0
    while pending:
        if (count := count + 1) > MAX_VALUES:
            raise UserError(f"{path} holds over {MAX_VALUES:,} values, counting those of aliases.")
        node = pending.pop()
        inside = getattr(node, "value", node)
        pending += inside if isinstance(inside, list | tuple) else ()


def _read_overrides(overrides: Sequence[str] | Mapping[str, Any]) -> Layer:
    if isinstance(overrides, Mapping):
        return dict(_flatten(overrides, "settings"))
    layer = {}
    for text in overrides:
        key, equals, value = (part.strip() for part in text.partition("="))
        if not equals:
            raise UserError(f"--set {key}: expected key=value, such as gan.kimg=500.")
        # Values stay text for the schema to convert, so that no name is read as a number.
        given = re.findall(r"[^][,\s]+", value) if key == "curriculum.shares" else value
        layer[key] = Setting(None if value == "null" else given, "--set")
    return layer


def _flatten(
    mapping: Mapping[str, Any], origin: str, prefix: str = ""
) -> Iterator[tuple[str, Setting]]:
    for name, value in mapping.items():
        key = f"{prefix}{name}"
        if isinstance(value, Mapping) and (value or key in SECTIONS):
            yield from _flatten(value, origin, f"{key}.")
            continue
        lines = mapping.lc.data if isinstance(mapping, CommentedMap) else None
        where = f"{origin}, line {lines[name][0] + 1}" if lines and name in lines else origin
        if key not in SECTIONS:
            yield key, Setting(value, where)
        elif value is not None:
            raise UserError(
                f"{where}: {key} is a group of settings. It takes 'key: value' lines in a file, "
                f"or {key}.KEY=VALUE, not {reprlib.repr(value)}."
            )


def _without_other_stages(settings: Layer, layer: Layer) -> Layer:
    """A layer that gives the stages one way replaces the ways of the layers before it."""
    given = {key for key, setting in layer.items() if setting.value is not None}
    unused = [keys for keys in WAYS_TO_GIVE_STAGES if not keys & given]
    replaced = set().union(*unused) if len(unused) < len(WAYS_TO_GIVE_STAGES) else set()
    return {key: setting for key, setting in settings.items() if key not in replaced}


def _validate(settings: Layer) -> Config:
    known = flat(Config().model_dump())
    nested: dict[str, Any] = {}
    for key, setting in settings.items():
        if key not in known:
            same_name = [other for other in known if other.endswith(f".{key.rpartition('.')[2]}")]
            close = difflib.get_close_matches(key, same_name or known, n=1, cutoff=0.3)
            hint = f" Did you mean {close[0]}?" if close else ""
            raise UserError(f"{setting.origin}: there is no setting {key}.{hint}")
        section, _, name = key.rpartition(".")
        (nested.setdefault(section, {}) if section else nested)[name] = setting.value
    try:
        return Config.model_validate(nested)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(part for part in first["loc"] if isinstance(part, str))
        problem = first["msg"].removeprefix("Value error, ").replace("Input should", "should")
        if first["type"] == "string_type":
            problem = "should be text (in quotes, if it looks like a number or a date)"
        if key in settings:
            problem = (
                f"{settings[key].origin}: {key} {problem}, not {reprlib.repr(first['input'])}."
            )
        else:
            problem = f"In the {key} settings, {problem}."
        raise UserError(problem) from None
