"""Telling when two spellings or inflections are one word."""

from collections.abc import Iterable

from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word


def among(words: Iterable[Word], word: Word, judge: Judge) -> Word | None:
    """Return the one of `words` that is this word in either spelling, or None."""
    spelling = judge.spelling(word)
    return next((other for other in words if judge.spelling(other) == spelling), None)


def readings(word: Word, judge: Judge) -> set[Word]:
    """Return the word and those that it is an inflection of, each in its one spelling."""
    return {judge.spelling(word), *judge.bases(word)}


def are_one_word(a: Word, b: Word, judge: Judge) -> bool:
    """Return whether the two are spellings or inflections of one word, and so no link."""
    return not readings(a, judge).isdisjoint(readings(b, judge))


def is_blocked(word: Word, judge: Judge) -> bool:
    """Return whether a host has blocked the word, in any spelling or inflection."""
    return bool(judge.blocked) and not judge.blocked.isdisjoint(readings(word, judge))
