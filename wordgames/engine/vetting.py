"""Checking a word that someone has chosen for a puzzle."""

from wordgames.engine.errors import Mistake
from wordgames.engine.lexicon.judge import Judge
from wordgames.engine.words import Word


def check_showable(word: Word, judge: Judge) -> None:
    """Refuse a word that can't be in a puzzle, without repeating an offensive one."""
    if judge.refuses(word) or (judge.knows(word) and not judge.showable(word)):
        raise Mistake("That word can't be used in a puzzle.")
    if not judge.knows(word):
        raise Mistake(f"The game doesn't know the word {word}.")
