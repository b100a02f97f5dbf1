"""Turning what people type into words."""

import re
import unicodedata

from wordgames.engine.core.errors import Refusal
from wordgames.engine.core.text.lengths import is_overlong, normalized

Word = str  # lower-case ASCII letters, perhaps joined by hyphens

LONGEST_WORD = 40
MOST_HYPHENS = 3  # as in jack-in-the-box
NOT_ALLOWED = "That word isn't allowed here."  # of a blocked word, which is never repeated back
_WORD = "[a-z]+(-[a-z]+)*"
_TOO_LONG = f"A word has at most {LONGEST_WORD} letters."

# Letters that Unicode doesn't split into a plain letter and an accent.
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d"})
_HYPHENS = str.maketrans("‐‑–", "---")


def fold(text: str) -> str:
    """Return the text trimmed, in lower case, without accents or invisible characters."""
    if text.isascii():
        return text.strip().lower()
    parts = normalized("NFKD", text).casefold().translate(_LIGATURES)
    return "".join(c for c in parts if unicodedata.category(c) not in ("Mn", "Cf")).strip()


def is_word(text: str) -> bool:
    """Return whether folded text is one word, as `well-known` is and `food chain` is not."""
    return bool(re.fullmatch(_WORD, text)) and text.count("-") <= MOST_HYPHENS


def read_word(text: str) -> Word:
    """Return the one word in `text`, or raise a Refusal that doesn't quote what was typed."""
    if is_overlong(text):
        raise Refusal(_TOO_LONG)
    word = fold(text).translate(_HYPHENS)
    if not word:
        raise Refusal("Type a word.")
    if len(word.split()) > 1:
        raise Refusal("Type one word at a time.")
    if not re.fullmatch(_WORD, word):
        raise Refusal("A word has only the letters A to Z.")
    if word.count("-") > MOST_HYPHENS:
        raise Refusal("Type one word at a time.")
    if len(word) > LONGEST_WORD:
        raise Refusal(_TOO_LONG)
    return word
