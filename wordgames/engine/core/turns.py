"""Which entry of a pool falls on each of a calendar's days."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from struct import unpack

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dates import FIRST_DAY
from wordgames.engine.core.dice import Dice, permuted

_YEAR = 366
_FEWEST_CANDIDATES = 20  # that a private calendar draws from, however small its pool
_SHARES = 7  # so many turns in a row have stand-ins that differ
SMALLEST_POOL = _YEAR + _FEWEST_CANDIDATES  # with fewer, an entry could come back within a year


def calendar_name(game: str, band: Band) -> str:
    """Return the `name` that gives each band its own order of a game's pool."""
    return game if band is Band.ADULT else f"{game} {band}"


def in_turn(pool: Sequence[str], seed: str, name: str, number: int) -> Iterator[str]:
    """Yield the entry for a calendar's `number`th turn, and then stand-ins for it.

    The public calendar goes round the pool in one order. A private one draws at random from the
    entries that have rested for long enough, so that its past never tells what comes next.
    """
    order = _order(tuple(pool), seed, name)
    if seed:
        yield _after_draws(order, seed, name, number + 1)[1][-1]
        # What has rested a little later on is not about to be drawn for a turn of its own.
        rested, resting = _after_draws(order, seed, name, number + _SHARES)
        others = [*Dice(seed, name, number).shuffled(rested), *resting]
    else:
        # A stand-in comes from half a cycle away, so that it has not been seen lately either.
        place, size = number + FIRST_DAY.toordinal(), len(order)
        yield order[place % size]
        others = [order[(place + size // 2 + step) % size] for step in range(size)]
    # Nearby turns look first in different shares of the pool, so they find different stand-ins.
    share = set(order[number % _SHARES :: _SHARES])
    yield from (entry for entry in others[: len(others) // 3] if entry in share)
    yield from others


@lru_cache(maxsize=64)
def _order(pool: tuple[str, ...], seed: str, name: str) -> list[str]:
    return permuted(pool, seed, name)


def _after_draws(
    order: list[str], seed: str, name: str, count: int
) -> tuple[list[str], deque[str]]:
    """Replay a calendar's draws. Return the entries that have rested, and the rest by last use."""
    from hashlib import shake_128

    size = len(order)
    rest = max(min(2 * _YEAR, size * 4 // 5), min(_YEAR, size - _FEWEST_CANDIDATES), 1)
    rested, resting = order[rest:] or order[:], deque(order[:rest])
    # One call gives every draw, which is a hundred times quicker than a hash for each.
    stream = shake_128(f"{seed}\x1f{name}".encode(errors="surrogatepass")).digest(4 * count)
    choices = len(rested)
    for draw in unpack(f"<{count}I", stream):
        place = draw % choices
        resting.append(rested[place])
        rested[place] = resting.popleft()
    return rested, resting
