"""The numbers of a tiny seeded run. A change that moves them changes what a step computes.

If that is meant, raise the step's version in the table, and store the new numbers with
`python -m tests.job.test_pinned`.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.job.support import run, table
from tests.tiny import write_images

STORED = Path(__file__).with_name("pinned.json")
COLUMNS = "images", "resolution", "discriminator_loss", "generator_loss"


def numbers(folder):
    # Orthogonalising magnifies the rounding, which differs between CPUs.
    changes = {"features__precision": "fp32", "gan__precision": "fp32", "gan__orthogonalise": False}
    changes |= {"gan__kimg": 0.4, "curriculum__stage_kimg": 0.1, "controls__enabled": True}
    out = folder / "out"
    found = run(write_images(folder / "images"), out, **changes)
    pinned = {"sizes": [found.critical_size, found.best_size]}
    pinned["centrality"] = [float(row["score"]) for row in table(out / "ranking.csv")[::10]]
    for row in found.stages + found.controls:
        name = f"{row.get('arm', 'stage')} of {row['size']}"
        ticks = table(out / "steps" / row["model"] / "plot.csv")
        pinned[f"{name}: losses"] = [float(tick[key]) for tick in ticks for key in COLUMNS]
        pinned[f"{name}: scores"] = [row[key] for key in ("score", "common_score", "copied")]
    return pinned


def test_a_seeded_run_gives_the_stored_losses_and_scores(tmp_path):
    stored = json.loads(STORED.read_text())
    close = {name: pytest.approx(values, rel=2e-3, abs=1e-4) for name, values in stored.items()}
    assert numbers(tmp_path) == close


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        lines = (f'  "{name}": {values}' for name, values in numbers(Path(scratch)).items())
        STORED.write_text("{\n" + ",\n".join(lines) + "\n}\n")
