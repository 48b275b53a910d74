"""Keeping the secrets that addresses may hold out of logs and records."""

import re

CREDENTIALS = re.compile(
    r"(?<=http://)[^/\s]*@|(?<=https://)[^/\s]*@|(?<=://)[^/\s]*:[^/\s]*@|(?<=password=)[^&\s]+"
)
"""Over HTTP a lone user name is usually a token. Over SSH it is only `git`."""


def without_credentials(text: str) -> str:
    return CREDENTIALS.sub("", text)
