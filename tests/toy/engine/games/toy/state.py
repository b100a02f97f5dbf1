"""The toy's puzzle, its one event, and its state."""

from typing import NamedTuple

from wordgames.engine.core.bands import Band
from wordgames.engine.core.events import Event

GUESSES = {"generous": 4, "fair": 3, "tight": 2, "single": 1}


class ToyPuzzle(NamedTuple):
    level: str
    word: str
    band: Band
    par: float | None = None
    lexicon: str = ""

    @property
    def words(self):
        return (self.word,)

    @property
    def clue(self):
        return self.word[0].ljust(len(self.word), "_")


class Guessed(Event, frozen=True, tag="guess"):
    word: str


class ToyState(NamedTuple):
    puzzle: ToyPuzzle
    guesses: tuple[str, ...] = ()
    stopped: bool = False

    @property
    def left(self):
        return GUESSES[self.puzzle.level] - len(self.guesses)

    @property
    def won(self):
        return self.puzzle.word in self.guesses
