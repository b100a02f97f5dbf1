"""The names of players, groups, lists and lessons."""

import unicodedata

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.words import fold

LONGEST_NAME = 40


def one_line(text: str) -> str:
    """The text on one line, without invisible characters."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return spaced if spaced.isprintable() else "".join(filter(str.isprintable, spaced)).strip()


def read_name(text: str) -> str:
    """A name as it will be shown."""
    name = one_line(text)
    if not fold(name):
        raise Mistake("A name can't be empty.")
    if len(name) > LONGEST_NAME:
        raise Mistake(f"A name has at most {LONGEST_NAME} characters.")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, accents or the style of an apostrophe."""
    return fold(name).replace("’", "'")
