"""Limits on size and speed, set so that 300 pupils at one address never meet one."""

import time
from collections.abc import Callable
from math import ceil
from threading import Lock
from typing import NamedTuple

from werkzeug.exceptions import TooManyRequests

LARGEST_BODY = 64 * 1024


class Rate(NamedTuple):
    what: str
    burst: int  # how many at once...
    per_second: float  # ...and how fast that allowance comes back


MOVES = Rate("moves", 600, 10)  # for each player
PUZZLES = Rate("puzzles", 200, 1)  # for each player: starting, reviewing or looking one up
NEW_PLAYERS = Rate("new players", 1500, 1)  # for each address: guests who start to play
JOINS = Rate("tries at joining", 3000, 5)  # for each address and group
WRONG_CODES = Rate("wrong codes", 3000, 5)  # for each address

_MOST_REMEMBERED = 50_000


class Limiter:
    """Token buckets, in memory: there is one server process, and a restart may forgive."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = Lock()
        self._buckets: dict[tuple[Rate, str], tuple[float, float]] = {}

    def has_counted(self, rate: Rate, who: str) -> bool:
        return (rate, who) in self._buckets

    def spend(self, rate: Rate, who: str, uses: int = 1) -> None:
        """Count these uses. If none is left, raise a 429 that says how long to wait."""
        with self._lock:
            now = self._clock()
            left, then = self._buckets.pop((rate, who), (rate.burst, now))
            left = min(rate.burst, left + (now - then) * rate.per_second)
            self._buckets[rate, who] = (left - uses if left >= 1 else left, now)
            if len(self._buckets) > _MOST_REMEMBERED:
                del self._buckets[next(iter(self._buckets))]
        if left < 1:
            wait = ceil((1 - left) / rate.per_second)
            raise TooManyRequests(
                f"Too many {rate.what} in a short time. Wait {wait} s and try again.",
                retry_after=wait,
            )
