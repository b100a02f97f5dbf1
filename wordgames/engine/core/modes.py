"""Choosing hard mode, blitz and a test."""

from typing import NamedTuple

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.game import AnyGame, Modes

BLITZ_SECONDS = 90
LONGEST_BLITZ = 3600


class ModeChoices(NamedTuple):
    """The modes that a player asks for. None leaves a mode as it is."""

    hard: bool | None = None
    blitz: bool | None = None
    seconds: int | None = None  # implies blitz
    test: bool | None = None

    def applied(self, game: AnyGame, modes: Modes) -> Modes:
        """Return the modes with these choices made.

        Raises a Mistake for a mode that the game lacks.
        """
        if self.hard and "hard" not in game.modes:
            raise Mistake(f"{game.title} has no hard mode.")
        if self.hard is not None:
            modes = modes._replace(hard=self.hard)
        if self.test and "test" not in game.modes:
            raise Mistake(f"{game.title} has no test.")
        if self.test is not None:
            modes = modes._replace(test=self.test)
        if self.blitz or self.seconds is not None:
            if "seconds" not in game.modes:
                raise Mistake(f"{game.title} has no blitz.")
            seconds = BLITZ_SECONDS if self.seconds is None else self.seconds
            if not 1 <= seconds <= LONGEST_BLITZ:
                raise Mistake(f"A blitz lasts from 1 to {LONGEST_BLITZ} seconds.")
            return modes._replace(seconds=seconds)
        return modes._replace(seconds=None) if self.blitz is False else modes
