"""The names in a roster, however it was typed or saved, and the account of the rest."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.names import name_key, read_name
from wordgames.engine.core.text.wording import counted
from wordgames.engine.hosting.importing.account import Account, AccountView
from wordgames.engine.hosting.importing.columns import choose_columns
from wordgames.engine.hosting.importing.formats.files import read_sheets
from wordgames.engine.hosting.importing.roster_layout import (
    ADULT_ROLE,
    BESIDE_A_NAME,
    PUPIL_ROLE,
    ROSTER_USES,
    heading_use,
    roster_tables,
)
from wordgames.engine.hosting.importing.sheets import Row, has_letters, heading_key, unmarked
from wordgames.engine.hosting.importing.tables import Table, Use, most, skip_asides
from wordgames.engine.hosting.roster.namesakes import seat_names

MOST_NAMES = 1000

_NOT_A_PERSON = re.compile(
    r"(grand |sub)?totals?\b.*|count\W*\d*|\d* ?(pupils|students|children)\W*\d*|points possible"
    r"|(class |overall |group )?(average|mean|median)\W*[\d.%]*|test student|student,? test"
    r"|(number of|no\.? of) .*|(males?|females?|boys|girls)\W+\d.*|max(imum)? (points|marks?|score)"
    r"|n/a|end of report|(due )?date|points|weight(ing)?",
    re.I,
)
_STAFF = re.compile(r"teachers|staff")
_LOG = re.compile(r"user action|join time", re.I)
_LAST_FIRST = re.compile(r"(last|sur|family)name.?(first|fore|given)")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.I)


class RosterReading(NamedTuple):
    names: list[str]  # in order, with namesakes told apart
    account: AccountView


class _Person(NamedTuple):
    row: Row
    name: str
    id: str


def read_roster(data: bytes, columns: Sequence[str] = ()) -> RosterReading:
    """Read a file by its own layout, or by the host's `columns`. Raises a Mistake."""
    sheets = read_sheets(data, lambda cell: heading_use(cell) is not None)
    tables = [table for sheet in sheets for table in roster_tables(sheet)]
    skip_asides(tables)
    choose_columns(tables, columns, ROSTER_USES)
    account = Account(sheets, tables)
    names: list[str] = []
    ids: set[tuple[str, str]] = set()
    for table in tables:
        people = list(_people(table, account))
        again = _listed_again(people, names, tables)
        for person in people:
            key = name_key(person.name)
            if (key, person.id) in ids or again[key] > 0:
                again[key] -= 1
                account.leave(table.sheet, person.row, person.name, "This person is listed above.")
            else:
                names.append(person.name)
                ids |= {(key, person.id)} if person.id else set()
        if len(names) > MOST_NAMES:
            raise Mistake(f"A roster has at most {MOST_NAMES:,} names.")
    seating = seat_names(names)
    account.notes += seating.notes
    return RosterReading(seating.new, account.view(counted(len(names), "name"), ROSTER_USES))


def _listed_again(
    people: Sequence[_Person], names: Sequence[str], tables: Sequence[Table]
) -> Counter[str]:
    """Return the names that a later table repeats, if it is about the same people.

    Another class may share a name or two with the first, and those are other pupils.
    """
    earlier = Counter(map(name_key, names))
    keys = [name_key(person.name) for person in people]
    headers = {each.header.cells for each in tables if each.header and each.body}
    is_like_the_others = len(headers) < 2 and len(keys) < 2
    return earlier if most(keys, earlier.get) and not is_like_the_others else Counter()


def _people(table: Table, account: Account) -> Iterator[_Person]:
    """Yield a table's pupils, and account for its other rows."""
    blocks = _blocks(table)
    turns = {block[0]: _turn(table, block[0]) for block in blocks if len(block) == 1}
    roles = [role for column in table.used_as(Use.ROLE) for role in table.columns[column]]
    has_pupils = any(map(PUPIL_ROLE.fullmatch, roles))
    # A meeting's log has a row for each time that someone comes or goes.
    is_log = bool(table.header and _LOG.search(table.header.text))
    for row in _rows_of_pupils(table, account):
        filled = [block for block in blocks if any(map(row.cell, block))]
        if blocks and not filled:
            account.leave(table.sheet, row, row.text, "It has no name.")
        for block in filled:
            role, id_ = (_beside(table, row, use, block, blocks) for use in (Use.ROLE, Use.ID))
            try:
                if has_pupils and ADULT_ROLE.fullmatch(role):
                    raise Mistake(f"The role is {role}.")
                written = _name(table, row, block, account)
            except Mistake as mistake:
                text = " ".join(filter(None, map(row.cell, block)))
                account.leave(table.sheet, row, text, str(mistake))
                continue
            name = turns.get(block[0], str)(written)
            if name != written:
                account.note("Surnames came first, so each was moved after the first name.")
            yield _Person(row, name, id_ or (name if is_log else ""))


def _rows_of_pupils(table: Table, account: Account) -> Iterator[Row]:
    """Yield the rows that are neither headings nor under one for the staff."""
    if table.header:
        account.heading(table.sheet, table.header)
    under_staff = False
    for row in table.rows:
        if row.line in table.titles:
            account.heading(table.sheet, row)
            under_staff = bool(_STAFF.fullmatch(heading_key(row.text)))
        elif under_staff:
            account.leave(table.sheet, row, row.text, "It is listed under the staff.")
        else:
            yield row


def _blocks(table: Table) -> list[list[int]]:
    """Return the columns that make up each name in a row, with first names first."""
    first, last = table.used_as(Use.FIRST), table.used_as(Use.LAST)
    if len(first) == len(last):
        parts = [list(pair) for pair in zip(first, last, strict=True)]
    else:
        parts = [first + last] if first and last else [[column] for column in first + last]
    return sorted([*parts, *([column] for column in table.used_as(Use.NAME))])


def _beside(table: Table, row: Row, use: Use, block: list[int], blocks: list[list[int]]) -> str:
    """Return the role or the id that goes with one name of a row."""
    columns = table.used_as(use)
    if len(columns) == len(blocks):
        return row.cell(columns[blocks.index(block)])
    return row.cell(columns[0]) if columns and len(blocks) == 1 else ""


def _name(table: Table, row: Row, block: list[int], account: Account) -> str:
    """Return the name in these cells. Raises a Mistake that says why they hold none."""
    parts = [unmarked(row.cell(column)) for column in block]
    # A column of whole names may have one of surnames beside it.
    if len(parts) == 2 and parts[1] in parts[0].replace(",", " ").split()[1:]:
        del parts[1]
    text = " ".join(filter(None, parts))
    if _NOT_A_PERSON.fullmatch(text):
        raise Mistake("It is not a person.")
    name = BESIDE_A_NAME.sub("", text).strip(" ,;")
    if not has_letters(name):
        raise Mistake("It is an e-mail address, not a name." if "@" in text else "It is no name.")
    shown = read_name(name)
    numbers = [cell for cell in map(row.cell, block) if cell and not unmarked(cell)]
    for extra in (*numbers, *(found[0].strip() for found in BESIDE_A_NAME.finditer(text))):
        account.leave(table.sheet, row, extra, "It is not part of the name.")
    return shown


def _turn(table: Table, column: int) -> Callable[[str], str]:
    """Return what puts a column's first names first, if most run `Cole, Ivy` or `COLE Ivy`."""
    cells = [unmarked(cell) for cell in table.columns[column]]
    cells = [cell for cell in cells if not _NOT_A_PERSON.fullmatch(cell)]
    if most(cells, lambda cell: "," in cell):
        return lambda name: _first_name_first(name) if "," in name else name
    # Two capitals are more often initials.
    in_capitals = any(cell[:3].isalpha() and cell[:3].isupper() for cell in cells)
    in_capitals = in_capitals and most(cells, lambda cell: _capitalised(cell.split()))
    is_headed_so = _LAST_FIRST.match(heading_key(table.heading(column)))
    return _first_name_first if in_capitals or is_headed_so else str


def _first_name_first(name: str) -> str:
    """Turn a name of a column that has surnames first, unless it is unclear where they end."""
    last, comma, first = (part.strip() for part in name.partition(","))
    if not comma:
        words = name.split()
        count = _capitalised(words) or int(len(words) == 2)
        last, first = " ".join(words[:count]), " ".join(words[count:])
    if not (last and first) or "," in first or _SUFFIX.fullmatch(first) or not has_letters(first):
        return name
    return f"{first} {last.title() if last.isupper() and not first.isupper() else last}"


def _capitalised(words: Sequence[str]) -> int:
    """Return how many words in capitals stand before one that is not."""
    return next((n for n, word in enumerate(words) if not word.isupper() or "." in word), 0)
