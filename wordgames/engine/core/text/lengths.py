"""Keeping long text cheap: a check to make before other work, and normalising in linear time."""

import re
import unicodedata
from typing import Literal

# No word, name, code, PIN or password is longer, even with its accents typed apart.
LONGEST_TYPED = 1000

# A piece ends before a plain character where it can, which keeps a letter with its accents.
_PIECE = re.compile(r".{1,200}(?=[\0-\x7f]|\Z)|.{1,200}", re.DOTALL)


def is_overlong(text: str) -> bool:
    """Return whether typed text can be refused unread."""
    return len(text) > LONGEST_TYPED


def normalized(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """Return the text in a Unicode form. Taken whole, a run of accents would cost its square."""
    pieces = _PIECE.findall(text) if is_overlong(text) else [text]
    return "".join([unicodedata.normalize(form, piece) for piece in pieces])
