"""The everyday nouns that name subjects, and that a user's words are measured against."""

from functools import cache
from importlib.resources import files

from cluster_curriculum.ranking.records import Name


@cache
def vocabulary() -> list[Name]:
    lines = files(__package__).joinpath("vocabulary.txt").read_text("utf-8").splitlines()
    fields = (line.partition(": ") for line in lines)
    return [Name(word, field) for field, _, words in fields for word in words.split(", ")]
