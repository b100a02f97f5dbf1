"""The names in a roster, however it was typed or saved, and the account of the rest."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.names import name_key, read_name
from wordgames.engine.core.text.wording import counted
from wordgames.engine.hosting.importing.account import Account, AccountView
from wordgames.engine.hosting.importing.columns import choose_columns
from wordgames.engine.hosting.importing.files import read_sheets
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
    sheet = table.sheet
    for row in [*filter(None, [table.header]), *(r for r in table.rows if r.line in table.titles)]:
        account.heading(sheet, row)
    blocks = _blocks(table)
    turned = {block[0] for block in blocks if len(block) == 1 and _is_last_first(table, block[0])}
    by_comma = {column for column in turned if most(table.columns[column], lambda c: "," in c)}
    roles = [role for column in table.used_as(Use.ROLE) for role in table.columns[column]]
    has_pupils = any(map(PUPIL_ROLE.fullmatch, roles))
    for row in table.body:
        for block in blocks:
            written = " ".join(filter(None, map(row.cell, block)))
            if not written:
                continue
            role, id_ = (_beside(table, row, use, block, blocks) for use in (Use.ROLE, Use.ID))
            try:
                if has_pupils and ADULT_ROLE.fullmatch(role):
                    raise Mistake(f"The role is {role}.")
                name = _name(table, row, block, account)
            except Mistake as mistake:
                account.leave(sheet, row, written, str(mistake))
                continue
            is_plain = "," not in name and block[0] in by_comma
            if (
                block[0] in turned
                and not is_plain
                and (turned_name := _first_name_first(name)) != name
            ):
                account.note("Surnames came first, so each was moved after the first name.")
                name = turned_name
            yield _Person(row, name, id_)
        if blocks and not any(row.cell(column) for block in blocks for column in block):
            account.leave(sheet, row, row.text, "It has no name.")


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


def _is_last_first(table: Table, column: int) -> bool:
    """Whether a column runs `Oduya, Ada` or `ODUYA Ada`. One such name alone is left as it is."""
    cells = [unmarked(cell) for cell in table.columns[column]]
    cells = [cell for cell in cells if not _NOT_A_PERSON.fullmatch(cell)]
    if re.match("(last|sur|family)name.?(first|fore|given)", heading_key(table.heading(column))):
        return True
    # Two capitals are more often initials.
    is_marked = any("," in cell or (cell[:3].isalpha() and cell[:3].isupper()) for cell in cells)
    return is_marked and most(cells, lambda cell: "," in cell or _capitalised(cell.split()))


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
