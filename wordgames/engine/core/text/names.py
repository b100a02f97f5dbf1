"""The names of players, groups, lists and lessons."""

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.lengths import is_overlong, normalized
from wordgames.engine.core.text.words import fold

LONGEST_NAME = 40


def one_line(text: str) -> str:
    """Return the text on one line, without invisible characters."""
    spaced = " ".join(normalized("NFC", text).split())
    return spaced if spaced.isprintable() else "".join(filter(str.isprintable, spaced)).strip()


def read_name(text: str) -> str:
    """Return a name as it will be shown. Raises a Mistake if it is empty or too long."""
    if is_overlong(text) or len(name := one_line(text)) > LONGEST_NAME:
        raise Mistake(f"A name has at most {LONGEST_NAME} characters.")
    if not fold(name):
        raise Mistake("A name can't be empty.")
    return name


def name_key(name: str) -> str:
    """Return a key that ignores a name's case, its accents and the style of its apostrophes."""
    return fold(name).replace("’", "'")
