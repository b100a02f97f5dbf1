"""Slowing down the guessing of a password or a PIN, without ever locking anyone out for good."""

from math import ceil
from typing import NamedTuple

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Forbidden

FREE_TRIES = 5
FIRST_WAIT = 30
LONGEST_WAIT = 15 * 60
FORGOTTEN_AFTER = 24 * 3600


class TooSoon(Forbidden):
    def __init__(self, wait: int) -> None:
        how_long = f"{wait} seconds" if wait < 120 else f"{ceil(wait / 60)} minutes"
        super().__init__(f"Too many wrong tries. Wait {how_long} and try again.")
        self.wait = wait


class Strikes(NamedTuple):
    """Wrong tries in a row, and when the last was. A try that had to wait is not one."""

    wrong: int = 0
    at: Moment = 0

    def check(self, now: Moment) -> None:
        if self.wrong >= FREE_TRIES:
            pause = min(FIRST_WAIT * 2 ** (self.wrong - FREE_TRIES), LONGEST_WAIT)
            # Either way round, so that a clock set back doesn't stretch the wait.
            if (left := pause - abs(now - self.at)) > 0:
                raise TooSoon(ceil(left))

    def stale(self, now: Moment) -> bool:
        return now - self.at > FORGOTTEN_AFTER

    def another(self, now: Moment) -> "Strikes":
        return Strikes(1 if self.stale(now) else self.wrong + 1, now)
