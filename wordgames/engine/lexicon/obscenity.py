"""Tells whether a word is made from a slur or an obscenity, by an affix or in a compound."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from wordgames.engine.core.text.words import LONGEST_WORD, Word

COMMON_ZIPF = 2.5  # the least frequency of a word that counts as half of a compound

_SUFFIXES = (
    "s es ed ing in er est y ie ey ly ish ness less ful like ism ist ize ise ify fy ery ry "
    "dom hood ship able ous ious ity ette ess ling let ster oid esque age tastic athon aholic"
).split()
_PREFIXES = "un re de non anti pro ultra mega uber semi".split()
# No innocent word holds one of these, though snigger comes close.
_ALWAYS = re.compile("fuck|faggot|(?<!^s)nigger")
# A short blocked word is often a part of an innocent one, such as a name. Unless it is one of those
# that people do build on, it counts only with a plain suffix.
_SHORT = 5
_BUILT_ON = frozenset("arse bitch cunt fag jizz piss shit skank slut twat wank whore".split())
_PLAIN_SUFFIXES = frozenset("s ed ing y ish ism ness like less ery".split())
_SHORTEST = 3  # letters in a part
_DOUBLES = re.compile(r"[^aeiou]*[aeiou][bdgnptz]")
_MOST_STEPS = 3


class Judgements(NamedTuple):
    """What the rule needs to know about other words."""

    blocked: Callable[[Word], bool]  # a listed slur or obscenity, or an inflection of one
    common: Callable[[Word], bool]
    showable: Callable[[Word], bool]
    inflected: Callable[[Word], bool]

    def ordinary(self, word: Word) -> bool:
        return self.common(word) and self.showable(word)


def is_made_from_blocked(word: Word, words: Judgements) -> bool:
    """Return whether the word is built on a blocked one, and has no innocent reading."""
    if len(word) > LONGEST_WORD:
        return False
    closed = word.replace("-", "")
    if _ALWAYS.search(closed):
        return True
    return any(_is_built(part, words, _MOST_STEPS) for part in {closed, *word.split("-")})


def _is_built(word: Word, words: Judgements, steps: int, plainly: bool = True) -> bool:
    """Take off one part at a time. `plainly` says that only plain suffixes have come off."""
    if words.blocked(word):
        return plainly or len(word) > _SHORT or word in _BUILT_ON
    if not steps or _reads_innocently(word, words):
        return False
    return any(
        _is_built(part, words, steps - 1, plainly and plain) for part, plain in _parts(word, words)
    )


def _reads_innocently(word: Word, words: Judgements) -> bool:
    """Return whether it is ordinary, or made of ordinary words as mustardy and nightwatch are."""
    if words.ordinary(word):
        return True
    if any(words.ordinary(stem) and len(stem) > _SHORTEST for stem, _ in _stems(word)):
        return True
    # A compound's first word is seldom a plural, so "cats" and "hit" explain nothing.
    return any(
        words.ordinary(a) and words.ordinary(b) and not words.inflected(a) for a, b in _cuts(word)
    )


def _parts(word: Word, words: Judgements) -> Iterator[tuple[Word, bool]]:
    """Yield what is left without an affix or a word at one end, and if that was a plain suffix."""
    for stem, suffix in _stems(word):
        yield stem, suffix in _PLAIN_SUFFIXES
    for prefix in filter(word.startswith, _PREFIXES):
        yield word.removeprefix(prefix), False
    for halves in _cuts(word):
        for part, other in (halves, halves[::-1]):
            if words.common(other) or words.blocked(other):
                yield part, False


def _stems(word: Word) -> Iterator[tuple[Word, str]]:
    """Yield each stem that could be spelled this way with a suffix, and that suffix."""
    for suffix in filter(word.endswith, _SUFFIXES):
        if len(cut := word.removesuffix(suffix)) < _SHORTEST:
            continue
        # A short stem doubles its last letter before a vowel, so "fagin" has none.
        if not (suffix[0] in "aeiouy" and _DOUBLES.fullmatch(cut)):
            yield cut, suffix
        if cut.endswith("i"):
            yield cut[:-1] + "y", suffix
        if suffix[0] in "aeiouy":
            yield cut[:-1] if cut[-1] == cut[-2] else cut + "e", suffix


def _cuts(word: Word) -> Iterator[tuple[Word, Word]]:
    return ((word[:cut], word[cut:]) for cut in range(_SHORTEST, len(word) - _SHORTEST + 1))
