"""report.html, which is one file that needs no network, and a result as a notebook shows it."""

import base64
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from cluster_curriculum.report import table
from cluster_curriculum.report.summary import Summary
from cluster_curriculum.report.verdict import arms, findings, tone

LONGEST_NAME = 200


def render(template: str, result: Summary | None, **parts: Any) -> str:
    """`result` is None for a folder that has only been ranked. See the templates for `parts`."""
    loader = PackageLoader(__package__, "templates")
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    templates.filters |= {
        "inline": _data_uri,
        "count": "{:,}".format,
        "counted": table.counted,
        "figure": _figure,
        "name": _name,
    }
    said = findings(result) if result else []
    parts |= {"findings": said, "tone": tone(said) if said else "plain", "most": table.SHOWN}
    return templates.get_template(template).render(
        result=result, arms=arms(result) if result else {}, **parts
    )


def _data_uri(picture: bytes, kind: str = "jpeg") -> str:
    return f"data:image/{kind};base64,{base64.b64encode(picture).decode()}"


def _figure(value: float | None, style: str = ".4g") -> str:
    return "\N{EN DASH}" if value is None else format(value, style)


def _name(name: str) -> str:
    """A path's end says most."""
    return name if len(name) <= LONGEST_NAME else f"\N{HORIZONTAL ELLIPSIS}{name[-LONGEST_NAME:]}"
