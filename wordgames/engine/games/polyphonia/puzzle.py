"""A Polyphonia puzzle, and what each difficulty asks of one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordgames.engine.core.bands import Band
from wordgames.engine.core.forms import readings
from wordgames.engine.core.judge import ALL_BUT_ROOT, EVERY_KIND, SOUND_AND_SENSE, Judge, Kinds
from wordgames.engine.core.text.words import Word


class Difficulty(NamedTuple):
    allowed: Kinds
    pars: tuple[int, ...]
    apart: int  # no accepted links join start and goal in fewer steps than this

    def pars_for(self, band: Band) -> tuple[int, ...]:
        """A child's route is at the short end of the range."""
        return self.pars if band is Band.ADULT else self.pars[:1]


DIFFICULTIES = {
    "easy": Difficulty(EVERY_KIND, (3, 4), 3),
    "medium": Difficulty(ALL_BUT_ROOT, (4, 5), 3),
    "hard": Difficulty(SOUND_AND_SENSE, (5, 6), 4),
}


def difficulties_for(band: Band) -> tuple[str, ...]:
    """Return the difficulties at which a band's words make a year of fair puzzles."""
    levels = tuple(DIFFICULTIES)
    return levels[:2] if band.guided else levels


class Star(NamedTuple):
    """A word, and the link that led to it."""

    word: Word
    parent: Word
    kind: str
    phrase: str | None = None  # for a Fusion


class PolyphoniaPuzzle(NamedTuple):
    """Two words to be joined, and par's way between them."""

    level: str
    start: Word
    goal: Word
    par: int | None
    steps: tuple[Star, ...]  # empty if there is no par
    lexicon: str
    band: Band = Band.ADULT

    @property
    def words(self) -> tuple[Word, Word]:
        return self.start, self.goal

    @property
    def allowed(self) -> Kinds:
        return DIFFICULTIES[self.level].allowed

    @property
    def route(self) -> list[Word] | None:
        return words_of(self.steps)


def reaches(word: Word, goal: Word, judge: Judge) -> bool:
    """Return whether a word is the goal, in any spelling or inflection."""
    return judge.spelling(goal) in readings(word, judge)


def words_of(steps: Sequence[Star]) -> list[Word] | None:
    """Return a route's words from end to end, or None if there is no route."""
    return [steps[0].parent, *(step.word for step in steps)] if steps else None


def key_of(ends: Iterable[Word]) -> str:
    """Return a key that is the same for a pair in either direction."""
    return " ".join(sorted(ends))
