"""Checking a word that has been chosen for a puzzle."""

from collections.abc import Sequence

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word


def check_showable(word: Word, judge: Judge) -> None:
    """Refuse a word that can't be in a puzzle, without repeating an offensive one."""
    if judge.refuses(word) or (judge.knows(word) and not judge.showable(word)):
        raise Mistake("That word can't be used in a puzzle.")
    if not judge.knows(word):
        raise Mistake(f"The game doesn't know the word {word}.")


def word_in_turn(cycle: Sequence[Word], number: int, judge: Judge) -> Word:
    """Return the cycle's `number`th word. If a host has blocked it, look half a cycle away."""
    half = len(cycle) // 2
    words = (cycle[(number + step) % len(cycle)] for step in (0, *range(half, half + len(cycle))))
    return next((word for word in words if not judge.refuses(word)), cycle[number % len(cycle)])
