"""Checking a word that has been chosen for a puzzle."""

from collections.abc import Iterable

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word


def check_showable(word: Word, judge: Judge) -> None:
    """Refuse a word that can't be in a puzzle, without repeating an offensive one."""
    if judge.refuses(word) or (judge.knows(word) and not judge.showable(word)):
        raise Mistake("That word can't be used in a puzzle.")
    if not judge.knows(word):
        raise Mistake(f"The game doesn't know the word {word}.")


def first_dealable(words: Iterable[Word], judge: Judge) -> Word:
    """Return the first word that no host has blocked. Raises a Mistake if there is none."""
    for word in words:
        if not judge.refuses(word):
            return word
    raise Mistake("House rules block every word that this puzzle could have.")
