"""Reads files of word pairs, and measures how far the judge agrees with their labels."""

import csv
import math
from typing import NamedTuple

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import EVERY_KIND, Judge, Kind, Kinds
from wordgames.engine.core.text.decoding import decode
from wordgames.engine.core.text.words import Word, fold

LARGEST_FILE = 20_000_000  # bytes

# What counts as a yes for a set, by the start of its name. Any other name takes any link.
_COUNTED: dict[str, Kinds] = {
    "synonyms": frozenset({Kind.THREAD}),
    "opposites": frozenset({Kind.RIFT}),
    "kinds": frozenset({Kind.ROOT}),
    "phrases": frozenset({Kind.FUSION}),
    "rhymes": frozenset({Kind.ECHO}),
    "unrelated": EVERY_KIND - {Kind.ECHO},
    "random": EVERY_KIND - {Kind.ECHO},
}


class Pair(NamedTuple):
    a: Word
    b: Word
    weight: float = 1


class Agreement(NamedTuple):
    pairs: int
    expected: bool  # whether people said yes to these pairs
    share: float  # of their weight to which the judge says yes
    misses: list[Pair]


def read_pairs(data: bytes, name: str) -> list[Pair]:
    """Read two words a line, then perhaps a weight. Commas do as well as tabs."""
    if len(data) > LARGEST_FILE:
        raise Mistake(f"{name} is over {LARGEST_FILE // 10**6} MB. Split it into smaller files.")
    pairs = []
    for number, line in enumerate(decode(data).split("\n"), 1):
        cells = _cells(line)
        if len(cells) == 1:
            raise Mistake(f"{name}, line {number}: expected two words with a tab between them.")
        if cells:
            pairs.append(Pair(cells[0], cells[1], _weight(cells[2:])))
    return pairs


def _cells(line: str) -> list[str]:
    separator = next((mark for mark in "\t,;" if mark in line), " ")
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:  # a cell far too long to be a word
        return [line]
    return [cell for cell in map(fold, cells) if cell]


def _weight(cells: list[str]) -> float:
    """Return the third column as a weight, or 1 if it is somebody's note."""
    try:
        weight = float(cells[0].replace(",", "."))
    except (IndexError, ValueError):
        return 1
    return weight if 0 < weight < math.inf else 1


def measure(judge: Judge, name: str, pairs: list[Pair]) -> Agreement:
    """Measure the judge against one set, whose name says what people said of its pairs."""
    subject = name.lower().removeprefix("not-")
    expected = not name.lower().startswith(("not-", "unrelated", "random"))
    counted = next((k for start, k in _COUNTED.items() if subject.startswith(start)), EVERY_KIND)

    def says_yes(pair: Pair) -> bool:
        if subject.startswith("same-root"):
            return judge.same_root(pair.a, pair.b)
        return not counted.isdisjoint(judge.verdict(pair.a, pair.b).kinds)

    answers = [(pair, says_yes(pair)) for pair in pairs]
    share = sum(pair.weight for pair, yes in answers if yes) / sum(pair.weight for pair in pairs)
    return Agreement(len(pairs), expected, share, [p for p, yes in answers if yes != expected])
