"""What words mean, from the meanings that ship or else from WordNet, where it is installed."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TypedDict

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.names import one_line
from wordgames.engine.core.text.words import LONGEST_WORD, NOT_ALLOWED, Word, fold
from wordgames.engine.lexicon.ages import age_of
from wordgames.engine.lexicon.audience import respelt
from wordgames.engine.lexicon.dictionary import GAP, meaning_beside, meanings_of
from wordgames.engine.lexicon.wordnet import Sense, find_wordnet, senses
from wordgames.engine.play.blocks import is_masked

MOST_DEFINED = 8  # words in a review
MOST_SENSES = 3  # from WordNet, or of a puzzle's own word in its review

_OFFENSIVE = r"offensive|vulgar|obscen|derogat|disparag|pejorat|\bslur|slang|insult|\bsex|genital"
_SLIGHTING = r"malicious|ugly|unattractive|unpleasant|especially a woman|Indian"


class SenseView(TypedDict):
    part: str
    text: str
    example: str | None  # WordNet's senses have none


class Lookup(TypedDict):
    """What is known of a word or a term. An unknown one has no senses."""

    word: str | None  # None for a word that is never repeated back
    age: int | None  # at which most people have learnt it
    senses: list[SenseView]  # the usual one first
    source: str | None  # "wordgames" or "WordNet"


class Definition(SenseView):
    """One sense of a word in a review."""

    word: Word
    source: str | None


def look_up(text: str, judge: Judge, beside: Word | None = None) -> Lookup:
    """Return a word's or a term's age and senses. Raises a Mistake if it is empty or too long.

    If it is linked to the word `beside`, the sense in which they link comes first.
    """
    if len(text) > 10 * LONGEST_WORD or not 0 < len(entry := _entry(text)) <= LONGEST_WORD:
        raise Mistake(f"Give a word or a term of up to {LONGEST_WORD} characters.")
    if is_masked(entry) or any(map(judge.refuses, [entry, *_words_of(entry)])):
        return {"word": None, "age": None, "senses": [], "source": None}
    if judge.knows(entry) and not judge.showable(entry):
        return {"word": entry, "age": None, "senses": [], "source": None}
    meanings = meanings_of(entry, judge)
    if beside and (linking := meaning_beside(entry, beside, judge)):
        meanings.sort(key=lambda meaning: meaning != linking)
    senses = [
        SenseView(part=part, text=_shown(text, judge), example=_shown(example, judge))
        for part, text, example in meanings
    ]
    source = "wordgames" if senses else None
    if not senses and (senses := _from_wordnet(entry, beside, judge)):
        source = "WordNet"
    return {"word": entry, "age": age_of(entry, judge), "senses": senses, "source": source}


def in_a_sentence(found: Lookup) -> str:
    """Return a lookup's first senses on one line, or say why it has none."""
    if found["word"] is None:
        return NOT_ALLOWED
    if not found["senses"]:
        known = found["age"] is not None
        return (
            "The game has no meaning for that word."
            if known
            else "The game doesn't know that word."
        )
    senses = (f"({sense['part']}) {sense['text']}" for sense in found["senses"][:MOST_SENSES])
    return f"{found['word'].capitalize()}: {'; '.join(senses)}."


def definitions(first: Word, linked: Iterable[tuple[Word, Word]], judge: Judge) -> list[Definition]:
    """Define a puzzle's own word, and then other words, each in the sense of its link."""
    wanted = {first: None, **{word: beside for word, beside in linked if word != first}}
    return [
        {"word": word, **sense, "source": found["source"]}
        for word, beside in list(wanted.items())[:MOST_DEFINED]
        if (found := look_up(word, judge, beside))
        for sense in found["senses"][: 1 if beside else MOST_SENSES]
    ]


def _entry(text: str) -> str:
    return one_line(fold(text)).replace("’", "'")


def _shown(text: str, judge: Judge) -> str:
    """Return a sentence in the group's spelling, with a gap for any word that its host blocks."""
    spelt = respelt(text, judge)
    return re.sub(
        "[A-Za-z]+", lambda word: GAP if judge.refuses(word[0].lower()) else word[0], spelt
    )


def _from_wordnet(word: str, beside: Word | None, judge: Judge) -> list[SenseView]:
    wordnet = find_wordnet()
    try:
        found = _senses(wordnet, word, [beside or word], judge) if wordnet else []
    except (OSError, ValueError, LookupError):
        return []  # a half-downloaded WordNet must not cost anyone their review
    return [SenseView(part=s.part, text=s.gloss, example=None) for s in found[:MOST_SENSES]]


def _senses(wordnet: Path, word: Word, company: Collection[Word], judge: Judge) -> list[Sense]:
    """Return the word's decent senses. Those that it shares with the other words come first."""
    if not judge.showable(word):
        return []
    others = set(company) - {word}

    def fit(sense: Sense) -> tuple[int, int, int]:
        shared = len(others.intersection([*sense.lemmas, *_words_of(sense.gloss)]))
        # A rare sense needs more than one word in its favour.
        return shared - (sense.rank > 2), -sense.rank, sense.attested + 2 * (sense.part == "noun")

    for form in dict.fromkeys([word, judge.spelling(word), *judge.bases(word)]):
        # A capital letter marks a name, which is not what a puzzle means.
        common = (sense for sense in senses(wordnet, form) if form in sense.lemmas)
        if decent := [sense for sense in common if _is_decent(sense, judge)]:
            return sorted(decent, key=fit, reverse=True)
    return []


def _is_decent(sense: Sense, judge: Judge) -> bool:
    # WordNet labels few insults. Most are a later sense that names a person, as dog and cow have.
    if sense.personal and (sense.rank or re.search(_SLIGHTING, sense.gloss)):
        return False
    if re.search(_OFFENSIVE, " ".join([sense.gloss, *sense.usages]), re.IGNORECASE):
        return False
    words = _words_of(" ".join([sense.gloss, *sense.lemmas]))
    return all(judge.showable(word) or not judge.knows(word) for word in words)


def _words_of(text: str) -> list[Word]:
    return re.findall("[a-z]+", text.lower())
