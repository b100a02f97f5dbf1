"""Keeping rude nicknames off the projector. The host's own names for pupils aren't filtered."""

import re
import unicodedata
from collections.abc import Iterator
from fnmatch import translate
from functools import cache
from itertools import combinations, product

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.names import read_name
from wordgames.engine.core.text.shipped import shipped
from wordgames.engine.core.text.words import fold

LONGEST_NICKNAME = 20
_MOST_LETTERS = 25
# A shorter word turns up inside too many real names, so counts only beside everyday ones.
_LONG = 6
_SHORTEST = 3
_SHORTEST_MILD = 4  # Braden is not a "bra" and a "den".
_HEARD_OF, _EVERYDAY = 3.5, 4  # on the Zipf scale
_SMALL_WORDS = ("", "my", "ur", "u", "mr", "im", "s", "z")
_PUNCTUATION = " -_.'’"
# Digits, and Cyrillic and Greek letters, that pass for Latin ones.
_LOOKALIKES = str.maketrans(
    "v0123456789авсенікмортухѕαικνορτυχ", "uoizeasgtbgabcehikmoptyxsaikvoptux"
)
# Spellings that sound alike. They are tried only for a long obscenity.
_SOUNDALIKES = (("ph", "f"), ("k", "ck"), ("k", "c"), ("z", "s"), ("y", "i"), ("hol", "hole"))
_FOREIGN_WORD = re.compile(r"\b[^\Wa-z0-9]+\b")
_FANCY_LETTER = re.compile(r"LATIN .*LETTER (?:SMALL CAPITAL )?([A-Z])\b")


def read_nickname(text: str, judge: Judge) -> str:
    """Return the name as it will be shown. Raises a Mistake, which never repeats it."""
    name = read_name(text)
    # One character may stand for several letters, as Ⅷ does, and the search grows as their cube.
    if len(name) > LONGEST_NICKNAME or sum(map(str.isascii, fold(name))) > _MOST_LETTERS:
        raise Mistake(f"A nickname has at most {LONGEST_NICKNAME} characters.")
    plain = [c for c in fold(name) if c not in _PUNCTUATION]
    # Indic scripts write vowels as marks, which are neither letters nor symbols to Python.
    if not any(map(str.isalpha, plain)) or not all(f"a{c}".isidentifier() for c in plain):
        raise Mistake("A nickname is made of letters, with numbers if you like.")
    if any(_is_rude(words, judge) for words in set(_readings(name, judge))):
        raise Mistake("Choose another nickname. If that is your real name, your host can add it.")
    return name


def _readings(name: str, judge: Judge) -> Iterator[tuple[str, ...]]:
    """Yield the ways to read a name as words, without its disguises or any real names."""
    for spaced in (name, re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)):
        plain = _without_real_names("".join(map(_plain_letter, fold(spaced))), judge)
        unmasked = (text.translate(_LOOKALIKES) for text in (plain, plain.replace("1", "l")))
        texts = (plain, re.sub("[0-9]", " ", plain), *unmasked)
        for text, stretched in product(texts, (r"\g<0>", r"\1\1", r"\1")):
            for part in re.sub(r"(.)\1{2,}", stretched, text).split("/"):
                yield tuple(re.findall("[a-z]+|[0-9]+", part))


def _without_real_names(text: str, judge: Judge) -> str:
    """Put a slash for each real name, and for each word that is plainly in another script."""

    def unless_disguise(word: re.Match[str]) -> str:
        return word[0] if _is_unfit(word[0].translate(_LOOKALIKES), judge) else "/"

    text = re.sub(r"\b(van|von)[ -]([a-z]+)", _joined_if_real, text)
    text = re.sub("[a-z]+", lambda word: "/" if _is_real(word[0]) else word[0], text)
    return _FOREIGN_WORD.sub(unless_disguise, text)


def _joined_if_real(surname: re.Match[str]) -> str:
    joined = surname[1] + surname[2]
    return joined if _listed("real", joined) else surname[0]


def _is_real(word: str) -> bool:
    """A listed ending is no cover for an obscenity before it."""
    return _listed("real", word) and not _listed("unmistakable", word)


def _plain_letter(character: str) -> str:
    """Return the plain letter that a small capital, or one with a hook or stroke, looks like."""
    fancy = _FANCY_LETTER.match(unicodedata.name(character, ""))
    return fancy[1].lower() if fancy else character


def _is_rude(words: tuple[str, ...], judge: Judge) -> bool:
    runs = ("".join(words[start:end]) for start, end in combinations(range(len(words) + 1), 2))
    return any(_is_unfit(run, judge) for run in runs) or any(
        _buries(word, judge) for word in words if not judge.showable(word)
    )


def _is_unfit(word: str, judge: Judge) -> bool:
    hidden = judge.knows(word) and not judge.showable(word)
    return hidden or judge.refuses(word) or _is_listed_rude(word)


def _buries(word: str, judge: Judge) -> bool:
    """Return whether it holds a long obscenity, or any unfit word run together with others."""
    for start, end in combinations(range(len(word) + 1), 2):
        part, rest = word[start:end], (word[:start], word[end:])
        among_words = all(_stands_alone(each, judge) for each in rest)
        spellings = _respellings(part) if among_words and not judge.showable(part) else [part]
        if any(_is_long_obscenity(spelling, judge) for spelling in spellings):
            return True
        if among_words and _is_plainly_unfit(part, judge):
            return True
    return False


def _respellings(word: str) -> Iterator[str]:
    """Yield the word, and what it may be a misspelling of: ashole has lost a doubled letter."""
    for sounded in {word, *(word.replace(typed, meant) for typed, meant in _SOUNDALIKES)}:
        yield sounded
        yield from (sounded[: place + 1] + sounded[place:] for place in range(len(sounded)))


def _is_long_obscenity(word: str, judge: Judge) -> bool:
    return len(word) >= _LONG and judge.knows(word) and judge.refuses(word)


def _is_plainly_unfit(word: str, judge: Judge) -> bool:
    """Return whether a reader would notice it inside a longer word."""
    if _is_listed_rude(word):
        return True
    obscure = 0 < judge.zipf(word) < _HEARD_OF
    shortest = _SHORTEST + obscure if judge.refuses(word) else _SHORTEST_MILD + obscure
    return len(word) >= shortest and _is_unfit(word, judge)


def _stands_alone(word: str, judge: Judge) -> bool:
    return word in _SMALL_WORDS or (len(word) >= _SHORTEST and judge.zipf(word) >= _EVERYDAY)


def _is_listed_rude(word: str) -> bool:
    return _listed("rude", word) or _listed("unmistakable", word)


def _listed(which: str, word: str) -> bool:
    return _patterns(which).match(word) is not None


@cache
def _patterns(which: str) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, shipped(f"nicknames/{which}.txt"))))
