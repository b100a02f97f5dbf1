"""A Ladder puzzle, and the numbers that the game is played by."""

from typing import NamedTuple, TypedDict

from wordgames.engine.core.bands import Band
from wordgames.engine.core.text.words import Word

ENTRIES = 20
POINTS = {1: 8, 2: 4, 3: 2, 4: 1}  # by order
LAST_ORDER = max(POINTS)
MISS_COST = 1

# For each tier, how many familiar first-order words of different roots a seed must have.
TIERS = {"simple": 20, "literary": 10, "erudite": 5}
# Par counts only the words that are learnt by these ages, as a player of each tier would know.
KNOWN_BY = {"simple": 14, "literary": 14, "erudite": 15}
FEWEST_FIRSTS = 3  # with fewer, a round hangs on guessing one word


class RungView(TypedDict):
    word: Word
    order: int
    parent: Word
    loose: bool
    points: int


class Rung(NamedTuple):
    """A word on the board, and the last link of its shortest trace to the seed."""

    word: Word
    order: int
    parent: Word
    loose: bool

    @property
    def points(self) -> int:
        return POINTS[self.order]

    def shown(self) -> RungView:
        word, order, parent, loose = self
        return RungView(word=word, order=order, parent=parent, loose=loose, points=self.points)


class LadderPuzzle(NamedTuple):
    """A seed word, and the best round that the solver found from it."""

    level: str
    word: Word
    par: int | None
    best: tuple[Rung, ...]  # in an order that can be played
    lexicon: str
    band: Band = Band.ADULT

    @property
    def words(self) -> tuple[Word, ...]:
        return (self.word,)


def tiers_for(band: Band) -> tuple[str, ...]:
    """Return the tiers that a band has seeds for. A child knows too few of the rarer words."""
    tiers = tuple(TIERS)
    return tiers if band is Band.ADULT else tiers[:1]
