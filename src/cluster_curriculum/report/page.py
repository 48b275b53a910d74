"""report.html: one file that needs no network."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from cluster_curriculum.report.summary import Summary
from cluster_curriculum.report.verdict import arms, verdict


@dataclass(frozen=True)
class Strip:
    """A captioned row of real images, as (path, PNG) pairs."""

    caption: str
    pictures: Sequence[tuple[str, bytes]]


def render(result: Summary | None, **parts: Any) -> str:
    """`result` is None for a folder that has only been ranked. See the template for `parts`."""
    loader = PackageLoader(__package__, ".")
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    templates.filters |= {"png": _data_uri, "count": "{:,}".format, "figure": _figure}
    findings = {"verdict": verdict(result), "arms": arms(result)} if result else {}
    return templates.get_template("report.html").render(result=result, **findings, **parts)


def _data_uri(png: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"


def _figure(value: float | None, style: str = ".4g") -> str:
    return "\N{EN DASH}" if value is None else format(value, style)
