"""The entries of a word list: single words, and terms such as `carbon dioxide` or `don't`."""

import re

from wordgames.engine.core.errors import Refusal
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.lengths import is_overlong
from wordgames.engine.core.text.names import one_line
from wordgames.engine.core.text.words import fold

Term = str  # folded words, with a space, a hyphen or an apostrophe between them

LONGEST_TERM = 40

_PLAIN_MARKS = str.maketrans(dict.fromkeys("’‘ʼ´`", "'") | dict.fromkeys("‐‑–", "-"))
_TERM = re.compile(r"'?[a-z]+(?:(?:[ '-]|' | '|'-|-')[a-z]+)*'?")


def fold_term(text: str) -> str:
    """Return the text folded, with single spaces and plain apostrophes and hyphens."""
    return fold(one_line(text).translate(_PLAIN_MARKS))


def read_term(text: str) -> Term:
    """Return the word or term in `text`, or raise a Refusal that doesn't quote it."""
    if is_overlong(text) or len(term := fold_term(text)) > LONGEST_TERM:
        raise Refusal(f"An entry has at most {LONGEST_TERM} characters.")
    if not _TERM.fullmatch(term):
        raise Refusal("An entry has the letters A to Z, with only spaces, hyphens or apostrophes.")
    return term


def holds_refused(text: str, judge: Judge) -> bool:
    """Return whether any word of a text is one that is never stored or repeated."""
    folded = fold_term(text)
    closed_up = re.sub(r"[-()*_]", "", folded)
    return any(map(judge.refuses, set(re.findall(r"[a-z]+", f"{folded} {closed_up}"))))
