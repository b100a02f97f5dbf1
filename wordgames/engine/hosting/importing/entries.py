"""The entries in a word list, however it was typed or saved."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile
from typing import NamedTuple

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.words import fold
from wordgames.engine.hosting.importing.tables import Row, Table, heading, read_table, unnumbered

LONGEST_THEME = 60

_WORD = {"word", "words", "wordlist", "spellings", "vocabulary", "vocab", "keyword", "keywords"}
_WORD |= {
    kind + word for kind in ("spelling", "vocabulary", "target") for word in ("word", "words")
}
# With no other heading beside them, these are more likely the list's first word.
_WORD_IN_A_TABLE = _WORD | {"term", "terms", "spelling", "answer"}
_THEME = {"theme", "themes", "topic", "topics", "category", "unit", "subject", "group"}
_OTHER = {"definition", "meaning", "notes", "example", "clue", "week", "number", "no", "#"}

_BETWEEN = re.compile(r"[,;•、，]| \d{1,4}[.)] |(?:^| )(?:and|&) ")
# A part of speech in brackets, or a definition after a dash or a colon.
_NOTE = re.compile(r" ?\([^()]*\)$|(?: [-–—=]|:) [^-–—: ]{1,40} [^–—:]{1,300}$")
_WRAPPING = " \"'“”‘’*_`.!?/"


class Entry(NamedTuple):
    line: int
    text: str  # meant as one word, but not yet checked
    theme: str | None = None


def read_entries(data: bytes) -> Iterator[Entry]:
    table = read_table(data, _find_header)
    for line, cell, theme in _headed(table) if table.header else _unheaded(table.rows):
        for part in _BETWEEN.split(_NOTE.sub("", unnumbered(cell))):
            if text := _bare(part):
                yield Entry(line, text, (theme or "")[:LONGEST_THEME].strip() or None)


def _bare(text: str) -> str:
    return unnumbered(text.strip()).lstrip("-").strip(_WRAPPING)


def _is_word(cell: str) -> bool:
    return fold(_bare(cell)).isalpha()


def _find_header(rows: Sequence[Row]) -> int | None:
    """A list may well hold the word `word`, so a lone heading counts only above the words."""
    headings = [set(map(heading, row.filled)) for row in rows]
    for place, found in enumerate(headings):
        alone = len(rows) == 1 and found - _WORD_IN_A_TABLE - _THEME - _OTHER
        if found & _WORD_IN_A_TABLE and found & (_THEME | _OTHER) and not alone:
            return place
    for place, found in enumerate(headings):
        if found & _WORD and (len(found) == 1 or place + 1 < len(rows)):
            return place + (headings[place + 1 : place + 2] in ([{"word"}], [{"words"}]))
        set_apart = place == 0 and len(rows) > 1 and rows[1].line > rows[0].line + 1
        if all(map(_is_word, filter(unnumbered, rows[place].cells))) and not set_apart:
            break
    return None


def _headed(table: Table) -> Iterator[Entry]:
    columns = table.columns(_WORD) or table.columns(_WORD_IN_A_TABLE)
    theme = next(iter(table.columns(_THEME)), None)
    for row in table.rows:
        # A long table repeats its header on each page.
        if table.header and (row.cells != table.header.cells or len(row.filled) == 1):
            yield from (Entry(row.line, row.cell(column), row.cell(theme)) for column in columns)


def _unheaded(lines: Sequence[Row]) -> Iterator[Entry]:
    rows = [Row(row.line, tuple(filter(unnumbered, row.cells))) for row in lines]
    rows = list(dropwhile(_is_title, (row for row in rows if row.cells)))
    if _is_spaced(rows):
        rows = [Row(row.line, tuple(row.cells[0].split())) for row in rows]
    elif not any(map(_label, rows)) and _has_themes(rows):
        for row in rows:
            described = len(row.cell(1).split()) > 3  # a definition is no theme
            yield Entry(row.line, row.cells[0], None if described else row.cell(1))
        return
    for row in rows:
        label = _label(row)
        for cell in row.cells:
            yield Entry(row.line, cell.removeprefix(f"{label}: "), label)


def _label(row: Row) -> str:
    """The theme in `Fruit: apple, pear`."""
    label, _, first = row.cells[0].rpartition(": ")
    return label if row.cells[1:] and all(map(_is_word, [first, *row.cells[1:]])) else ""


def _is_title(row: Row) -> bool:
    """`This week:`, or `Spellings, week 3`."""
    numbered = any(re.search(r"[^\W\d] \d+(?![\d.)])", cell) for cell in row.cells)
    return row.cells[-1].endswith(":") or (numbered and sum(map(_is_word, row.cells)) < 2)


def _is_spaced(rows: Sequence[Row]) -> bool:
    """Whether only spaces part the words. A few lines with two words each are phrases."""
    counts = [len(unnumbered(row.cells[0]).split()) for row in rows]
    plain = all(len(row.cells) == 1 and not _NOTE.search(row.cells[0]) for row in rows)
    return plain and (len(rows) == 1 or min(counts[:-1], default=0) > 2)


def _has_themes(rows: Sequence[Row]) -> bool:
    """Whether the second column describes the first, as opposed to holding more words."""
    wide = [row for row in rows if len(row.cells) > 1]
    if len(wide) < 2 or len(wide) * 2 <= len(rows):
        return False
    seconds = [row.cells[1] for row in wide]
    phrases = sum(" " in unnumbered(cell) for cell in seconds)
    styled = all(row.cells[0].islower() and row.cells[1].istitle() for row in wide)
    if styled or phrases * 3 >= len(wide) or len(set(seconds)) * 4 <= len(wide) * 3:
        return True
    if all(len(row.cells) == 2 and unnumbered(row.cells[1]) == row.cells[1] for row in rows):
        raise Mistake(
            f"Line {wide[0].line}: the second column could be themes or more words. "
            "Add a first line that reads word,theme or word,word."
        )
    return False
