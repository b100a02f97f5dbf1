"""The entries in a word list, however it was typed or saved, and the account of the rest."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.terms import holds_refused
from wordgames.engine.core.text.wording import counted
from wordgames.engine.hosting.importing.account import Account, AccountView
from wordgames.engine.hosting.importing.columns import choose_columns
from wordgames.engine.hosting.importing.entry_text import (
    read_cell,
    split_meaning,
    without_html,
)
from wordgames.engine.hosting.importing.formats.files import read_sheets
from wordgames.engine.hosting.importing.gathering import A_SENTENCE, Entry, Gathering
from wordgames.engine.hosting.importing.list_headings import heading_use
from wordgames.engine.hosting.importing.list_layout import LIST_USES, list_tables
from wordgames.engine.hosting.importing.list_shape import Shape
from wordgames.engine.hosting.importing.sheets import Row, Sheet, unmarked
from wordgames.engine.hosting.importing.tables import Table, Use, skip_asides
from wordgames.engine.hosting.sharing.bundles import bundled_entries, is_bundle
from wordgames.engine.records.word_lists import ListedWord

_UNNAMED_SHEET = re.compile(r"(sheet|table|feuille|tabelle|hoja) ?\d*", re.I)
_SENTENCE = re.compile(r"[A-Z][^ ,;]*( [^ ,;]+){3,}[.!?]")


class ListReading(NamedTuple):
    words: list[ListedWord]
    account: AccountView


def read_list(data: bytes, judge: Judge, columns: Sequence[str] = ()) -> ListReading:
    """Read a file by its own layout, or by the host's `columns`. Raises a Mistake."""
    if is_bundle(data):
        return check_list([Entry(e.word, e.meaning, e.theme) for e in bundled_entries(data)], judge)
    sheets = read_sheets(data, lambda cell: heading_use(cell) is not None)
    by_sheet = list(map(list_tables, sheets))
    tables = [table for each in by_sheet for table in each]
    skip_asides(tables)
    choose_columns(tables, columns, LIST_USES)
    account = Account(sheets, tables, cache(lambda text: holds_refused(text, judge)))
    gathering = Gathering(account, judge)
    several = len({table.sheet.name for table in tables if table.used_as(Use.WORD)}) > 1
    for sheet, its_tables in zip(sheets, by_sheet, strict=True):
        theme = sheet.name if several and not _UNNAMED_SHEET.fullmatch(sheet.name) else ""
        _SheetReader(sheet, theme, gathering).read(its_tables)
    return _reading(gathering)


def check_list(entries: Sequence[Entry], judge: Judge) -> ListReading:
    """Check entries that the host has edited, one to a line."""
    sheet = Sheet("", [])
    gathering = Gathering(Account([sheet], [], lambda text: holds_refused(text, judge)), judge)
    for line, entry in enumerate(entries, 1):
        gathering.add(sheet, Row(line, ()), entry)
    return _reading(gathering)


def _reading(gathering: Gathering) -> ListReading:
    words = list(gathering.words.values())
    single = all(word.is_single_word for word in words)
    read = counted(len(words), "word") if single else counted(len(words), "entry", "entries")
    if meanings := sum(word.meaning is not None for word in words):
        read += f", {meanings:,} with a meaning"
    if themes := len({word.theme for word in words} - {None}):
        read += f", in {counted(themes, 'theme')}"
    return ListReading(words, gathering.account.view(read, LIST_USES))


class _SheetReader:
    """Reads down one sheet, carrying each title on as the theme of what follows."""

    def __init__(self, sheet: Sheet, theme: str, gathering: Gathering) -> None:
        self._sheet, self._theme = sheet, theme
        self._gathering, self._account = gathering, gathering.account
        self._above: dict[int, str] = {}  # the last theme in each column of themes

    def read(self, tables: Sequence[Table]) -> None:
        first = min((row.line for table in tables for row in table.body), default=0)
        # A title that only stands at the top names the whole list, and is no theme.
        in_parts = any(line > first for table in tables for line in table.titles)
        for table in tables:
            if table.header:
                self._account.heading(self._sheet, table.header)
            self._above = {}
            shape = Shape(table)
            for row in table.rows:
                if row.line in table.titles:
                    self._account.heading(self._sheet, row)
                    self._theme = unmarked(row.text).strip("#:* ") if in_parts else self._theme
                elif row.line not in shape.meaning_lines:
                    self._read_row(shape, row)

    def _read_row(self, shape: Shape, row: Row) -> None:
        unused = {column for column in shape.describing if row.cell(column)}
        for column in shape.words:
            if not row.cell(column):
                continue
            meanings, themes = shape.meanings[column], shape.themes[column]
            meaning = ", ".join(filter(None, (self._plain(row.cell(c)) for c in meanings)))
            meaning = "; ".join(filter(None, [meaning, *shape.below.get(row.line, [])]))
            named = (self._column_theme(shape.table, row, each, column) for each in themes)
            theme = ", ".join(filter(None, named)) or shape.headed.get(column) or self._theme
            self._read_cell(shape, row, Entry(row.cell(column), meaning, theme))
            unused -= {*meanings, *themes}
        for column in sorted(unused):
            if shape.words and column < shape.words[0] and shape.table.uses[column] is Use.THEME:
                self._above[column] = row.cell(column)
                self._account.heading(self._sheet, row._replace(cells=(row.cell(column),)))
            else:
                self._account.leave(self._sheet, row, row.cell(column), "No word is beside it.")

    def _read_cell(self, shape: Shape, row: Row, whole: Entry) -> None:
        text = whole.word
        if shape.is_spaced and " " in unmarked(text):
            self._account.note("Spaces were taken to part the words. Use commas to keep a term.")
            text = unmarked(text).replace(" ", ",")
        if _SENTENCE.fullmatch(text) and not split_meaning(text):
            self._account.leave(self._sheet, row, whole.text, A_SENTENCE)
            return
        cell = read_cell(text, self._gathering.judge.knows, labelled=row.line in shape.labelled)
        if not cell.entries:
            self._account.leave(self._sheet, row, whole.text, "It has no word in it.")
            return
        for aside in cell.asides:
            why = "It is a note beside a word."
            self._account.leave(self._sheet, row, aside, why)
        for written in cell.entries:
            meaning = "; ".join(filter(None, [written.meaning, whole.meaning]))
            # A label outranks a title above it, but not a cell beside it.
            themes = [cell.label, "" if cell.label and whole.theme == self._theme else whole.theme]
            entry = Entry(written.text, meaning, ", ".join(filter(None, themes)))
            self._gathering.add(self._sheet, row, entry)

    def _column_theme(self, table: Table, row: Row, column: int, word: int) -> str:
        """A theme to the left of the words holds until the next, as in merged cells."""
        theme = self._plain(row.cell(column))
        if column < word:
            theme = self._above[column] = theme or self._above.get(column, "")
        return f"{table.heading(column)} {theme}".strip() if theme.isdigit() else theme

    def _plain(self, text: str) -> str:
        is_html = self._sheet.settings.get("html") == "true"
        return without_html(text) if is_html else text.replace("**", "")
