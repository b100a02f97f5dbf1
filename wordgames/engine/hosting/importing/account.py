"""The account of a file. Each cell was read, was a heading, or was left out for a reason."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import TypedDict

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.wording import counted
from wordgames.engine.hosting.importing.columns import keyed_columns
from wordgames.engine.hosting.importing.sheets import Row, Sheet
from wordgames.engine.hosting.importing.tables import Table, Use

LONGEST_QUOTE = 80
SAMPLED = 3

USE_NAMES = {
    Use.WORD: "words",
    Use.MEANING: "meanings",
    Use.THEME: "themes",
    Use.NAME: "names",
    Use.FIRST: "first names",
    Use.LAST: "surnames",
    Use.ROLE: "roles (not kept)",
    Use.ID: "ids (not kept)",
    Use.SKIP: "left out",
}


class Heading(TypedDict):
    sheet: str | None  # None unless the file has several
    line: int
    text: str | None  # None for a word that is never shown


class LeftOut(Heading):
    why: str


class ColumnView(TypedDict):
    key: str  # names it in a choice of columns
    label: str
    sheet: str | None
    number: int
    lines: tuple[int, int]  # its table's first and last
    cells: int
    sample: list[str]
    use: Use
    why: str | None  # it was left out


class Told(TypedDict):
    """The account in sentences, which both fronts show."""

    summary: str
    columns: list[str]
    headings: list[str]
    left_out: list[str]


class AccountView(TypedDict):
    columns: list[ColumnView]
    uses: list[tuple[Use, str]]  # what a column can be read as, with its name
    headings: list[Heading]
    left_out: list[LeftOut]
    notes: list[str]
    question: str | None  # why the columns are only a guess
    told: Told


class Account:
    """Collects what became of the cells. It quotes no text that is `unfit`."""

    def __init__(
        self,
        sheets: Sequence[Sheet],
        tables: Sequence[Table],
        unfit: Callable[[str], bool] = lambda _: False,
    ) -> None:
        self._tables, self._unfit = tables, unfit
        self._sheet_names = {
            sheet.name: (self.quote(sheet.name) or str(number)) if sheets[1:] else None
            for number, sheet in enumerate(sheets, 1)
        }
        self.headings: list[Heading] = []
        self.left_out: list[LeftOut] = []
        self.notes: list[str] = []
        for sheet in sheets:
            for row in sheet.markup:
                self.heading(sheet, row)
            if sheets[1:] and not sheet.rows:
                self.note(f"Sheet {self._sheet_names[sheet.name]} is empty.")

    def quote(self, text: str) -> str | None:
        if self._unfit(text):
            return None
        return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 1]}…"

    def heading(self, sheet: Sheet, row: Row) -> None:
        self.headings.append(self._at(sheet, row, row.text))

    def leave(self, sheet: Sheet, row: Row, text: str, why: str) -> None:
        self.left_out.append({**self._at(sheet, row, text), "why": why})

    def note(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes.append(sentence)

    def view(self, read: str, uses: Sequence[Use]) -> AccountView:
        """Return the whole account of a file from which `read`, such as `3 names`, came."""
        columns = [self._column(*each) for each in keyed_columns(self._tables)]
        order = {name: place for place, name in enumerate(self._sheet_names.values())}
        headings = sorted(self.headings, key=lambda each: (order[each["sheet"]], each["line"]))
        skipped = sum(column["use"] is Use.SKIP for column in columns)
        lost = [counted(len(self.left_out), "item")] * bool(self.left_out)
        lost += [counted(skipped, "column")] * bool(skipped)
        return {
            "columns": columns,
            "uses": [(use, USE_NAMES[use]) for use in uses],
            "headings": headings,
            "left_out": self.left_out,
            "notes": self.notes,
            "question": next(filter(None, map(self._question, self._tables)), None),
            "told": {
                "summary": f"Read {read}." + (f" Left out {' and '.join(lost)}." if lost else ""),
                "columns": list(_told_columns(columns)) if columns[1:] or skipped else [],
                "headings": [f"{_quoted(each)} is a heading." for each in headings],
                "left_out": [f"{_quoted(x)} was left out. {x['why']}" for x in self.left_out],
            },
        }

    def _at(self, sheet: Sheet, row: Row, text: str) -> Heading:
        return {"sheet": self._sheet_names[sheet.name], "line": row.line, "text": self.quote(text)}

    def _question(self, table: Table) -> str | None:
        if table.question is None:
            return None
        return f"{_place(self._at(table.sheet, table.body[0], ''))}: {table.question}"

    def _column(self, key: str, table: Table, column: int) -> ColumnView:
        cells, use = table.columns[column], table.uses.get(column, Use.SKIP)
        sheet, heading = self._sheet_names[table.sheet.name], self.quote(table.heading(column))
        about = ", ".join(filter(None, [sheet and f"sheet {sheet}", heading and f"“{heading}”"]))
        return {
            "key": key,
            "label": f"{key} ({about})" if about else key,
            "sheet": sheet,
            "number": column + 1,
            "lines": (table.body[0].line, table.body[-1].line),
            "cells": len(cells),
            "sample": list(filter(None, map(self.quote, cells[:SAMPLED]))),
            "use": use,
            "why": table.reasons[column] if use is Use.SKIP else None,
        }


def check_settled(account: AccountView, count: int, nouns: str) -> None:
    """Raise a Mistake unless something was read, and by columns that are no guess."""
    if account["question"]:
        raise Mistake(f"{account['question']} Choose the columns, or add a line of headings.")
    if not count:
        told = account["told"]
        cause = [*told["left_out"], *told["columns"], *told["headings"]][:1]
        raise Mistake(" ".join([f"There are no {nouns} in that.", *cause]))


def _place(at: Heading) -> str:
    return f"Sheet {at['sheet']}, line {at['line']}" if at["sheet"] else f"Line {at['line']}"


def _quoted(at: Heading) -> str:
    return f"{_place(at)}, “{at['text']}”," if at["text"] else _place(at)


def _told_columns(columns: Sequence[ColumnView]) -> Iterator[str]:
    """Yield a sentence for each run of columns that were treated alike."""
    for (use, why), run in groupby(columns, lambda column: (column["use"], column["why"])):
        labels = [column["label"] for column in run]
        named = f"Column{'s' if labels[1:] else ''} {', '.join(labels)}"
        yield f"{named}: {USE_NAMES[use]}. {why or ''}".strip()
