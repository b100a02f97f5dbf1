"""Leaving gaps in a sentence, so that it doesn't give an entry away."""

import re
from collections.abc import Callable

from wordgames.engine.core.text.terms import Term, fold_term
from wordgames.engine.lexicon.dictionary import GAP

_WORD = re.compile(r"(?:[^\W\d_][\u0300-\u036f]*)+")
_TELLING = 4  # letters. A shorter word inside a longer one, as ant is in plant, is chance


def holds(text: str, entry: Term) -> bool:
    """Return whether the text has the entry in just that form."""
    return bool(re.search(rf"(?<![a-z]){re.escape(entry)}(?![a-z])", fold_term(text)))


def gapped(text: str, entry: Term, related: Callable[[str, str], bool] = str.__eq__) -> str:
    """Return the text with a gap for the entry, and for each word that holds or is related to it.

    Of a term, the longer words are left out wherever they stand.
    """
    parts = re.findall("[a-z]+", entry)
    secrets = ["".join(parts), *(part for part in parts if len(part) >= _TELLING)]
    words = list(_WORD.finditer(text))
    folded = [fold_term(word[0]) for word in words]
    shown, end, place = "", 0, 0
    while place < len(words):
        word, whole = folded[place], folded[place : place + len(parts)] == parts
        last = place + len(parts) - 1 if whole else place
        if whole or any(related(word, s) or (len(s) >= _TELLING and s in word) for s in secrets):
            shown, end = shown + text[end : words[place].start()] + GAP, words[last].end()
        place = last + 1
    return shown + text[end:]
