"""The parts of a game that are loaded on demand: its setter, and what it offers a classroom."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Protocol, TypeVar

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import Details, Review

SOLVERS_SALT = "par"


class Puzzle(Protocol):
    """A NamedTuple of JSON values, which is stored as its `_asdict()`."""

    @property
    def level(self) -> str:
        """The difficulty or tier, or "" in a game with none."""

    @property
    def band(self) -> Band:
        """The age band that it was set for, which is the band of the judge that set it."""

    @property
    def words(self) -> tuple[Word, ...]:
        """What a code carries. With the level, it is enough for `Setter.compose`."""

    @property
    def par(self) -> float | None:
        """None if it has no par, or if `Setter.with_par` has yet to work it out."""

    @property
    def lexicon(self) -> str:
        """The version of the word lists that set the par."""

    def __hash__(self) -> int: ...

    def _asdict(self) -> dict[str, Any]: ...


class Solution(NamedTuple):
    """A solver's answer, in a form that can be played through the rules to check it."""

    par: float | None
    moves: tuple[str, ...]  # to be played with the default modes and SOLVERS_SALT
    score: int  # what those moves score
    facts: Details  # what else is published


P = TypeVar("P", bound=Puzzle)
P_co = TypeVar("P_co", bound=Puzzle, covariant=True)
S_contra = TypeVar("S_contra", contravariant=True)


class Setter(Protocol[P]):
    """Makes and solves one game's puzzles."""

    def daily(self, seed: str, number: int, level: str, judge: Judge) -> P:
        """Return the `number`th daily at this level, in the calendar that `seed` names."""

    def endless(self, level: str, seen: Collection[str], dice: Dice, judge: Judge) -> P:
        """Return a puzzle whose key is not in `seen`, until the pool runs out."""

    def compose(self, words: Sequence[Word], level: str, dice: Dice, judge: Judge) -> P:
        """Return the puzzle of these words, or raise a Mistake that says why there is none.

        It takes a puzzle's `words`, or only the first of them, and leaves the rest to `dice`.
        With no level, it picks one.
        """

    def objection(self, word: Word, level: str, judge: Judge) -> str | None:
        """Say why a host's word can't be the first word of a fair puzzle, or return None."""

    def flaw(self, puzzle: P, judge: Judge) -> str | None:
        """Say why a composed puzzle is unfit to set for others, or return None."""

    def version(self, judge: Judge) -> str:
        """Return what a puzzle's `lexicon` would be if its par were set now."""
        return judge.version

    def with_par(self, puzzle: P, judge: Judge) -> P:
        """Return the puzzle with its par. Only a game whose par is slow leaves it until now."""
        return puzzle

    def solve(self, puzzle: P, judge: Judge) -> Solution:
        """Solve the puzzle afresh, trusting nothing that was stored but its words."""

    def review(self, opening: Any, events: Sequence[Any], judge: Judge) -> Review:
        """Review an ended round, given its first state and its events."""


class PrintedPuzzle(NamedTuple):
    sheet: Details  # for the pupils
    key: Details  # for the host


class TypedWords(NamedTuple):
    """What one player typed in a round, for a lesson's debrief."""

    way: list[Word]  # the round told in words, such as its guesses or its route
    found: list[Word]
    missed: list[Word]


class Classroom(Protocol[P_co, S_contra]):
    """What a lesson needs of a game. A game's `classroom` module meets this."""

    def puzzles_from(
        self, words: Sequence[Word], level: str, dice: Dice, judge: Judge
    ) -> Iterator[P_co]:
        """Yield the fair puzzles that a host's list makes, the best first."""

    def printed(self, opening: S_contra) -> PrintedPuzzle:
        """Return the puzzle of a round that has just begun, as it goes on paper."""

    def typed_words(self, state: S_contra) -> TypedWords: ...


def fair_puzzle(
    setter: Setter[P], words: Sequence[Word], level: str, dice: Dice, judge: Judge
) -> P:
    """Return the puzzle of these words. Raises a Mistake unless it is fit to set for others."""
    puzzle = setter.compose(words, level, dice, judge)
    if flaw := setter.flaw(puzzle, judge):
        raise Mistake(flaw)
    return puzzle


def fair_puzzles(
    setter: Setter[P], choices: Iterable[Sequence[Word]], level: str, dice: Dice, judge: Judge
) -> Iterator[P]:
    """Yield the puzzle of each choice of words that makes a fair one."""
    for words in choices:
        with suppress(Mistake):
            yield fair_puzzle(setter, words, level, dice, judge)
