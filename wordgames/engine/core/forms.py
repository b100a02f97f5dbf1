"""Telling when two spellings or inflections are one word."""

from collections.abc import Iterable

from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word


def among(words: Iterable[Word], word: Word, judge: Judge) -> Word | None:
    """The word as it stands among others, in whichever spelling."""
    spelling = judge.spelling(word)
    return next((other for other in words if judge.spelling(other) == spelling), None)


def readings(word: Word, judge: Judge) -> set[Word]:
    """The word and those that it is an inflection of, each in its one spelling."""
    return {judge.spelling(word), *judge.bases(word)}


def are_one_word(a: Word, b: Word, judge: Judge) -> bool:
    """Whether the two are spellings or inflections of one word, and so no link."""
    return not readings(a, judge).isdisjoint(readings(b, judge))
