"""Keeping a host's blocked words out of puzzles and answers that were made before the block.

A puzzle that nobody has played is set again. One that has been played keeps its par, and is shown
with another solution. A word that can't be avoided, such as a player's own, is shown as dots.
"""

import re
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache, lru_cache
from itertools import count
from typing import Generic, TypeVar, cast

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.forms import is_blocked
from wordgames.engine.core.game import AnyGame
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.setter import Puzzle
from wordgames.engine.core.text.wording import counted
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import V, with_details
from wordgames.engine.games import every_game

T = TypeVar("T")

REROUTED = "Your host has blocked a word of par's solution, so another is shown."

# Fields that programs read, or that people named. Blocking "easy" must not break a level.
_LABEL_FIELDS = frozenset(
    "band code date game heading id kind level list name origin part share status title".split()
)
_DOTS = "•*×#"  # two hidden words of one length must still be told apart
_WORD = re.compile("[A-Za-z]{2,}")


class Masking(Generic[T]):
    """An answer, shaped as JSON, with dots in place of each blocked word."""

    def __init__(self, answer: T, judge: Judge) -> None:
        texts = set(_texts(answer)) if judge.blocked else set()
        words = {word.lower() for text in texts for word in _WORD.findall(text)}
        self._dots: dict[Word, str] = {}
        for word in sorted(word for word in words if is_blocked(word, judge)):
            self._dots[word] = self._unused_dots(len(word))
        self.answer = cast(T, _with_texts(answer, self._masked)) if self._dots else answer
        # Each word that is a value of its own, and not just part of a sentence, by its dots.
        self.words = {dots: word for word, dots in self._dots.items() if word in texts}

    def unmasked(self, line: str) -> str:
        """Return a move with the words that its dots stand for, so that a page can send them."""
        return " ".join(self.words.get(part, part) for part in line.split(" "))

    def _masked(self, text: str) -> str:
        return _WORD.sub(lambda word: self._dots.get(word[0].lower(), word[0]), text)

    def _unused_dots(self, length: int) -> str:
        choices = (dot * each for each in count(length) for dot in _DOTS)
        return next(dots for dots in choices if dots not in self._dots.values())


def masked(answer: T, judge: Judge) -> T:
    return Masking(answer, judge).answer


def is_masked(text: str) -> bool:
    """Return whether the text is dots that stand for a blocked word."""
    return bool(text) and not text.strip(_DOTS)


def masked_with_note(view: V, judge: Judge, note: str | None = None) -> V:
    """Return the view masked, with a `block_note` that says so or else is the given one."""
    masking = Masking(view, judge)
    if masking.words:
        note = f"Your host has blocked {counted(len(masking.words), 'word')} here, shown as dots."
    return with_details(masking.answer, {"block_note": note})


def is_spoilt(puzzle: Puzzle, judge: Judge) -> bool:
    """Return whether one of the puzzle's own words is blocked, so that it must not be set."""
    return any(is_blocked(word, judge) for word in puzzle.words)


def refitted(game: AnyGame, puzzle: Puzzle, judge: Judge) -> Puzzle | None:
    """Return the puzzle with a solution and par that need no blocked word, if it has any."""
    if is_spoilt(puzzle, judge):
        return None
    if judge.blocked and Masking(game.reveal(puzzle), judge).words:
        return _solved_again(game, puzzle, judge)
    return puzzle


def rerouted(game: AnyGame, puzzle: Puzzle, judge: Judge) -> Puzzle:
    """Return a played puzzle with its own par, and if possible a solution with no blocked word."""
    refit = refitted(game, puzzle, judge)
    if refit is None or refit == puzzle:
        return puzzle
    loaded: Puzzle = game.load({**refit._asdict(), "par": puzzle.par})
    return loaded


@lru_cache(maxsize=256)
def _solved_again(game: AnyGame, puzzle: Puzzle, judge: Judge) -> Puzzle | None:
    setter = game.setter()
    try:
        again: Puzzle = setter.compose(puzzle.words, puzzle.level, Dice(*puzzle.words), judge)
    except Mistake:
        return None
    return None if again.par is None else again


def _texts(answer: object) -> list[str]:
    texts: list[str] = []

    def note(text: str) -> str:
        texts.append(text)
        return text

    _with_texts(answer, note)
    return texts


def _with_texts(value: object, change: Callable[[str], str]) -> object:
    """Return a copy with every text changed, apart from labels and commands such as /draw."""
    if isinstance(value, Mapping):
        labels = _label_fields()
        return {k: v if k in labels else _with_texts(v, change) for k, v in value.items()}
    if isinstance(value, list | tuple):
        return [_with_texts(each, change) for each in value]
    if isinstance(value, str) and not isinstance(value, Enum) and not value.startswith("/"):
        return change(value)
    return value


@cache
def _label_fields() -> frozenset[str]:
    return _LABEL_FIELDS.union(*(game.label_fields for game in every_game()))
