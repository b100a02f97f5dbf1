"""A sheet cut into tables: each is a header, if it has one, and the rows down to the next."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cached_property

from wordgames.engine.hosting.importing.sheets import Row, Sheet, tidy_row, unmarked

_NOTES_SHEET = re.compile(r"read ?me|instructions?|notes|about|help|cover|info(rmation)?", re.I)


class Use(StrEnum):
    """What a column is read as."""

    WORD = "word"
    MEANING = "meaning"
    THEME = "theme"
    NAME = "name"
    FIRST = "first"
    LAST = "last"
    ROLE = "role"
    ID = "id"
    SKIP = "skip"


class Table:
    """A layout makes it, and then gives its columns their uses."""

    def __init__(self, sheet: Sheet, header: Row | None, rows: list[Row], titles: Iterable[int]):
        self.sheet, self.header, self.rows = sheet, header, rows
        self.titles = frozenset(titles)  # the lines that head the rows below them
        self.uses: dict[int, Use] = {}  # a column with no use is skipped
        self.reasons: dict[int, str] = {}  # why each skipped column is
        self.question: str | None = None  # why the uses are only a guess
        self.chosen = False  # by the host

    @cached_property
    def body(self) -> list[Row]:
        return [row for row in self.rows if row.line not in self.titles]

    @cached_property
    def columns(self) -> Mapping[int, list[str]]:
        """The filled cells of each column that has any, from left to right."""
        found: dict[int, list[str]] = {}
        for row in self.body:
            for column, cell in enumerate(row.cells):
                if cell:
                    found.setdefault(column, []).append(cell)
        return dict(sorted(found.items()))

    def heading(self, column: int) -> str:
        return unmarked(self.header.cell(column)) if self.header else ""

    def used_as(self, *uses: Use) -> list[int]:
        return sorted(column for column, use in self.uses.items() if use in uses)

    def skip(self, column: int, why: str) -> None:
        self.uses.pop(column, None)
        self.reasons[column] = why


def cut(sheet: Sheet, headers: Iterable[int]) -> list[tuple[Row | None, list[Row]]]:
    """Return a sheet's headers, given by their places, each with its rows."""
    places = set(headers)
    blocks: list[tuple[Row | None, list[Row]]] = []
    for place, row in enumerate(sheet.rows):
        if place in places:
            blocks.append((row, []))
        elif not blocks:
            blocks.append((None, [row]))
        else:
            header, rows = blocks[-1]
            rows.append(_fitted(row, header) if header and sheet.separator == "," else row)
    return blocks


def skip_asides(tables: Sequence[Table]) -> None:
    """Skip hidden sheets, and sheets of notes in a workbook that has others."""
    headed = {table.sheet.name for table in tables if table.header}
    several = len({table.sheet.name for table in tables}) > 1
    for table in tables:
        sheet, cells = table.sheet, [cell for row in table.body for cell in row.filled]
        wordy = bool(headed) and most(cells, lambda cell: len(cell.split()) > 2)
        notes = sheet.name not in headed and (wordy or _NOTES_SHEET.fullmatch(sheet.name))
        if sheet.hidden or (several and notes):
            table.question = None
            for column in table.columns:
                table.skip(column, f"The sheet {'is hidden' if sheet.hidden else 'holds notes'}.")


def most(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    """Return whether over half of the cells pass a test."""
    return sum(bool(test(cell)) for cell in cells) * 2 > len(cells)


def repeats(cells: Sequence[str]) -> bool:
    """Return whether the cells repeat as the names of groups do."""
    return len(set(cells)) * 4 <= len(cells) * 3


def _fitted(row: Row, header: Row) -> Row:
    """Mend a row that is wider than its header because a comma in a cell was not quoted."""
    if len(row.cells) <= len(header.cells) or header.is_prose or '"' in row.typed:
        return row
    mended = tidy_row(row.line, re.split(r",(?! )", row.typed), row.typed)
    return mended if len(mended.cells) <= len(header.cells) else row
