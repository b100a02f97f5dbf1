"""Marking a spelling letter by letter, lined up so that one slip marks only itself."""

from enum import StrEnum
from typing import NamedTuple


class Mark(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    EXTRA = "extra"
    MISSING = "missing"


class Marked(NamedTuple):
    letter: str | None  # as typed. A missing letter is not given away
    mark: Mark
    place: int | None  # in the entry, unless the letter is extra


def marked(typed: str, entry: str) -> list[Marked]:
    """Return the marks of a lining-up with the fewest slips, and of those the most right."""
    slip = len(typed) + len(entry) + 1  # outweighs any number of right letters
    # best[i, j] is the cost of lining up typed[i:] with entry[j:], and the mark that begins it.
    best = {(len(typed), len(entry)): (0, Mark.RIGHT)}
    for i in range(len(typed), -1, -1):
        for j in range(len(entry), -1, -1):
            ways = []
            if i < len(typed) and j < len(entry):
                cost, mark = (-1, Mark.RIGHT) if typed[i] == entry[j] else (slip, Mark.WRONG)
                ways.append((best[i + 1, j + 1][0] + cost, mark))
            if j < len(entry):
                ways.append((best[i, j + 1][0] + slip, Mark.MISSING))
            if i < len(typed):
                ways.append((best[i + 1, j][0] + slip, Mark.EXTRA))
            if ways:
                best[i, j] = min(ways, key=lambda way: way[0])
    marks, i, j = [], 0, 0
    while i < len(typed) or j < len(entry):
        mark = best[i, j][1]
        letter = None if mark is Mark.MISSING else typed[i]
        marks.append(Marked(letter, mark, None if mark is Mark.EXTRA else j))
        i, j = i + (mark is not Mark.MISSING), j + (mark is not Mark.EXTRA)
    return marks
