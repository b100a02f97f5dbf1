"""The names in a roster, however it was typed or saved."""

import re
from collections.abc import Iterator, Sequence

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.names import name_key, read_name
from wordgames.engine.hosting.importing.tables import Row, Table, heading, read_table, unnumbered

MOST_NAMES = 1000

_WHO = ("pupil", "student", "child", "player", "learner", "member")
_WHOLE = {"name", "names", "fullname", "displayname", "nickname", "children"}
_WHOLE |= {who + ending for who in _WHO for ending in ("", "s", "name", "names", "fullname")}
_WHOSE = ("", "legal", "preferred", *_WHO)
_FIRST = {whose + part for whose in _WHOSE for part in ("first", "firstname", "forename")}
_FIRST |= {"givenname", "firstnames", "forenames"}
_LAST = {whose + part for whose in _WHOSE for part in ("last", "lastname", "surname")}
_LAST |= {"familyname"}
_TITLE = re.compile(
    r":$|^(year|grade|room|period|form|list)\b|\b(class|roster|register|homeroom)\b"
    r"|\b(name|pupil|student|group|team)s? list\b",
    re.I,
)
_TOTAL = re.compile(r"(grand )?total\b.*|count\W*\d*|\d* ?(pupils|students|children)", re.I)
_NOT_A_NAME = re.compile(r"\d|\S@\S")  # a class, a date, an id or an e-mail address


def read_roster(data: bytes) -> list[str]:
    """The names in order, once each. Nothing else in the file is kept."""
    table = read_table(data, _find_header)
    names: dict[str, str] = {}
    for line, text in _headed(table) if table.header else _unheaded(table):
        if (text := unnumbered(text)) and not _TOTAL.fullmatch(text):
            name = _name(line, text)
            names.setdefault(name_key(name), name)
    if not names:
        raise Mistake("There are no names in that. Put one name on each line.")
    if len(names) > MOST_NAMES:
        raise Mistake(f"A roster has at most {MOST_NAMES:,} names.")
    return list(names.values())


def _name(line: int, text: str) -> str:
    if re.search(r"\w@\w", text):
        raise Mistake(f"Line {line} has an e-mail address. Give names only.")
    try:
        return read_name(text)
    except Mistake as mistake:
        raise Mistake(f"Line {line}: {mistake}") from None


def _find_header(rows: Sequence[Row]) -> int | None:
    """The first row with a heading for names, or the next if that has them too."""
    known = _WHOLE | _FIRST | _LAST
    found = [not known.isdisjoint(map(heading, row.cells)) for row in rows]
    if not any(found):
        return None
    place = found.index(True)
    return place + any(found[place + 1 : place + 2])


def _headed(table: Table) -> Iterator[tuple[int, str]]:
    whole, first, last = (table.columns(headings)[:1] for headings in (_WHOLE, _FIRST, _LAST))
    # Beside a surname, a column headed just "Name" holds first names.
    columns = first + last if first and last else (whole or first) + last
    for row in table.rows:
        if table.header and row.cells != table.header.cells:
            parts = [row.cell(column) for column in columns]
            repeated = len(parts) == 2 and parts[1] in parts[0].replace(",", " ").split()[1:]
            yield row.line, parts[0] if repeated else " ".join(parts).strip()


def _unheaded(table: Table) -> Iterator[tuple[int, str]]:
    rows = [Row(row.line, tuple(filter(None, map(unnumbered, row.cells)))) for row in table.rows]
    rows = [row for row in rows if row.cells]
    if len(rows) > 1 and _is_title(rows[0], rows[1:]):
        del rows[0]
    if len(rows) == 1:
        for cell in _names_among(rows[0]):
            yield from ((rows[0].line, name) for name in re.split(r"(?:^| )(?:and|&) ", cell))
        return
    for row in rows:
        cells = _names_among(row)
        if all(" " in cell for cell in cells):
            yield from ((row.line, cell) for cell in cells)
        elif len(cells) <= 2:
            yield row.line, (", " if table.separator == "," else " ").join(cells)
        else:
            raise Mistake(
                f"Line {row.line} has {len(cells)} columns, and no header says which is the name. "
                "Head that column Name, or put one name on each line."
            )


def _is_title(row: Row, others: Sequence[Row]) -> bool:
    numbered = (bool(re.search(r"\d", each.cells[0])) for each in (row, *others))
    return bool(_TITLE.search(row.cells[0])) or (next(numbered) and not any(numbered))


def _names_among(row: Row) -> list[str]:
    return [cell for cell in row.cells if not _NOT_A_NAME.search(cell)] or [row.cells[0]]
