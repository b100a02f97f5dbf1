"""The meaning and the example that an entry is taught by."""

import re
from typing import NamedTuple

from wordgames.engine.core.judge import Judge
from wordgames.engine.core.learning.lists import ListEntry
from wordgames.engine.core.text.terms import Term, holds_refused
from wordgames.engine.lexicon.audience import respelt
from wordgames.engine.lexicon.dictionary import Meaning, meanings_of

# What an inflection is called, by its part of speech and its ending. The first that fits is taken.
_FORMS = (
    ("verb", "ing", "the -ing form"),
    ("adjective", "est", "the most"),
    ("adjective", "er", "more so"),
    ("verb", "ed", "in the past"),
    ("noun", "", "more than one"),
    ("verb", "s", "as he or she does it"),
    ("verb", "", "in the past"),
)


class Sense(NamedTuple):
    meaning: str | None = None
    example: str | None = None
    form: str | None = None  # which form the entry is, if the meaning is its base word's


def sense_for(listed: ListEntry, judge: Judge) -> Sense:
    """Return the host's meaning, or else the dictionary's usual one."""
    word = listed.word
    found = [m for m in meanings_of(word, judge) if not holds_refused(" ".join(m), judge)]
    senses = [_as_sense(meaning, word, judge) for meaning in found]
    if not listed.meaning or holds_refused(listed.meaning, judge):
        return min(senses, key=lambda sense: _unlikeliness(sense, word), default=Sense())
    for meaning, sense in zip(found, senses, strict=True):
        if listed.meaning in (meaning.text, sense.meaning, f"{sense.meaning} ({sense.form})"):
            return sense
    # The dictionary's example may be of another sense than the host's.
    return Sense(listed.meaning)


def _as_sense(meaning: Meaning, word: Term, judge: Judge) -> Sense:
    bases = (base for base in judge.bases(word) if base != judge.spelling(word))
    borrowed = any(meaning in meanings_of(base, judge) for base in bases)
    forms = (name for part, end, name in _FORMS if part == meaning.part and word.endswith(end))
    form = next(forms, "in another form") if borrowed else None
    return Sense(_spelt(meaning.text, word, judge), _spelt(meaning.example, word, judge), form)


def _unlikeliness(sense: Sense, word: Term) -> bool:
    """Return whether the sense has the wrong part of speech, as the noun hope has for hoping."""
    plural = sense.form == "more than one"
    return sense.form == "in another form" or (plural and word.endswith(("ing", "ed", "est", "er")))


def _spelt(text: str, entry: Term, judge: Judge) -> str:
    """Return the text in the group's spelling, but with the entry as its list spells it."""

    def as_listed(match: re.Match[str]) -> str:
        if judge.spelling(match[0].lower()) != judge.spelling(entry):
            return match[0]
        return entry.capitalize() if match[0][0].isupper() else entry

    return re.sub("[A-Za-z]+", as_listed, respelt(text, judge))
