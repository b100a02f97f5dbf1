"""Pasted text, CSV, TSV and workbooks, all read as rows of tidy cells."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.decoding import decode
from wordgames.engine.core.text.names import one_line
from wordgames.engine.core.text.words import fold

LARGEST_FILE = 1024 * 1024
MOST_LINES = 5000
MOST_COLUMNS = 2000  # a whole list may be pasted on one line
LONGEST_CELL = 20_000
# How far down a header is looked for.
HEADER_WITHIN = 15

_SEPARATORS = "\t;,|"
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich text file",
}
# Code fences, a Markdown table's rule, and the line that tells Excel the separator.
_FURNITURE = re.compile(r"^(?:```.*|[-=|: ]+|\"?sep=.\"?)$", re.MULTILINE)
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_MARKER = re.compile(r"^(?:[(#]?\d{1,4}(?:[.):]+| -| |$)|[a-z]\)|[-–—*+] |[•·▪●○◦‣☐✓]) ?")


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Table(NamedTuple):
    header: Row | None
    rows: list[Row]  # those below the header, without the blank ones
    separator: str

    def columns(self, headings: Iterable[str]) -> list[int]:
        """The columns that have one of these headings."""
        cells = self.header.cells if self.header else ()
        return [column for column, cell in enumerate(cells) if heading(cell) in headings]


def read_table(data: bytes, find_header: Callable[[Sequence[Row]], int | None]) -> Table:
    """The table in a file: of the ways to read it, the one that shows the fullest header."""
    tables = []
    for separator, rows in _readings(data):
        place = find_header(rows[:HEADER_WITHIN])
        headed = place is not None and Table(rows[place], rows[place + 1 :], separator)
        tables.append(headed or Table(None, rows, separator))
    return max(tables, key=_merit, default=Table(None, [], ""))


def heading(cell: str) -> str:
    """Equal for `First_Name`, `firstname:` and `First name(s)`."""
    return re.sub(r"\(s\)|['’]s\b|[\s_:*.-]", "", fold(cell))


def unnumbered(cell: str) -> str:
    """A cell without the number or bullet before it."""
    return _MARKER.sub("", cell)


def _merit(table: Table) -> tuple[int, bool]:
    """Among a workbook's sheets, the first that has a header, or else anything, is taken."""
    if not table.separator:
        return table.header is not None, bool(table.rows)
    if table.header:
        return len(table.header.filled), False
    return 0, any(len(row.cells) > 1 for row in table.rows)


def _readings(data: bytes) -> Iterator[tuple[str, list[Row]]]:
    """Each sheet of a workbook, which has no separator, or a text under each of them."""
    if len(data) > LARGEST_FILE:
        raise Mistake(f"That file is too large. The limit is {LARGEST_FILE // 2**20} MB.")
    for signature, what in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise Mistake(f"That is {what}. Save it as .xlsx or CSV, or paste its text.")
    if data.startswith(b"PK\x03\x04"):
        from wordgames.engine.hosting.importing.workbooks import read_sheets

        yield from (("", _tidy(sheet)) for sheet in read_sheets(data, 2 * MOST_LINES))
        return
    text = _FURNITURE.sub("", _COLOUR_CODE.sub("", decode(data))).rstrip()
    _check_length(text.count("\n") + 1)
    if max(map(len, text.split("\n"))) > LONGEST_CELL:
        raise Mistake(f"A line can have at most {LONGEST_CELL:,} characters.")
    for separator in _SEPARATORS:
        if separator == "\t" or separator in text:
            yield separator, _tidy(_split(text, separator))


def _split(text: str, separator: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return [(reader.line_num, cells) for cells in reader]
    except csv.Error:
        # A stray quotation mark must not swallow the lines after it.
        lines = enumerate(text.split("\n"), 1)
        return [
            (number, next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
            for number, line in lines
        ]


def _tidy(lines: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    rows = (Row(n, tuple(map(one_line, cells[:MOST_COLUMNS]))) for n, cells in lines if any(cells))
    filled = [row for row in rows if any(row.cells)]
    _check_length(filled[-1].line if filled else 0)
    return filled


def _check_length(lines: int) -> None:
    if lines > MOST_LINES:
        raise Mistake(f"That file is too long. The limit is {MOST_LINES:,} lines.")
