"""Algorithm 1 without the whole sweep."""

from collections.abc import Callable, Sequence

PATIENCE = 2
"""A minimum counts as bracketed by this many worse stages on each side: one may be noise."""


def bracket(sizes: Sequence[int], start: int, score: Callable[[int], float]) -> list[int]:
    """Score stages outwards from the size nearest `start`, until the best one is bracketed.

    `score` takes an index into `sizes`; infinity stands for a stage that cannot be chosen.
    Returns the indices that were scored, rising.
    """
    low = high = min(range(len(sizes)), key=lambda index: abs(sizes[index] - start))
    scores = {low: score(low)}
    while True:
        best = min(scores, key=scores.__getitem__)
        reach = PATIENCE if scores[best] < float("inf") else len(sizes)
        if high < min(best + reach, len(sizes) - 1):
            high += 1
            scores[high] = score(high)
        elif low > max(best - reach, 0):
            low -= 1
            scores[low] = score(low)
        else:
            return sorted(scores)
