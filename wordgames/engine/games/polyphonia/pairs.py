"""The pairs of words that daily and Endless puzzles are drawn from.

Few pairs make a fair puzzle, and on Hard very few, so the compiler finds them ahead of play.
"""

from functools import cache

from wordgames.engine.core.bands import Band
from wordgames.engine.core.text.shipped import shipped
from wordgames.engine.core.text.words import Word

# Two years and a bit. A difficulty has at least this many pairs, and shares none with another.
CYCLE = 733

Pair = tuple[Word, Word]


@cache
def landmarks() -> frozenset[Word]:
    """Return the vivid, pleasant words that make the best starts and goals."""
    return frozenset(shipped("landmarks.txt"))


@cache
def pool(level: str, band: Band = Band.ADULT) -> tuple[str, ...]:
    """Return a band's pairs at a difficulty, each as `start>goal`."""
    return tuple(shipped(pool_file(level, band)))


def pool_file(level: str, band: Band) -> str:
    return f"pairs/{level}.txt" if band is Band.ADULT else f"pairs/{level}-{band}.txt"


def read_pair(entry: str) -> Pair:
    start, _, goal = entry.partition(">")
    return start, goal


def write_pair(pair: Pair) -> str:
    return ">".join(pair)
