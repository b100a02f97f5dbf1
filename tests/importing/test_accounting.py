"""No cell of any table goes unaccounted for, whatever the readers make of its layout."""

import csv
import io
import re
from itertools import count, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.importing.files import docx, ods, xlsx
from tests.judges import MadeUpJudge
from wordgames.engine.hosting.importing.entries import read_list
from wordgames.engine.hosting.importing.rosters import read_roster

# Each @ becomes a word, and each % a number, that no other cell has.
CELLS = [
    *["@", "@", "@", "^", "^", "^ ^", "@ @", "^, ^", "@, @, @", "a @ of the @", "^ is a long @."],
    *["%", "Week %", "@%", "@~@.org", "^ <@~@.org>", "1. @", "@ - a @", "^: @, @", "@/@"],
    *["@ (@ + @)", "@ (n.)", "# ^", "^:", ": @", "Total: %", "(@)", "", ""],
    *["Word", "Meaning", "Theme", "Notes", "Name", "First name", "Surname", "Role", "ID"],
    *["Student", "Teacher", "noun"],
]
MARK = re.compile(r"zq[a-z]{3}|\d{4}", re.I)
UNREAD = ("skip", "role", "id")


@st.composite
def grids(draw):
    """Columns of like cells under a row or two of anything, with some cells out of place."""
    cell = st.sampled_from(CELLS)
    kinds = draw(st.lists(cell, min_size=1, max_size=5))
    top = draw(st.lists(st.lists(cell, max_size=len(kinds)), max_size=2))
    headings = st.lists(st.sampled_from(CELLS[-14:]), min_size=len(kinds), max_size=len(kinds))
    rows = [*top, *draw(st.lists(headings, max_size=1))]
    for _ in range(draw(st.integers(1, 5))):
        rows.append([draw(st.one_of(st.just(kind), st.just(kind), cell)) for kind in kinds])
    return rows


def filled_in(sheets):
    words = ("zq" + "".join(letters) for letters in product("bcdfgklm", repeat=3))
    numbers = map(str, count(1000))
    fillers = {"@": words, "^": map(str.title, words), "%": numbers}

    def fill(cell):
        return re.sub("[@^%]", lambda mark: next(fillers[mark[0]]), cell).replace("~", "@")

    return {
        f"Tab{'AB'[n]}": [list(map(fill, row)) for row in rows] for n, rows in enumerate(sheets)
    }


def as_text(separator):
    def write(sheets):
        csv.writer(text := io.StringIO(), delimiter=separator).writerows(sheets["TabA"])
        return text.getvalue().encode()

    return write


WRITERS = {
    "csv": (as_text(","), 1),
    "tsv": (as_text("\t"), 1),
    "ods": (ods, 2),
    "xlsx": (xlsx, 2),
    "docx": (lambda sheets: docx([row or [""] for row in sheets["TabA"]]), 1),
}


def read_words(data, columns):
    words, account = read_list(data, MadeUpJudge(""), columns)
    return [f"{word.written} {word.meaning} {word.theme}" for word in words], account


def holds(column, sheet, line, number):
    """A list that runs along one line is told as one column."""
    first, last = column["lines"]
    is_run = first == last and column["cells"] > 1
    is_there = column["sheet"] == sheet and first <= line <= last
    return is_there and (column["number"] == number or is_run)


def unaccounted(sheets, read, account):
    """Return the cells that were not read, quoted or in a column that is told as left out."""
    quoted = [*account["headings"], *account["left_out"]]
    said = " ".join([*read, *(each["text"] for each in quoted)]).lower()
    cut_short = {(each["sheet"], each["line"]) for each in quoted if each["text"].endswith("…")}
    unread = [column for column in account["columns"] if column["use"] in UNREAD]
    sampled = " ".join(cell for column in unread for cell in column["sample"]).lower()
    lost = []
    for name, rows in sheets.items():
        sheet = name if len(sheets) > 1 else None
        for line, row in enumerate(rows, 1):
            for number, cell in enumerate(row, 1):
                marks = MARK.findall(cell.lower()) or cell.lower().split()
                in_column = any(holds(each, sheet, line, number) for each in unread)
                is_told = all(mark in said or mark in sampled for mark in marks)
                if not (is_told or in_column or (sheet, line) in cut_short):
                    lost.append((sheet, line, cell))
    return lost


def check_the_account(reader, kind, grids, data):
    write, most_sheets = WRITERS[kind]
    sheets = filled_in(grids[:most_sheets])
    read, account = reader(file := write(sheets), ())
    assert unaccounted(sheets, read, account) == []
    assert all(each["why"] for each in account["left_out"])
    assert all(each["why"] for each in account["columns"] if each["use"] == "skip")

    uses = st.sampled_from([use for use, _ in account["uses"]])
    chosen = [f"{column['key']}={data.draw(uses)}" for column in account["columns"]]
    assert unaccounted(sheets, *reader(file, chosen)) == []


@pytest.mark.parametrize("examples", [15, pytest.param(100, marks=pytest.mark.stress)])
@pytest.mark.parametrize("reader", [read_words, read_roster])
@pytest.mark.parametrize("kind", WRITERS)
def test_every_cell_is_read_or_a_heading_or_left_out_with_a_reason(reader, kind, examples):
    @settings(max_examples=examples)
    @given(st.lists(grids(), min_size=1, max_size=2), st.data())
    def check(grids, data):
        check_the_account(reader, kind, grids, data)

    check()


def test_the_check_notices_a_lost_cell():
    sheets = filled_in([[["Word", "Notes"], ["@", "@"], ["@", "@"]]])
    read, account = read_words(as_text(",")(sheets), ())
    assert unaccounted(sheets, read, account) == []
    assert unaccounted(sheets, read[1:], account) == [(None, 2, "zqbbb")]
    assert len(unaccounted(sheets, read, {**account, "columns": []})) == 2
