"""Which pairs of words each day may choose from.

The words are ranked by a hash of the calendar's seed, and a pair belongs to the day that its two
ranks add up to, modulo 733. So no pair comes back within two years, in either direction or at any
difficulty, and no day needs to know what another chose.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from wordgames.engine.dice import Dice, permuted
from wordgames.engine.lexicon.judge import Judge
from wordgames.engine.lists import shipped
from wordgames.engine.words import Word

CYCLE = 733

# How a day's pairs are dealt to its difficulties. Hard gets most, as the fewest suit it.
_DEAL = ("easy", "hard", "medium", "hard", "hard")

Pair = tuple[Word, Word]


@cache
def landmarks() -> tuple[Word, ...]:
    """The vivid, pleasant words that make the best starts and goals."""
    return tuple(shipped("landmarks.txt"))


def pairs_of_day(seed: str, number: int, level: str, judge: Judge) -> Iterator[Pair]:
    """The day's pairs of landmarks, and then, should none be fair, its other familiar pairs."""
    dice = Dice(seed, "polyphonia", number, level)
    vivid = _ranked(seed)
    yield from _dealt(vivid, 0, number, level, dice)
    others = permuted(set(judge.stars()) - set(vivid), seed, "polyphonia")
    yield from _dealt(vivid + others, len(vivid), number, level, dice)


@lru_cache(maxsize=8)
def _ranked(seed: str) -> list[Word]:
    return permuted(landmarks(), seed, "polyphonia")


def _dealt(words: list[Word], first: int, number: int, level: str, dice: Dice) -> Iterator[Pair]:
    """The day's pairs at this level whose higher rank is `first` or more, in a random order."""
    ranks = [
        (low, high)
        for high in range(first, len(words))
        for low in range((number - high) % CYCLE, high, CYCLE)
        if _DEAL[(low + 2 * high) % len(_DEAL)] == level
    ]
    while ranks:
        low, high = ranks.pop(dice.below(len(ranks)))
        yield (words[low], words[high]) if dice.below(2) else (words[high], words[low])
