"""Keeping rude nicknames off the projector. The host's own names for pupils aren't filtered."""

import re
import unicodedata
from collections.abc import Iterator
from fnmatch import translate
from functools import cache
from itertools import combinations

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.names import read_name
from wordgames.engine.core.text.shipped import shipped
from wordgames.engine.core.text.words import fold

LONGEST_NICKNAME = 20
# A shorter word turns up inside too many real names, so counts only beside everyday ones.
_LONG = 6
_SHORTEST = 3
_HEARD_OF, _EVERYDAY = 3.5, 4  # on the Zipf scale
_SMALL_WORDS = ("", "my", "ur", "u", "mr", "im", "s", "z")
_PUNCTUATION = " -_.'’"
# Digits, and Cyrillic and Greek letters, that pass for Latin ones.
_LOOKALIKES = str.maketrans("v01345789авсенікмортухѕαικνορτυχ", "uoieastbgabcehikmoptyxsaikvoptux")
_FANCY_LETTER = re.compile(r"LATIN .*LETTER (?:SMALL CAPITAL )?([A-Z])\b")


def read_nickname(text: str, judge: Judge) -> str:
    """Return the name as it will be shown. Raises a Mistake, which never repeats it."""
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
    """Yield the ways to read a name as words, without its disguises or any real names."""
    for spaced in (name, re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)):
        plain = "".join(map(_plain_letter, fold(spaced)))
        plain = re.sub("[a-z]+", lambda word: "/" if _listed("real", word[0]) else word[0], plain)
        unmasked = (text.translate(_LOOKALIKES) for text in (plain, plain.replace("1", "l")))
        for text in (plain, *unmasked):
            for stretched in (r"\g<0>", r"\1\1", r"\1"):
                for part in re.sub(r"(.)\1{2,}", stretched, text).split("/"):
                    yield re.findall("[a-z]+|[0-9]+", part)


def _plain_letter(character: str) -> str:
    """Return the plain letter that a small capital, or one with a hook or stroke, looks like."""
    fancy = _FANCY_LETTER.match(unicodedata.name(character, ""))
    return fancy[1].lower() if fancy else character


def _is_rude(words: list[str], judge: Judge) -> bool:
    runs = ("".join(words[start:end]) for start, end in combinations(range(len(words) + 1), 2))
    return any(_is_unfit(run, judge) for run in runs) or any(
        _buries(word, judge) for word in words if not judge.showable(word)
    )


def _is_unfit(word: str, judge: Judge) -> bool:
    hidden = judge.knows(word) and not judge.showable(word)
    return hidden or judge.refuses(word) or _listed("rude", word)


def _buries(word: str, judge: Judge) -> bool:
    """Return whether it holds a long obscenity, or any unfit word run together with others."""
    for start, end in combinations(range(len(word) + 1), 2):
        part, rest = word[start:end], (word[:start], word[end:])
        if len(part) >= _LONG and judge.refuses(part):
            return True
        obscure = len(part) < _SHORTEST + (0 < judge.zipf(part) < _HEARD_OF)
        if not obscure and _is_unfit(part, judge) and all(_stands_alone(x, judge) for x in rest):
            return True
    return False


def _stands_alone(word: str, judge: Judge) -> bool:
    return word in _SMALL_WORDS or (len(word) >= _SHORTEST and judge.zipf(word) >= _EVERYDAY)


def _listed(which: str, word: str) -> bool:
    return _patterns(which).match(word) is not None


@cache
def _patterns(which: str) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, shipped(f"nicknames/{which}.txt"))))
