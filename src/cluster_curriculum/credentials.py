"""Keeping the secrets that addresses may hold out of logs and records."""

import re

CREDENTIALS = re.compile(
    r"""
    (?<=http://)[^/\s]*@ | (?<=https://)[^/\s]*@  # A lone user name: a token, unlike SSH's git@.
    | (?<=://)[^/\s]*:[^/\s]*@
    | (?<=://)[^/\s:@\[]*:(?!\d+/)[^\s@]*@  # A database's password may hold a slash.
    | (?<=password=)[^&\s]+
    """,
    re.VERBOSE,
)


def without_credentials(text: str) -> str:
    return CREDENTIALS.sub("", text)
