"""The lists that come with Practice, by band and theme. They are model-labelled."""

from functools import cache

from wordgames.engine.core.bands import Band
from wordgames.engine.core.learning.lists import EntryList, ListEntry
from wordgames.engine.core.text.shipped import SHIPPED
from wordgames.engine.core.text.terms import fold_term

LISTS_FILE = SHIPPED / "practice" / "lists.txt"


@cache
def shipped_lists() -> list[EntryList]:
    lines = LISTS_FILE.read_text("utf-8").splitlines()
    return [_read(line) for line in lines if line and not line.startswith("#")]


def _read(line: str) -> EntryList:
    band, theme, entries = line.split("|")
    name = theme if band == Band.ADULT else f"{theme} {band}"
    listed = tuple(ListEntry(fold_term(text), text) for text in entries.split(", "))
    return EntryList(name.lower().replace(" ", "-"), name, listed, Band(band))
