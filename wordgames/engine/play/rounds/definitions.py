"""Definitions of the words in a review, when WordNet is on the machine."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TypedDict

from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon.wordnet import Sense, find_wordnet, senses

MOST_DEFINED = 8
MOST_SENSES = 3  # of the puzzle's own word; the others get one

_OFFENSIVE = r"offensive|vulgar|obscen|derogat|disparag|pejorat|\bslur|slang|insult|\bsex|genital"
_SLIGHTING = r"malicious|ugly|unattractive|unpleasant|especially a woman|Indian"


class Definition(TypedDict):
    word: Word
    part: str
    text: str


def definitions(wanted: Iterable[Word], judge: Judge) -> list[Definition]:
    """Define the words. The first is the puzzle's own, and gets more senses than the rest."""
    wordnet = find_wordnet()
    if wordnet is None:
        return []
    words = list(dict.fromkeys(wanted))
    try:
        found = {word: _senses(wordnet, word, words, judge) for word in words[:MOST_DEFINED]}
    except (OSError, ValueError, LookupError):
        return []  # a half-downloaded WordNet must not cost anyone their review
    return [
        {"word": word, "part": sense.part, "text": sense.gloss}
        for word, its in found.items()
        for sense in its[: MOST_SENSES if word == words[0] else 1]
    ]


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
