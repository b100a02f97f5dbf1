"""The meanings that ship with the program. They are model-labelled."""

import mmap
import re
from functools import cache
from typing import NamedTuple

from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.core.text.shipped import SHIPPED

MEANINGS_FILE = SHIPPED / "dictionary" / "meanings.txt"
GAP = "___"
_CLEAR_LEAD = 1.5  # that a later sense needs, to be taken in place of the usual one
_COMMONPLACE = 5.6  # on the Zipf scale: "something", "very" and the like


class Meaning(NamedTuple):
    """One sense of a word or a term."""

    part: str  # of speech
    text: str
    example: str


def meanings_of(entry: str, judge: Judge) -> list[Meaning]:
    """Return the senses of a folded word or term, the usual one first, and then of its bases."""
    forms = dict.fromkeys((entry, judge.spelling(entry), *judge.bases(entry)))
    return [meaning for form in forms for meaning in _listed_under(form)]


def clue_for(entry: str, judge: Judge, beside: str | None = None) -> str | None:
    """Return a meaning of the entry, with a gap for any word that would give it away.

    It is the usual meaning, unless another is nearer to the word `beside`.
    """
    meaning = meaning_beside(entry, beside, judge)
    return without(meaning.text, entry, judge) if meaning else None


def meaning_beside(entry: str, other: str | None, judge: Judge) -> Meaning | None:
    """Return the sense in which an entry is linked to another word, or else its usual one."""
    meanings = meanings_of(entry, judge)
    if other is None or len(meanings) < 2:
        return next(iter(meanings), None)
    theirs = meanings_of(other, judge)
    parts = {meaning.part for meaning in theirs}
    their_words = {word for meaning in theirs for word in _telling_words(meaning.text, judge)}

    def nearness(meaning: Meaning) -> float:
        words = _telling_words(meaning.text, judge)
        named = judge.spelling(other) in words | _telling_words(meaning.example, judge)
        linked = sum(bool(set(judge.verdict(other, word).kinds) - {Kind.ECHO}) for word in words)
        shared = len(words & their_words)
        return 3 * named + shared + linked + 0.5 * (meaning.part in parts)

    nearest = max(meanings, key=nearness)  # of equals, the first is the more usual
    return nearest if nearness(nearest) >= nearness(meanings[0]) + _CLEAR_LEAD else meanings[0]


def _telling_words(text: str, judge: Judge) -> set[str]:
    """Return the base words of a sentence, less those too common to say what it is about."""
    words = (word for word in re.findall("[a-z]+", text.lower()) if judge.zipf(word) < _COMMONPLACE)
    return {form for word in words for form in (judge.spelling(word), *judge.bases(word))}


def without(text: str, secret: str, judge: Judge) -> str:
    """Return the text with a gap for each word that holds the secret or shares its root."""

    def masked(match: re.Match[str]) -> str:
        word = match[0].lower()
        return GAP if secret in word or judge.same_root(word, secret) else match[0]

    return re.sub("[A-Za-z]+", masked, text)


def _listed_under(headword: str) -> list[Meaning]:
    """Search the file, whose lines are sorted by headword and begin `headword|`."""
    text, key = _text(), headword.encode(errors="replace")
    low, high = text.find(b"\n") + 1, len(text)
    while low < high:
        start = text.rfind(b"\n", 0, (low + high) // 2) + 1
        if text[start : text.find(b"|", start)] < key:
            low = text.find(b"\n", start) + 1
        else:
            high = start
    found = []
    while text[low : text.find(b"|", low)] == key and low < len(text):
        end = text.find(b"\n", low)
        found.append(Meaning(*text[low:end].decode().rstrip().split("|")[1:]))
        low = end + 1
    return found


@cache
def _text() -> mmap.mmap:
    with MEANINGS_FILE.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
