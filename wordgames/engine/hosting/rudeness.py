"""Keeping rude nicknames off the projector. The host's own names for pupils aren't filtered."""

import re
from collections.abc import Iterator
from itertools import combinations

from wordgames.engine.errors import Mistake
from wordgames.engine.lexicon.judge import Judge
from wordgames.engine.records.players import read_name
from wordgames.engine.words import fold

LONGEST_NICKNAME = 20
# Shorter ones turn up inside too many real names.
_SHORTEST_BURIED = 4
_EVERYDAY = 4  # on the Zipf scale

_PUNCTUATION = " -_.'’"
# Digits, and Cyrillic and Greek letters, that pass for Latin ones.
_LOOKALIKES = str.maketrans("v0134578авсенікмортухѕαικνορτυχ", "uoieastbabcehikmoptyxsaikvoptux")


def read_nickname(text: str, judge: Judge) -> str:
    """The name as it will be shown. A refusal never repeats it."""
    name = read_name(text)
    if len(name) > LONGEST_NICKNAME:
        raise Mistake(f"A nickname has at most {LONGEST_NICKNAME} characters.")
    plain = [c for c in fold(name) if c not in _PUNCTUATION]
    # Indic scripts write vowels as marks, which are neither letters nor symbols to Python.
    if not any(map(str.isalpha, plain)) or not all(f"a{c}".isidentifier() for c in plain):
        raise Mistake("A nickname is made of letters, with numbers if you like.")
    if any(_is_rude(words, judge) for words in _readings(name)):
        raise Mistake("Choose another nickname. If that is your real name, your host can add it.")
    return name


def _readings(name: str) -> Iterator[list[str]]:
    """The words that a name might be read as, with disguises taken off."""
    for spaced in (name, re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)):
        for text in (fold(spaced), fold(spaced).translate(_LOOKALIKES)):
            for stretched in (r"\g<0>", r"\1\1", r"\1"):
                yield re.findall("[a-z]+", re.sub(r"(.)\1{2,}", stretched, text))


def _is_rude(words: list[str], judge: Judge) -> bool:
    runs = ("".join(words[start:end]) for start, end in combinations(range(len(words) + 1), 2))
    return any(_is_unfit(run, judge) for run in runs) or any(
        _buries(word, judge) for word in words if not judge.showable(word)
    )


def _is_unfit(word: str, judge: Judge) -> bool:
    return judge.refuses(word) or (judge.knows(word) and not judge.showable(word))


def _buries(word: str, judge: Judge) -> bool:
    """Whether it has an obscenity anywhere inside, or a milder word run together with others."""
    for start, end in combinations(range(len(word) + 1), 2):
        part, rest = word[start:end], filter(None, (word[:start], word[end:]))
        if len(part) < _SHORTEST_BURIED or not _is_unfit(part, judge):
            continue
        if judge.refuses(part) or all(judge.zipf(other) >= _EVERYDAY for other in rest):
            return True
    return False
