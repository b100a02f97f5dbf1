"""A file as sheets of tidy rows, whatever it was saved as."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.names import one_line
from wordgames.engine.core.text.words import fold

LARGEST_FILE = 1024 * 1024
MOST_LINES = 5000
MOST_COLUMNS = 2000  # a whole list may be pasted on one line
MOST_CELLS = 50_000
LONGEST_LINE = 20_000

_MARKER = re.compile(
    r"^(?:#+ |[(#]?\d{1,4}(?:[.):]+| -| |$)|[a-z]\)|[-–—*+>] (?:\[[ xX]\])?|[•·▪●○◦‣☐✓]) ?"
)
_EMPHASIS = re.compile(r"\*\*|__|`")
_LINK = re.compile(r"\[([^\[\]]{1,80})\]\([^() ]{1,300}\)")


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]
    typed: str = ""  # the line before it was split, if it was text

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)

    @property
    def is_prose(self) -> bool:
        """Whether its commas have spaces after them, as a person types and no program saves."""
        return ", " in self.typed and not re.search(r'[,;]\S|^"', self.typed)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def whole(self) -> "Row":
        """Return the line as one cell, for when its separators were only punctuation."""
        return self._replace(cells=(self.typed,)) if self.typed and self.filled[1:] else self


class Sheet(NamedTuple):
    name: str  # empty for a text
    rows: list[Row]  # without the blank ones
    separator: str = "\t"
    hidden: bool = False
    markup: tuple[Row, ...] = ()  # lines that only lay the text out, such as a Markdown rule
    settings: Mapping[str, str] = {}  # from Anki's lines, such as `#tags column:3`

    @property
    def is_punctuated(self) -> bool:
        """Whether the mark between its cells may also stand inside a sentence or a name."""
        return self.separator in ",;"


def tidy_row(line: int, cells: Iterable[str], typed: str = "") -> Row:
    """Return a row with each cell on one line. Raises a Mistake if it is past a limit."""
    tidy = [one_line(cell) if cell else "" for cell in cells]
    while tidy and not tidy[-1]:
        tidy.pop()
    if tidy and line > MOST_LINES:
        raise Mistake(f"That file is too long. The limit is {MOST_LINES:,} lines.")
    if len(tidy) > MOST_COLUMNS:
        raise Mistake(f"Line {line} is too wide. The limit is {MOST_COLUMNS:,} columns.")
    if sum(map(len, tidy)) > LONGEST_LINE:
        raise Mistake(f"A line can have at most {LONGEST_LINE:,} characters.")
    return Row(line, tuple(tidy), one_line(typed))


def heading_key(cell: str) -> str:
    """Return a key that is equal for `First_Name`, `firstname:` and `First name (required)`."""
    return re.sub(r"\([^()]*\)|['’]s\b|[\s_:*?.-]|^#+ ", "", fold(cell))


def unmarked(cell: str) -> str:
    """Return a cell without the number or bullet before it, and without Markdown's marks."""
    return _EMPHASIS.sub("", _LINK.sub(r"\1", _MARKER.sub("", cell))).strip()


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
