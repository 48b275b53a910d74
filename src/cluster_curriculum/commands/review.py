"""The review page, on a folder that has been ranked."""

import os
import shlex
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from cluster_curriculum.commands import marks
from cluster_curriculum.commands.results import Results
from cluster_curriculum.data.inputs import OWN_MARKS
from cluster_curriculum.data.sources import open_source
from cluster_curriculum.errors import UserError
from cluster_curriculum.guidance.guide import Guide
from cluster_curriculum.guidance.standing import Standing
from cluster_curriculum.ranking.likeness import Likeness
from cluster_curriculum.ranking.search import on_device
from cluster_curriculum.review.album import Album
from cluster_curriculum.review.ledger import Ledger
from cluster_curriculum.review.session import Session, Words
from cluster_curriculum.review.views import Views
from cluster_curriculum.settings.options import options
from cluster_curriculum.settings.reading import load_config
from cluster_curriculum.settings.schema import Config
from cluster_curriculum.steps import table
from cluster_curriculum.steps.outputs import Central, Defects, Features, Wished, Workspace
from cluster_curriculum.steps.wish import wish
from cluster_curriculum.store import migration
from cluster_curriculum.store.folder import RunFolder

DEVICE = "cpu"
"""The page may stay open for hours, beside a run that needs the whole GPU."""


def views_of(root: Path) -> Views:
    results = Results(folder := RunFolder(root))
    (ranking, data), (file, cache) = results.ranked(), folder.noted_marks()
    own_marks = root.resolve() / OWN_MARKS
    if not file or not (file.exists() or file == own_marks):
        raise UserError(f"{root}'s marks are not at {file}. Rank it again with their --marks.")
    noted, by_dvc = folder.noted_settings()
    config = Config(**(noted or ranking.settings))
    features = folder.open(ranking.inputs["embed"][0], Features)
    central = folder.open(ranking.inputs["centrality"][0], Central)
    if ranking.content == migration.RANKING:
        eligible, before = migration.standing(central.folder, ranking.rows, ranking.main_size)
    else:
        eligible = central.screened.eligible
        before = replace(
            folder.open(ranking.inputs["wish"][0], Wished).standing,
            defects=folder.open(ranking.inputs["defects"][0], Defects).reasons,
        )

    def wished(words: Words) -> tuple[Words, Standing]:
        if not noted:
            raise UserError("An earlier release ranked this folder. Rank it again to use words.")
        settings = load_config(overrides=words._asdict() | {"device": DEVICE}, under=noted)
        with TemporaryDirectory() as scratch:
            work = Workspace(Path(scratch), cache, table.code_version("wish"))
            standing = wish(data.whole, features, central, settings, work).standing
        return Words(settings.want, settings.avoid), replace(standing, defects=before.defects)

    here = Path(data.origin).is_relative_to(Path.cwd())
    images = f"./{os.path.relpath(data.origin)}" if here else data.origin

    @lru_cache
    def command(words: Words) -> str:
        if by_dvc:
            changed = words._asdict().items() - Words(config.want, config.avoid)._asdict().items()
            return "dvc repro" + "  # after you put the words into params.yaml" * bool(changed)
        typed = options(noted | words._asdict()) + ["--marks", str(file)] * (file != own_marks)
        return shlex.join(["curriculum", "run", images, "--out", str(root), *typed])

    source = partial(open_source, data.origin, config.ingest, [cache])
    album = Album(data.pack, data.origin, source, config.data.max_pixels)
    likeness = Likeness(features.rows, features.unrelated, eligible, config.seed)
    guide = Guide(likeness, before, config.guidance, album.under)
    with on_device(DEVICE):
        guide.prepare()
    ledger = Ledger(file, marks.locator(file, data, folder.history, cache))
    session = Session(ledger, guide, Words(config.want, config.avoid), wished, command)
    session.outcome()
    return Views(session, album)
